"""The lesson's chapters and their stops. docs/window.md says how to add one.

A stop makes its moves from where the one before left off. slides.py lists the {values} for a text.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from hetmany.actions import Action, Choose, MoveCursor, Select
from hetmany.drawing.shapes import Part
from hetmany.text.language import Message, message
from hetmany.textbook.lines import Statement, lines_of
from hetmany.ui.bindings import Do
from hetmany.ui.panels.side_panel import Panel
from hetmany.ui.views.compare.view import Compare
from hetmany.ui.views.gallery import view as gallery
from hetmany.ui.views.place import view as place
from hetmany.ui.views.search.view import Keys, Search
from hetmany.ui.views.view import View
from solver import Direction, Event, Square, forward
from solver.symmetry import Symmetry, family


class Until(NamedTuple):
    """Do the action once, and then again until the view passes the test."""

    test: Callable[[Any], bool]
    action: Action = Do.FORWARD


# Open a view afresh, do what a key does, go on until something happens, or frame a part.
Move = View | Action | Until | Part


class Stop(NamedTuple):
    setup: tuple[Move, ...]
    lead: Message
    question: Message
    moves: tuple[Move, ...]
    answer: Message
    reason: Message


def line(statement: Statement) -> Until:
    return Until(lambda search: lines_of(search.step).lines[search.line].statement is statement)


def only_c_will_refuse(search: Search) -> bool:
    return [each.line.direction for each in forward(search.step).attacks] == [Direction.FALLING]


BACKTRACK = Until(lambda search: search.step.event is Event.REMOVE)
DEAD_END = Until(lambda search: forward(search.step).event is Event.REMOVE)
SYMMETRIC = Until(lambda shown: len(family(shown.solution)) < len(Symmetry), MoveCursor(0, 1))

PUZZLE = (
    Stop(
        (place.Place(8), place.Keys.SHADE, Choose(Square(3, 5))),
        message(
            "A queen attacks along straight lines. This one is on {square}: row {w}, column {k}."
        ),
        message("Which squares does it attack?"),
        (place.Keys.SHADE,),
        message("Its row, its column and both diagonals."),
        message("No other queen may stand on a red square. The rest are safe."),
    ),
    Stop(
        (),
        message("The puzzle: place queens so that none attacks another."),
        message("Is there room for {n}? Click the squares and try."),
        (place.Keys.COMPLETE,),
        message("Yes. Here is one solution."),
        message("Each row has exactly one queen. But how can a computer find this?"),
    ),
)
BRUTE_FORCE = (
    Stop(
        (place.Place(8),),
        message("Brute force tries every way to put {n} queens on the board, good or bad."),
        message("How many such positions are there? Guess."),
        (Compare.fresh(8), Part.METHOD),
        message("As many as {candidates}."),
        message("At {rate} positions a second, checking them all takes {hours} hours."),
    ),
    Stop(
        (),
        message("Here the first two queens attack each other. Next, the last one will move."),
        message("Can that help?"),
        (Do.FASTER, Do.PLAY),
        message("No, yet brute force tries it again and again."),
        message("It is better to add queens one by one, and drop a bad beginning at once."),
    ),
)
BACKTRACKING = (
    Stop(
        (Search.fresh(4), Select(Panel.BOARD.value), Do.FORWARD, Part.NEXT_ROW),
        message("A smaller board. Each row gets a queen on its first safe square from the left."),
        message("Where does the second queen go?"),
        (Do.NEXT_MOVE,),
        message("On {square}."),
        message("The crosses mark squares that we tried first. They are attacked."),
    ),
    Stop(
        (Part.NEXT_ROW,),
        message("We go one row down, and again try its squares from the left."),
        message("Where does the third queen go?"),
        (DEAD_END,),
        message("Nowhere: all of row {w} is attacked."),
        message("This is a dead end. No solution begins with these two queens."),
    ),
    Stop(
        (),
        message("We are stuck, but we needn't start from an empty board."),
        message("What is the smallest change that we can make?"),
        (BACKTRACK,),
        message("Take off the last queen, the one on {square}."),
        message("This is a backtrack. That queen will now try the next square to the right."),
    ),
    Stop(
        (DEAD_END,),
        message("The second queen moved right, and a third found room. But row {w} is a dead end."),
        message("How far back must we go this time?"),
        (Until(lambda search: not search.step.columns),),
        message("All the way to the first queen."),
        message("The other two had no safe square further right. So the corner leads nowhere."),
    ),
    Stop(
        (Do.NEXT_MOVE, Part.NEXT_ROW),
        message("The first queen has moved on to {square}. The rule is still the same."),
        message("Where do the other queens go?"),
        (Do.NEXT_SOLUTION,),
        message("In the columns {x}: a solution!"),
        message("Go on while you can, and undo the last choice when stuck: that is backtracking."),
    ),
)
TREE = (
    Stop(
        (Search.fresh(4), Select(Panel.TREE.value), DEAD_END, Part.PANEL),
        message("The same search as a tree. A circle is a queen, with its column's number."),
        message("What do the crosses under the lowest circle mean?"),
        (BACKTRACK, Part.PANEL),
        message("A dead end: the whole next row is attacked."),
        message("That branch grows no further. A backtrack goes one level up the tree."),
    ),
    Stop(
        (Do.NEXT_SOLUTION, Part.PANEL),
        message("The thick path leads to our solution. White squares are still untried."),
        message("Is another solution hiding there?"),
        (Until(lambda search: search.step.is_end), Part.PANEL),
        message("Yes. Solutions in all, marked green: {solutions}."),
        message("Squares tested in all: {tests}. Positions that brute force checks: {candidates}."),
    ),
)
RECURSION = (
    Stop(
        (Search.fresh(4), Do.OTHER_WAY, Do.LINES, line(Statement.ENTER), Part.NEXT_ROW),
        message("The program goes by columns: probuj(k) tries each row w of column k."),
        message("What does it do on finding a safe square?"),
        (line(Statement.PLACED),),
        message("It calls zapisz({w}, {k}), which places a queen."),
        message("Just before, dopuszczalny({w}, {k}) said True: the square is safe."),
    ),
    Stop(
        (Part.NEXT_ROW,),
        message("Column {k} has its queen. Read the line under zapisz."),
        message("Which function will fill the next column?"),
        (line(Statement.ENTER), Part.STACK),
        message("The same one, as probuj({depth}). This is recursion."),
        message(
            "The frame shows the call stack: probuj({caller}) waits for the new call's result."
        ),
    ),
    Stop(
        (line(Statement.NO_MORE_COLUMNS), Part.STACK),
        message("A little later, a dead end: the loop in probuj({depth}) found no safe square."),
        message("What will this call return, and to whom?"),
        (line(Statement.RETURN_FALSE), Part.STACK),
        message("False, to probuj({caller})."),
        message("False means: with the queens as they stand, the board can't be completed."),
    ),
    Stop(
        (line(Statement.IF_SOLVED),),
        message("We are back in probuj({depth}), where both sides of the or are False."),
        message("Which line runs next?"),
        (line(Statement.REMOVED),),
        message("wymaz({w}, {k}). This is the backtrack."),
        message("The queen comes off, and the for loop goes on to the next row."),
    ),
    Stop(
        (Do.NEXT_SOLUTION, Part.STACK),
        message("Later still, the last column gets its queen. The earlier calls are waiting."),
        message("Will wymaz take the queens off now?"),
        (line(Statement.FINISH),),
        message("No. Each call returns True before it gets there."),
        message("The program prints {x}: the queen's row in each column."),
    ),
)
ARRAYS = (
    Stop(
        (Search.fresh(8), Do.OTHER_WAY, Do.NEXT_MOVE, Do.NEXT_MOVE, Part.ARRAYS),
        message("The program sees no board, only arrays. A dark cell a[w] means: row w is taken."),
        message("Which cell of a will the next queen darken?"),
        (Do.NEXT_MOVE, Part.ARRAYS),
        message("a[{w}], since it stands in row {w}."),
        message("zapisz sets that cell to False, and wymaz would set it back to True."),
    ),
    Stop(
        (),
        message("Diagonals need numbers too. On {square}, row plus column, w + k, is {sum}."),
        message("Where are the other squares with that sum?"),
        (Keys.INDICES, Part.ARRAYS),
        message("On the same rising diagonal."),
        message("So one cell, b[{sum}], says whether that whole diagonal is free."),
    ),
    Stop(
        (),
        message("Along the falling diagonal the sum changes, since w and k both grow."),
        message("What stays the same there?"),
        (Keys.INDICES, Part.ARRAYS),
        message("The difference w − k. Here it is {difference}."),
        message("So the cell c[{difference}] guards that diagonal. Such an index can be negative."),
    ),
    Stop(
        (Until(only_c_will_refuse), Do.LINES, line(Statement.CALL_TEST), Part.ARRAYS),
        message("A little later. dopuszczalny needs a[w], b[w+k] and c[w-k] all to be True."),
        message("Which cell will refuse square {square}?"),
        (line(Statement.TEST), Part.ARRAYS),
        message("c[{difference}]: that diagonal is taken."),
        message("Three cells are enough to test a square, however large the board."),
    ),
)
FIRST_SOLUTION = (
    Stop(
        (Search.fresh(8), Do.OTHER_WAY, Select(Panel.BOARD.value), BACKTRACK, Part.COUNTERS),
        message("The first backtrack on the full board. The counters show the work so far."),
        message("How many will it take to reach a solution? Guess."),
        (Do.NEXT_SOLUTION, Part.COUNTERS),
        message("Only {backtracks}."),
        message("Squares tested: {tests}. Brute force needs {first_hours} hours to find one."),
    ),
    Stop(
        (),
        message("The list {x} holds the queen's row in each column."),
        message("What if we read it as a column for each row?"),
        (Do.OTHER_WAY,),
        message("We get the mirror image, which is a solution too."),
        message("The board turns over its diagonal. The published lesson draws it this way."),
    ),
)
ALL_SOLUTIONS = (
    Stop(
        (BACKTRACK,),
        message("To find more, we note a solution and backtrack, as from a dead end."),
        message("How many solutions are there in all? Guess."),
        (gallery.Gallery.fresh(8),),
        message("There are {solutions}."),
        message("Backtracking misses none: it drops only beginnings that can't succeed."),
    ),
    Stop(
        (gallery.Keys.GROUP, Part.FAMILY),
        message("Turning and mirroring make 8 solutions of one. The basic ones number {basic}."),
        message("So why {solutions}, and not {basic} · 8?"),
        (SYMMETRIC, Part.FAMILY),
        message("Number {number} looks the same after a half turn."),
        message("So its family has only {family} members. Now write the program yourself!"),
    ),
)

CHAPTERS = {
    message("Puzzle"): PUZZLE,
    message("By force"): BRUTE_FORCE,
    message("Backtrack"): BACKTRACKING,
    message("Tree"): TREE,
    message("Recursion"): RECURSION,
    message("Arrays"): ARRAYS,
    message("8 × 8"): FIRST_SOLUTION,
    message("All"): ALL_SOLUTIONS,
}
