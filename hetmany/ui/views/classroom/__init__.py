"""A whole class, on the Program tab.

view                    which is in sight: a class that has just been dropped, or the marked one
arrival                 the questions before marking: `assignments`, `who` and `requirements`
marked, screens         its screens: `class_list`, `open_work`, `scale`, `who` and `moodle`
selection, corrections  the teacher's place in the register, and the buttons that correct it
details, file_view      the sentences on a chosen check, and work that can't be run
chores, pending         finding, checking and saving it in threads, and how far that has got
"""
