"""The application around the solver: the window, the command line and the teacher's tools."""
