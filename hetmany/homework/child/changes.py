"""Record each change to anything that might be a board."""

from collections import deque
from types import FrameType
from typing import Any

from hetmany.homework.child.frames import names_of
from hetmany.homework.child.protocol import ALTERED, BOUND, RESET, STEPPED, WRITTEN
from hetmany.homework.child.statements import Target
from hetmany.homework.child.values import NUMBERS, SCALARS, contents_of, fields_of

MOST_OBJECTS = 200  # remembered for one variable: copies come by the thousand
BY_INDEX = {WRITTEN, RESET, STEPPED}  # the ways to change one item
GLOBAL = 0  # in the place of the id of a variable's function


class WatchedVariable:
    """One variable while it is recorded. It is sent as a Track."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.shares_rows = False  # it was made as [[0] * n] * n
        self.unsent: list[tuple[Any, ...]] = []  # each with the fields of a Change
        self.change_count = 0
        self.value: Any = None  # the object last seen in it
        self.contents: Any = None  # after its latest change
        self.owned: deque[int] = deque()  # the ids of its objects, the oldest first


class ChangeLog:
    """The changes of every variable.

    An object belongs to the variable that held it first, whatever name it is changed under. So a
    board that is passed to a function, or written to through one of its rows, has one history.
    """

    def __init__(self, most_changes: int) -> None:
        self.most_changes = most_changes  # that are kept of one variable
        self.variables: dict[tuple[int, str], WatchedVariable] = {}  # by function and name
        # By an object's id: its variable, the whole board that it is part of, and itself.
        self.owners: dict[int, tuple[WatchedVariable, Any, Any]] = {}
        self.clock = 0
        self.change_count = 0

    def look(self, frame: FrameType, targets: list[Target], line: int) -> None:
        """Record what became of the targets of a statement that has just run.

        A target that holds a number is dropped from the list, and never looked at again.
        """
        names = names_of(frame)
        for target in targets[:]:
            root = target.path[0]
            value = names[root] if root in names else frame.f_globals.get(root)
            for name in target.path[1:]:
                value = _member(value, name)
            if target.loop_depth is not None:
                self._note_counter(frame, target, target.loop_depth, value, line)
            elif type(value) in NUMBERS:
                targets.remove(target)
            elif target.how == BOUND:
                self._note_binding(frame, target, value, line)
            else:
                self._note_altering(frame, target, value, line)

    def _note_binding(self, frame: FrameType, target: Target, value: Any, line: int) -> None:
        """Record that a variable may name another object."""
        variable = self._variable(frame, target)
        if variable.value is value:
            return
        contents = contents_of(value)
        if contents is None:
            return
        self._own(variable, value)
        variable.value = value
        if contents != variable.contents:
            self._add(variable, line, BOUND, contents, None)

    def _note_altering(self, frame: FrameType, target: Target, value: Any, line: int) -> None:
        """Record that an object may have been changed in place."""
        owner = self.owners.get(id(value))
        variable, board, _part = owner or (self._variable(frame, target), value, value)
        if variable.change_count >= self.most_changes:
            return
        contents = contents_of(board)
        if contents is None:
            return
        if not owner:
            self._own(variable, board)
        variable.value = board
        index = _index_written(frame, target, variable.contents, contents)
        if index is not None:  # even if it changes nothing, like the first queen in [0] * N
            self._add(variable, line, target.how, contents, index)
        elif contents != variable.contents:
            self._add(variable, line, STEPPED if target.how == STEPPED else ALTERED, contents, None)

    def _note_counter(
        self, frame: FrameType, target: Target, depth: int, value: Any, line: int
    ) -> None:
        """Record a turn of one of many nested loops, as a write to a list of their counters."""
        if type(value) is int:
            variable = self._variable(frame, target)
            outer = (variable.contents or ())[:depth]
            unknown = (None,) * (depth - len(outer))
            self._add(variable, line, WRITTEN, (*outer, *unknown, value), depth)

    def _variable(self, frame: FrameType, target: Target) -> WatchedVariable:
        """The variable of this name. All calls of one function share their local ones."""
        code = frame.f_code
        is_local = target.name in code.co_varnames or target.name in code.co_cellvars
        key = (id(code) if is_local else GLOBAL, target.name)
        known = self.variables.get(key)
        return known or self.variables.setdefault(key, WatchedVariable(target.name))

    def _own(self, variable: WatchedVariable, board: Any) -> None:
        """Give a board and its rows to this variable, unless another has it or it can't change."""
        if type(board) in (tuple, str) or id(board) in self.owners:
            return
        rows = board if _is_square_matrix(board) else []
        if rows and rows[0] is rows[1]:
            variable.shares_rows = True
        for part in (*rows, board):
            self.owners[id(part)] = variable, board, part  # held, so that its id isn't reused
            variable.owned.append(id(part))
        while len(variable.owned) > MOST_OBJECTS:
            self.owners.pop(variable.owned.popleft(), None)

    def _add(
        self, variable: WatchedVariable, line: int, how: int, contents: Any, index: int | None
    ) -> None:
        self.change_count += 1
        if variable.change_count < self.most_changes:
            self.clock += 1
            variable.change_count += 1
            variable.contents = contents
            variable.unsent.append((self.clock, line, how, contents, index))


def _is_square_matrix(value: Any) -> bool:
    has_rows = type(value) is list and len(value) > 1 and type(value[0]) is list
    return has_rows and len(value) == len(value[0])


def _member(owner: Any, name: str) -> Any:
    """An item, or an attribute of the object or of its class. None if there is no such thing."""
    fields = fields_of(owner)
    if name in fields:
        return fields[name]
    members = {**vars(type(owner)), **fields}
    if name in members or not name.startswith("__"):
        return members.get(name)
    # Python keeps self.__board as _Class__board.
    return next((value for key, value in members.items() if key.endswith(name)), None)


def _index_written(frame: FrameType, target: Target, before: Any, after: Any) -> int | None:
    """The index of the item that was written in a flat list. None for any other change."""
    if target.how not in BY_INDEX or not after or type(after[0]) not in SCALARS:
        return None
    if target.subscript is None:
        return _first_difference(before or (), after)
    index = eval(target.subscript, frame.f_globals, names_of(frame))
    return int(index) % len(after) if hasattr(index, "__index__") else None


def _first_difference(before: Any, after: Any) -> int | None:
    pairs = enumerate(zip(before, after, strict=False))
    return next((index for index, (old, new) in pairs if old != new), None)
