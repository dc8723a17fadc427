"""All that the lesson says and shows. docs/window.md says how to add a stop.

Every view goes by columns here, as the published lesson's program does.
"""

from hetmany.actions import Choose, Select
from hetmany.drawing.shapes import Part
from hetmany.text.language import message
from hetmany.textbook.lines import Statement
from hetmany.ui.bindings import Do
from hetmany.ui.lesson.script import AskClass, CloseUp, Fill, Hide, Reveal, Say, Stop, Until, line
from hetmany.ui.panels.side_panel import Panel
from hetmany.ui.views.compare.view import Compare
from hetmany.ui.views.place import view as place
from hetmany.ui.views.search.view import Keys, Search
from solver import Direction, Event, Square, forward


def only_c_will_refuse(search: Search) -> bool:
    return [each.line.direction for each in forward(search.step).attacks] == [Direction.FALLING]


BACKTRACK = Until(lambda search: search.step.event is Event.REMOVE)
DEAD_END = Until(lambda search: forward(search.step).event is Event.REMOVE)
EMPTY_BOARD = Until(lambda search: not search.step.columns)
THE_END = Until(lambda search: search.step.is_end)
BOARD_ALONE = Select(Panel.BOARD.value)

PUZZLE = [
    Stop(
        [place.Place(8), place.Keys.SHADE, Choose(Square(3, 5))],
        Say("A queen attacks along straight lines. This one is on {square}: row {w}, column {k}."),
        AskClass("Which squares does it attack?"),
        [place.Keys.SHADE],
        Reveal("Its row, its column and both diagonals."),
        Say("No other queen may stand on a red square. The rest are safe."),
    ),
    Stop(
        Say("The puzzle: place queens so that none attacks another."),
        AskClass("Is there room for {n}? Click the squares and try."),
        [place.Keys.COMPLETE],
        Reveal("Yes. Here is one solution."),
        Say("Each column has exactly one queen. But how can a computer find this?"),
    ),
]

BY_FORCE = [
    Stop(
        [Compare.fresh(8), CloseUp.CANDIDATE],
        Say("Brute force checks every way to put {n} queens on the board. This is the first."),
        AskClass("How many such positions are there? Guess."),
        Reveal("As many as {candidates}."),
        Say("At {rate} positions a second, checking them all takes {hours} hours."),
    ),
    Stop(
        Say("Here the first two queens attack each other. Next, the last one will move."),
        AskClass("Can that help?"),
        [Do.FASTER, Do.PLAY],
        Reveal("No, yet brute force tries it again and again."),
        Say("It is better to add queens one by one, and drop a bad beginning at once."),
    ),
]

BACKTRACKING = [
    Stop(
        [Search.fresh(4), BOARD_ALONE, Do.FORWARD, Part.NEXT_ROW],
        Say("A smaller board. Each column gets a queen on its first safe square from the top."),
        AskClass("Where does the second queen go?"),
        [Do.NEXT_MOVE],
        Reveal("On {square}."),
        Say("The crosses mark squares that we tried first. They are attacked."),
    ),
    Stop(
        [Part.NEXT_ROW],
        Say("We go one column to the right, and again try its squares from the top."),
        AskClass("Where does the third queen go?"),
        [DEAD_END],
        Reveal("Nowhere: all of column {k} is attacked."),
        Say("This is a dead end. No solution begins with these two queens."),
    ),
    Stop(
        Say("We are stuck, but we needn't start from an empty board."),
        AskClass("What is the smallest change that we can make?"),
        [BACKTRACK],
        Reveal("Take off the last queen, the one on {square}."),
        Say("This is a backtrack. We will now look for a place for that queen lower down."),
    ),
    Stop(
        [DEAD_END],
        Say("The second queen moved down, and a third found room. But column {k} is a dead end."),
        AskClass("How far back must we go this time?"),
        [EMPTY_BOARD],
        Reveal("All the way to the first queen."),
        Say("The other two had no safe square lower down. So the corner leads nowhere."),
    ),
    Stop(
        [Do.NEXT_MOVE, Part.NEXT_ROW],
        Say("The first queen has moved on to {square}. The rule is still the same."),
        AskClass("Where do the other queens go?"),
        [Do.NEXT_SOLUTION],
        Reveal("In the rows {x}: a solution!"),
        Say("Go on while you can, and undo the last choice when stuck: that is backtracking."),
    ),
]

