from solver.stepper import Columns, attacks_at


def safe_columns(above: Columns, n: int) -> list[int]:
    """The safe columns of the row under these queens."""
    return [column for column in range(1, n + 1) if not attacks_at((*above, column))]
