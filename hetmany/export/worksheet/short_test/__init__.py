"""The test (kartkówka): fifteen minutes on `probuj`, on one page.

Each of its four exercises has a file: `gaps`, `calls`, `statements` and `changes`. They get their
answers by running the program, in `listing`. `choosing` deals them, and `document` draws them.

A key's options must always give the same test. So the lists that exercises are picked from, their
order, and the order and number of the random choices can never change.
"""
