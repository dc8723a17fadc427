"""A whole class, on the Program tab.

view    which of these is in sight
offer   asks about the class's work, which `marks` finds, marks and saves, and `roll` lists
"""
