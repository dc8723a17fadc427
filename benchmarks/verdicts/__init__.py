"""How often `hetmany run` is right: python -m benchmarks.verdicts [SEED [COUNT]] [--task]

It makes programs from the right ones of the tests' corpus. Some get one typical mistake
(`mistakes`), and others are rewritten with the same meaning (`rewrites`). What each truly does is
taken from plain Python, by a reader that shares no code with the product (`truth`).

`stages`, `homework`, `boards` and `pictures` each measure one part, and are run in the same way.
"""
