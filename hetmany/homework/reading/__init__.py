"""What a run printed or drew, read as an answer to the question that was put. All of it is pure.

printout     the things in the output that could be a result: `boards`, `numbers` and `words`
answer       what they amount to, for this N and this task
text_board   a board drawn in letters, beside the list that says what was meant
picture      the queens in a window, on the board that `grid` finds there
"""