TREE = [
    Stop(
        [Search.fresh(4), Select(Panel.TREE.value), Do.NEXT_SOLUTION, CloseUp.TREE],
        Say("The search as a tree: a circle is a queen and its row, a cross an attacked square."),
        AskClass("How can we find the next solution?"),
        [THE_END],
        Reveal("Backtrack, as from a dead end, and go on."),
        Say("So we walk the whole tree and miss nothing. Solutions, marked green: {solutions}."),
    ),
]

FULL_BOARD = [
    Stop(
        [Search.fresh(8), BOARD_ALONE, BACKTRACK, Part.COUNTERS],
        Say("The first backtrack on the full board. The counters show the work so far."),
        AskClass("How many will it take to reach a solution? Guess."),
        [Do.NEXT_SOLUTION, Part.COUNTERS],
        Reveal("Only {backtracks}."),
        Say("Squares tested: {tests}. Brute force needs {first_hours} hours to find one."),
    ),
    Stop(
        [CloseUp.MIRROR],
        Say("The published lesson finds the same list, {x}, but draws another board."),
        AskClass("Why do the two pictures differ?"),
        Reveal("One is the other's mirror image in the diagonal."),
        Say("The program means a row for each column. The picture takes a column for each row."),
    ),
]

RECURSION = [
    Stop(
        [Search.fresh(4), Do.LINES, line(Statement.IF_SAFE), CloseUp.PROBUJ],
        [Hide("zapisz(w, k)", "probuj(k + 1)", "return True", "wymaz(w, k)", "return False")],
        Say("probuj(k) tries each row w of column k, and dopuszczalny says if the square is safe."),
        AskClass("Square {square} is safe. What should happen?"),
        [line(Statement.PLACED), Fill("zapisz(w, k)")],
        Reveal("We place a queen: zapisz(w, k)."),
        Say("zapisz means: write down. We will look inside it in the second lesson."),
    ),
    Stop(
        Say("Column {k} has its queen, but it isn't the last column."),
        AskClass("Which function will fill the next one?"),
        [line(Statement.ENTER), Fill("probuj(k + 1)"), Part.STACK],
        Reveal("The same one: probuj(k + 1). This is recursion."),
        Say("The stack shows that probuj({caller}) waits for the result of probuj({depth})."),
    ),
    Stop(
        [line(Statement.NO_MORE_COLUMNS)],
        Say("A little later, a dead end: the loop in probuj({depth}) found no safe square."),
        AskClass("What will this call return, and to whom?"),
        [line(Statement.RETURN_FALSE), Fill("return False"), Part.STACK],
        Reveal("False, to probuj({caller})."),
        Say("False means: with the queens as they stand, the board can't be completed."),
    ),
    Stop(
        [line(Statement.IF_SOLVED)],
        Say("We are back in probuj({depth}). The queen on {square} led to no solution."),
        AskClass("What must we do before the loop goes on?"),
        [line(Statement.REMOVED), Fill("wymaz(w, k)")],
        Reveal("Take it off: wymaz(w, k). This is the backtrack."),
        Say("wymaz undoes what zapisz did, and the loop goes on to the next row."),
    ),
    Stop(
        [Do.NEXT_SOLUTION, line(Statement.IF_SOLVED)],
        Say("Later still, the last column gets its queen, so k == N. The earlier calls wait."),
        AskClass("What should probuj({depth}) do now?"),
        [line(Statement.FINISH), Fill("return True")],
        Reveal("Return True: we have a solution."),
        Say("The waiting calls return True too, and the program prints {x}. No wymaz runs."),
    ),
    Stop(
        Say("The function probuj is complete, and the first lesson is nearly over."),
        AskClass("Explain in your own words how it works."),
        Reveal("Place a queen and go on. If that fails, take it off."),
        Say("End of the first lesson. In the second we write the rest of the program."),
    ),
]

