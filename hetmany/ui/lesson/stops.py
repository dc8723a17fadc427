"""The lesson's chapters and their stops. docs/window.md says how to add one.

A chapter is a script of moves and sentences. A slide holds two sentences, and a stop two slides.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from hetmany.actions import Action, Choose, MoveCursor, Select
from hetmany.drawing.shapes import Part
from hetmany.text.language import Message, message
from hetmany.textbook.lines import Statement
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


class Say(Message):
    """What leads up to a question, or explains its answer."""


class AskClass(Message):
    """What the class is to think about."""


class Reveal(Message):
    """What the next press reveals."""


def line(statement: Statement) -> Until:
    return Until(lambda search: search.program_line.statement is statement)


def only_c_will_refuse(search: Search) -> bool:
    return [each.line.direction for each in forward(search.step).attacks] == [Direction.FALLING]


BACKTRACK = Until(lambda search: search.step.event is Event.REMOVE)
DEAD_END = Until(lambda search: forward(search.step).event is Event.REMOVE)
SYMMETRIC = Until(lambda shown: len(family(shown.solution)) < len(Symmetry), MoveCursor(0, 1))

CHAPTERS: dict[Message, tuple[tuple[Move, ...] | Message, ...]] = {
    message("Puzzle"): (
        (place.Place(8), place.Keys.SHADE, Choose(Square(3, 5))),
        Say("A queen attacks along straight lines. This one is on {square}: row {w}, column {k}."),
        AskClass("Which squares does it attack?"),
        (place.Keys.SHADE,),
        Reveal("Its row, its column and both diagonals."),
        Say("No other queen may stand on a red square. The rest are safe."),
        Say("The puzzle: place queens so that none attacks another."),
        AskClass("Is there room for {n}? Click the squares and try."),
        (place.Keys.COMPLETE,),
        Reveal("Yes. Here is one solution."),
        Say("Each row has exactly one queen. But how can a computer find this?"),
    ),
    message("By force"): (
        (place.Place(8),),
        Say("Brute force tries every way to put {n} queens on the board, good or bad."),
        AskClass("How many such positions are there? Guess."),
        (Compare.fresh(8), Part.METHOD),
        Reveal("As many as {candidates}."),
        Say("At {rate} positions a second, checking them all takes {hours} hours."),
        Say("Here the first two queens attack each other. Next, the last one will move."),
        AskClass("Can that help?"),
        (Do.FASTER, Do.PLAY),
        Reveal("No, yet brute force tries it again and again."),
        Say("It is better to add queens one by one, and drop a bad beginning at once."),
    ),
    message("Backtrack"): (
        (Search.fresh(4), Select(Panel.BOARD.value), Do.FORWARD, Part.NEXT_ROW),
        Say("A smaller board. Each row gets a queen on its first safe square from the left."),
        AskClass("Where does the second queen go?"),
        (Do.NEXT_MOVE,),
        Reveal("On {square}."),
        Say("The crosses mark squares that we tried first. They are attacked."),
        (Part.NEXT_ROW,),
        Say("We go one row down, and again try its squares from the left."),
        AskClass("Where does the third queen go?"),
        (DEAD_END,),
        Reveal("Nowhere: all of row {w} is attacked."),
        Say("This is a dead end. No solution begins with these two queens."),
        Say("We are stuck, but we needn't start from an empty board."),
        AskClass("What is the smallest change that we can make?"),
        (BACKTRACK,),
        Reveal("Take off the last queen, the one on {square}."),
        Say("This is a backtrack. That queen will now try the next square to the right."),
        (DEAD_END,),
        Say("The second queen moved right, and a third found room. But row {w} is a dead end."),
        AskClass("How far back must we go this time?"),
        (Until(lambda search: not search.step.columns),),
        Reveal("All the way to the first queen."),
        Say("The other two had no safe square further right. So the corner leads nowhere."),
        (Do.NEXT_MOVE, Part.NEXT_ROW),
        Say("The first queen has moved on to {square}. The rule is still the same."),
        AskClass("Where do the other queens go?"),
        (Do.NEXT_SOLUTION,),
        Reveal("In the columns {x}: a solution!"),
        Say("Go on while you can, and undo the last choice when stuck: that is backtracking."),
    ),
    message("Tree"): (
        (Search.fresh(4), Select(Panel.TREE.value), DEAD_END, Part.PANEL),
        Say("The same search as a tree. A circle is a queen, with its column's number."),
        AskClass("What do the crosses under the lowest circle mean?"),
        (BACKTRACK, Part.PANEL),
        Reveal("A dead end: the whole next row is attacked."),
        Say("That branch grows no further. A backtrack goes one level up the tree."),
        (Do.NEXT_SOLUTION, Part.PANEL),
        Say("The thick path leads to our solution. White squares are still untried."),
        AskClass("Is another solution hiding there?"),
        (Until(lambda search: search.step.is_end), Part.PANEL),
        Reveal("Yes. Solutions in all, marked green: {solutions}."),
        Say("Squares tested in all: {tests}. Positions that brute force checks: {candidates}."),
    ),
    message("Recursion"): (
        (Search.fresh(4), Do.OTHER_WAY, Do.LINES, line(Statement.ENTER), Part.NEXT_ROW),
        Say("The program goes by columns: probuj(k) tries each row w of column k."),
        AskClass("What does it do on finding a safe square?"),
        (line(Statement.PLACED),),
        Reveal("It calls zapisz({w}, {k}), which places a queen."),
        Say("Just before, dopuszczalny({w}, {k}) said True: the square is safe."),
        (Part.NEXT_ROW,),
        Say("Column {k} has its queen. Read the line under zapisz."),
        AskClass("Which function will fill the next column?"),
        (line(Statement.ENTER), Part.STACK),
        Reveal("The same one, as probuj({depth}). This is recursion."),
        Say("The frame shows the call stack: probuj({caller}) waits for the new call's result."),
        (line(Statement.NO_MORE_COLUMNS), Part.STACK),
        Say("A little later, a dead end: the loop in probuj({depth}) found no safe square."),
        AskClass("What will this call return, and to whom?"),
        (line(Statement.RETURN_FALSE), Part.STACK),
        Reveal("False, to probuj({caller})."),
        Say("False means: with the queens as they stand, the board can't be completed."),
        (line(Statement.IF_SOLVED),),
        Say("We are back in probuj({depth}), where both sides of the or are False."),
        AskClass("Which line runs next?"),
        (line(Statement.REMOVED),),
        Reveal("wymaz({w}, {k}). This is the backtrack."),
        Say("The queen comes off, and the for loop goes on to the next row."),
        (Do.NEXT_SOLUTION, Part.STACK),
        Say("Later still, the last column gets its queen. The earlier calls are waiting."),
        AskClass("Will wymaz take the queens off now?"),
        (line(Statement.FINISH),),
        Reveal("No. Each call returns True before it gets there."),
        Say("The program prints {x}: the queen's row in each column."),
    ),
    message("Arrays"): (
        (Search.fresh(8), Do.OTHER_WAY, Do.NEXT_MOVE, Do.NEXT_MOVE, Part.ARRAYS),
        Say("The program sees no board, only arrays. A dark cell a[w] means: row w is taken."),
        AskClass("Which cell of a will the next queen darken?"),
        (Do.NEXT_MOVE, Part.ARRAYS),
        Reveal("a[{w}], since it stands in row {w}."),
        Say("zapisz sets that cell to False, and wymaz would set it back to True."),
        Say("Diagonals need numbers too. On {square}, row plus column, w + k, is {sum}."),
        AskClass("Where are the other squares with that sum?"),
        (Keys.INDICES, Part.ARRAYS),
        Reveal("On the same rising diagonal."),
        Say("So one cell, b[{sum}], says whether that whole diagonal is free."),
        Say("Along the falling diagonal the sum changes, since w and k both grow."),
        AskClass("What stays the same there?"),
        (Keys.INDICES, Part.ARRAYS),
        Reveal("The difference w − k. Here it is {difference}."),
        Say("So the cell c[{difference}] guards that diagonal. Such an index can be negative."),
        (Until(only_c_will_refuse), Do.LINES, line(Statement.CALL_TEST), Part.ARRAYS),
        Say("A little later. dopuszczalny needs a[w], b[w+k] and c[w-k] all to be True."),
        AskClass("Which cell will refuse square {square}?"),
        (line(Statement.TEST), Part.ARRAYS),
        Reveal("c[{difference}]: that diagonal is taken."),
        Say("Three cells are enough to test a square, however large the board."),
    ),
    message("8 × 8"): (
        (Search.fresh(8), Do.OTHER_WAY, Select(Panel.BOARD.value), BACKTRACK, Part.COUNTERS),
        Say("The first backtrack on the full board. The counters show the work so far."),
        AskClass("How many will it take to reach a solution? Guess."),
        (Do.NEXT_SOLUTION, Part.COUNTERS),
        Reveal("Only {backtracks}."),
        Say("Squares tested: {tests}. Brute force needs {first_hours} hours to find one."),
        Say("The list {x} holds the queen's row in each column."),
        AskClass("What if we read it as a column for each row?"),
        (Do.OTHER_WAY,),
        Reveal("We get the mirror image, which is a solution too."),
        Say("The board turns over its diagonal. The published lesson draws it this way."),
    ),
    message("All"): (
        (BACKTRACK,),
        Say("To find more, we note a solution and backtrack, as from a dead end."),
        AskClass("How many solutions are there in all? Guess."),
        (gallery.Gallery.fresh(8),),
        Reveal("There are {solutions}."),
        Say("Backtracking misses none: it drops only beginnings that can't succeed."),
        (gallery.Keys.GROUP, Part.FAMILY),
        Say("Turning and mirroring make 8 solutions of one. The basic ones number {basic}."),
        AskClass("So why {solutions}, and not {basic} · 8?"),
        (SYMMETRIC, Part.FAMILY),
        Reveal("Number {number} looks the same after a half turn."),
        Say("So its family has only {family} members. Now write the program yourself!"),
    ),
}
