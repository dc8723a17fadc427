"""Run a program with probes in it, and note what happens. Only this part has side effects."""
