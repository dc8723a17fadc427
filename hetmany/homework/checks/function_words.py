"""A sentence for each thing that can be found of a function. None gives the mended line."""

from hetmany.text.language import message

PASSED = (
    message("It refuses exactly the attacked squares."),
    message("After it, the squares that the new queen attacks are refused."),
    message("After it, all is as it was before that queen was placed."),
    message("It finds a solution."),
)
UNWRITTEN = {
    "absent": message("The program has no function {name}."),
    "empty": message("The function {name} is still empty."),
}
UNTRIED = {
    "cannot": message("Can't tell: in this program it can't be tried alone."),
    "waits": message("It can be tried once the functions before it work."),
    "empty board": message("It works on an empty board. To try it further, zapisz must work."),
    "either": message("dopuszczalny and zapisz don't work together. Either may be at fault."),
    "disagree": message(
        "dopuszczalny and zapisz must use the same cells: {call} leaves {cell} as it was, and "
        "that is where dopuszczalny looks for this square."
    ),
}
FAILED = {
    "accepts": message(
        "{call} returns {value}, not False, though the queen on {queen} attacks there."
    ),
    "refuses": message("{call} returns {value}, not True, though that square is safe."),
    "nothing": message("{call} returns nothing (None), but should return True."),
    "raises": message("{call} stops with an error at line {line}."),
    "endless": message("{call} does not end."),
    # dopuszczalny, by its flags
    "refuses by a cell": message(
        "On an empty board, where {cell} is {held}, {call} returns {value}, not True."
    ),
    "ignores": message("{call} returns {value} even when {cell} is {held}."),
    "no shared cell": message(
        "{first} looks at {cells}, and {call} at {others}. These two squares attack each other, "
        "so they must share a cell."
    ),
    "shared cell": message(
        "{first} and {call} both look at {cell}, though these two squares don't attack each other."
    ),
    "other cell": message(
        "For this square dopuszczalny looks at {cell}, which {call} does not mark, nor wymaz free."
    ),
    # zapisz
    "not marked": message("After {call}, {cell} is still {held}."),
    "marks another": message(
        "{call} also sets {cell} to {held}, which is no line of this queen's."
    ),
    "untouched": message("{call} changes nothing in {list}, where dopuszczalny looks."),
    "not noted": message("After {call}, the list {list} does not show where the queen stands."),
    "same note": message(
        "{first} and {call} both set {cell} to {held}, so {list} does not show where the queen "
        "stands."
    ),
    # wymaz
    "not freed": message("After {call}, {cell} is still {held}."),
    "frees another": message(
        "{call} also sets {cell} to {held}, which is no line of this queen's."
    ),
    "not restored": message("After {call}, {cell} is {held}, and not as it was before."),
    # probuj
    "no solution": message("{call} returns {value}, and has found no solution."),
    "goes on": message("{call} reaches a solution, but does not stop there, and returns {value}."),
    "denies": message("{call} stops at a solution, but returns {value}."),
    "ends early": message("{call} returns True before all the queens stand: there are {queens}."),
    "ends wrongly": message("{call} returns True, though the queens on the board are no solution."),
}
NEVER_CALLED = message("The program never calls {name}.")
