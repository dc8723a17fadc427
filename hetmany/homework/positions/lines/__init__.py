"""Answers on lines of text. Start at cutting.py, which takes these steps in order.

one_line, labels, headed_pairs   what each line holds, and its label
rulers, numbering                which numbers only count, and are no queens
joining, drawings                which lines make one position
pupils                           which lines are pupils, and what each is called
"""
