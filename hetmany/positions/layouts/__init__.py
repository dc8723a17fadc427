"""How answers are set out. A text is JSON (objects), a table (tables, choosing), or lines.

Each line is recognised alone (lines, labels). Lines that make one position are put together
(blocks, drawings), and then get their pupils' names (rolls).
"""
