"""Run a program in a child process, and note what happens. Only this part has side effects."""
