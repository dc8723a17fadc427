"""What Hetmany.cmd does once it has found a Python. It needs only the standard library."""
