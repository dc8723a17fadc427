"""`python -m hetmany` is the same as `hetmany`."""

from hetmany.cli import main

if __name__ == "__main__":
    main(prog_name="hetmany")