ARRAYS = [
    Stop(
        [Search.fresh(4), Do.NEXT_SOLUTION, Do.PREVIOUS_MOVE, Do.PREVIOUS_MOVE, CloseUp.ARRAYS],
        Say("The program sees only arrays: x holds the queens' rows, and a says which are free."),
        AskClass("What will the next queen change in x and a?"),
        [Do.NEXT_MOVE],
        Reveal("x[{k}] becomes {w}, and a[{w}] becomes False."),
        Say("The queen of column {k} has taken row {w}."),
    ),
    Stop(
        Say("Diagonals need numbers too. On {square}, row plus column, w + k, is {sum}."),
        AskClass("Where are the other squares with that sum?"),
        [Keys.INDICES],
        Reveal("On the same rising diagonal."),
        Say("So one cell, b[{sum}], says whether that whole diagonal is free."),
    ),
    Stop(
        Say("Along the falling diagonal the sum changes, since w and k both grow."),
        AskClass("What stays the same there?"),
        [Keys.INDICES],
        Reveal("The difference w − k. Here it is {difference}."),
        Say("So the cell c[{difference}] guards that diagonal."),
    ),
    Stop(
        [CloseUp.NEGATIVE_INDEX],
        Say("But c is a plain Python list, and its cells are numbered from 0."),
        AskClass("Which of them is c[{difference}]?"),
        Reveal("c[{from_start}]: a negative index counts from the end."),
        Say("Negative differences use the end of the list, and the others its beginning."),
    ),
    Stop(
        [Search.fresh(4), CloseUp.NEW_ARRAYS, Hide("2 * N + 1")],
        Say("These lines make the arrays. All is free at first, hence True. w + k goes up to 2N."),
        AskClass("How many cells must b have?"),
        [Fill("2 * N + 1")],
        Reveal("2N + 1 cells, since indices start at 0."),
        Say("We never use the white cells. That is why the program prints x[1:], without x[0]."),
    ),
]

CONDITION = "a[w] and b[w + k] and c[w - k]"
PLACING = ("x[k] = w", "a[w] = b[w + k] = c[w - k] = False")
LIFTING = ("x[k] = 0", "a[w] = b[w + k] = c[w - k] = True")

FUNCTIONS = [
    Stop(
        [Search.fresh(4), Until(only_c_will_refuse), Do.LINES, line(Statement.CALL_TEST)],
        [CloseUp.DOPUSZCZALNY, Hide(CONDITION)],
        Say("dopuszczalny must say whether a square is safe. Now it is asked about {square}."),
        AskClass("What condition goes after return?"),
        [line(Statement.TEST), Fill(CONDITION)],
        Reveal("The row and both diagonals must be free."),
        Say("Here c[{difference}] is False. We don't test the column: it gets only one queen."),
    ),
    Stop(
        [line(Statement.CALL_PLACE), CloseUp.ZAPISZ, Hide(*PLACING)],
        Say("Square {square} is safe, so probuj calls zapisz({w}, {k})."),
        AskClass("What must that function change in the arrays?"),
        [line(Statement.TAKE_LINES), Fill(*PLACING)],
        Reveal("It puts the row in x, and False in a, b and c."),
        Say("One assignment changes three cells: a[{w}], b[{sum}] and c[{difference}]."),
    ),
    Stop(
        [line(Statement.CALL_REMOVE), CloseUp.WYMAZ, Hide(*LIFTING)],
        Say("The next column was a dead end, so probuj calls wymaz({w}, {k})."),
        AskClass("How does wymaz differ from zapisz?"),
        [line(Statement.FREE_LINES), Fill(*LIFTING)],
        Reveal("It puts True back in the same three cells."),
        Say("It also clears x[k]. The published program doesn't: the next queen overwrites it."),
    ),
    Stop(
        [Search.fresh(8), CloseUp.LOOPS, Hide("not udany")],
        Say("The published program has a while loop and a flag, udany. Here is ours, both ways."),
        AskClass("What stops the while once there is a solution?"),
        [Fill("not udany")],
        Reveal("The condition not udany, in place of return True."),
        Say("It is the same loop: the same squares, in the same order. Now build the program!"),
    ),
]

# Each half fits a lesson of 45 minutes, the second with the puzzle and with writing.
HALVES = [
    {
        message("Puzzle"): PUZZLE,
        message("By force"): BY_FORCE,
        message("Backtrack"): BACKTRACKING,
        message("Tree"): TREE,
        message("8 × 8"): FULL_BOARD,
        message("Recursion"): RECURSION,
    },
    {
        message("Arrays"): ARRAYS,
        message("Functions"): FUNCTIONS,
    },
]
