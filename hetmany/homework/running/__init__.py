"""Run a program in a child process, on a copy of its files. Only this part has side effects."""
