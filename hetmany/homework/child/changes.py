"""Note each change to anything that might be a board."""

from collections import deque
from types import CodeType, FrameType
from typing import Any

from hetmany.homework.child.frames import names_of
from hetmany.homework.child.protocol import ALTERED, BOUND, NESTED_LOOPS, STEPPED, WRITTEN
from hetmany.homework.child.statements import Target
from hetmany.homework.child.values import NUMBERS, SCALARS, fields, frozen

MOST_OBJECTS = 200  # remembered for one variable: copies come by the thousand


class Watched:
    """One variable while it is recorded."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.shares_rows = False
        self.unsent: list[tuple[Any, ...]] = []  # each with the fields of a Change
        self.count = 0
        self.holder: Any = None  # the object last seen in it
        self.contents: Any = None
        self.objects: deque[int] = deque()


class ChangeLog:
    """An object belongs to the variable that held it first, whatever name it is changed under."""

    def __init__(self, max_moves: int) -> None:
        self.max_moves = max_moves
        self.variables: dict[tuple[int, str], Watched] = {}
        self.owners: dict[int, tuple[Watched, Any, Any]] = {}  # with the whole board, and the part
        self.clock = 0
        self.changes = 0

    def look(self, frame: FrameType, targets: list[Target], line: int) -> None:
        """A statement has run: see what became of its targets."""
        names = names_of(frame)
        for target in targets[:]:
            root = target.path[0]
            value = names[root] if root in names else frame.f_globals.get(root)
            for step in target.path[1:]:
                value = _member(value, step)
            if target.name == NESTED_LOOPS:
                self._count(frame, target, value, line)
            elif type(value) in NUMBERS:
                targets.remove(target)
            elif target.how == BOUND:
                self._bind(frame, target, value, line)
            else:
                self._alter(frame, target, value, line)

    def _bind(self, frame: FrameType, target: Target, value: Any, line: int) -> None:
        variable = self._variable(frame, target)
        if variable.holder is not value and (contents := frozen(value)) is not None:
            self._adopt(variable, value)
            variable.holder = value
            if contents != variable.contents:
                self._note(variable, line, BOUND, contents, None)

    def _alter(self, frame: FrameType, target: Target, value: Any, line: int) -> None:
        owner = self.owners.get(id(value))
        variable, whole, _ = owner or (self._variable(frame, target), value, value)
        if variable.count >= self.max_moves or (contents := frozen(whole)) is None:
            return
        if not owner:
            self._adopt(variable, whole)
        variable.holder = whole
        is_write = target.how >= WRITTEN and contents and type(contents[0]) in SCALARS
        index = _index(frame, target, variable.contents, contents) if is_write else None
        # A write counts even if it changes nothing, like the first queen going into [0] * N.
        if index is not None or contents != variable.contents:
            how = ALTERED if index is None and target.how != STEPPED else target.how
            self._note(variable, line, how, contents, index)

    def _count(self, frame: FrameType, target: Target, value: Any, line: int) -> None:
        if type(value) is int and isinstance(depth := target.subscript, int):
            variable = self._variable(frame, target)
            outer = (*(variable.contents or ()), *[None] * depth)[:depth]
            self._note(variable, line, WRITTEN, (*outer, value), depth)

    def _variable(self, frame: FrameType, target: Target) -> Watched:
        code = frame.f_code
        is_local = target.name in code.co_varnames or target.name in code.co_cellvars
        key = id(code) if is_local else 0, target.name
        return self.variables.get(key) or self.variables.setdefault(key, Watched(target.name))

    def _adopt(self, variable: Watched, value: Any) -> None:
        if type(value) not in (tuple, str) and id(value) not in self.owners:
            is_matrix = type(value) is list and len(value) > 1 and type(value[0]) is list
            rows = value if is_matrix and len(value) == len(value[0]) else []
            variable.shares_rows |= bool(rows) and rows[0] is rows[1]
            for part in (*rows, value):
                self.owners[id(part)] = variable, value, part  # held, so that its id isn't reused
                variable.objects.append(id(part))
            while len(variable.objects) > MOST_OBJECTS:
                self.owners.pop(variable.objects.popleft(), None)

    def _note(self, variable: Watched, line: int, how: int, contents: Any, at: int | None) -> None:
        self.changes += 1
        if variable.count < self.max_moves:
            self.clock += 1
            variable.count += 1
            variable.contents = contents
            variable.unsent.append((self.clock, line, how, contents, at))


def _member(owner: Any, name: str) -> Any:
    """An item, or an attribute of the object or its class, where __x is kept as _Class__x."""
    found = fields(owner)
    if name in found:
        return found[name]
    members = {**vars(type(owner)), **found}
    private = (item for key, item in members.items() if name[:2] == "__" and key.endswith(name))
    return members.get(name, next(private, None))


def _index(frame: FrameType, target: Target, before: Any, after: Any) -> int | None:
    if isinstance(target.subscript, CodeType):
        index = eval(target.subscript, frame.f_globals, names_of(frame))
        return int(index) % len(after) if hasattr(index, "__index__") else None
    pairs = enumerate(zip(before or (), after, strict=False))
    return next((index for index, (old, new) in pairs if old != new), None)
