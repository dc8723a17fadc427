"""Answers on lines of text. Each line is recognised alone (entries, labels). Lines that make one
position are put together (blocks, drawings), and then get their pupils' names (rolls)."""
