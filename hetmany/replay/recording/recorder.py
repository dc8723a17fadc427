"""What the probes call: note each change to anything that might be a board."""

import sys
from collections import Counter, deque
from collections.abc import Callable
from types import FrameType
from typing import Any

from hetmany.replay.model import Options
from hetmany.replay.record import ALTERED, BOUND, Change
from hetmany.replay.recording.probes import Site
from hetmany.replay.recording.values import LONGEST_LIST, SCALARS, frozen, is_container, scalar
from hetmany.replay.recording.watch import Watch

LAST_STRETCH = 0.8  # the share of a limit at which the watch begins
MOST_OBJECTS = 200  # remembered for one variable: copies come by the thousand
MOST_REPORTS = 50_000  # kept from one line of the program
_NUMBERS = {int, bool, float, type(None)}


class Track:
    """One variable while it is recorded."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.shared_rows = False
        self.changes: list[Change] = []  # not yet sent
        self.count = 0
        self.holder: Any = None  # the object last seen in it
        self.contents: Any = None  # as last recorded whole
        self.written: Any = None  # the object whose items were last written
        self.ignored: Any = None  # one that is too large or too odd to be a board
        self.objects: deque[int] = deque()


class Recorder:
    """An object belongs to the variable that held it first, whatever name it is changed under."""

    def __init__(self, file: str, options: Options, stop: Callable[[str], None]) -> None:
        self.file = file
        self.options = options
        self.stop = stop
        self.sites: list[Site] = []
        self.tracks: dict[tuple[str, str], Track] = {}
        self.owners: dict[int, tuple[Track, Any, Any]] = {}  # track, whole board, object
        self.reports: list[tuple[int, int, int, str | None]] = []
        self.report_counts: Counter[tuple[int, int]] = Counter()
        self.clock = 0
        self.watching: Watch | None = None
        self.near_limit = False
        self.many_moves = int(options.max_moves * LAST_STRETCH)

    # The probes.

    def bound(self, number: int, value: Any) -> None:
        if type(value) not in _NUMBERS:
            site = self.sites[number]
            if site.how == ALTERED and id(value) in self.owners:
                self.altered(site, value)
            elif (contents := frozen(value)) is not None:
                self._note_whole(self._adopt(site, value), site, site.how, value, contents)

    def assigned(self, number: int, value: Any) -> Any:
        self.bound(number, value)
        return value

    def passed(self, number: int, value: Any) -> None:
        if watch := self.watching:
            watch.busy = True
        if type(value) not in _NUMBERS:
            site = self.sites[number]
            track = self.tracks.get(site[:2])
            is_news = track is None or track.holder is not value
            if is_news and (contents := frozen(value)) is not None:
                line = self.lines(sys._getframe(2))[0]
                self._note_whole(self._adopt(site, value), site, BOUND, value, contents, line)

    def counted(self, number: int, depth: int, value: Any) -> None:
        if type(value) is int:
            site = self.sites[number]
            self._note(self._track(site), site.line, site.how, depth, value)

    def items(self, number: int, target: Any) -> Any:
        if type(target) is list or is_container(target):
            return _Spy(self, self.sites[number], target, target, None)
        return target

    methods = items

    def cells(self, number: int, whole: Any, row: Any) -> Any:
        if not isinstance(whole, dict) and (id(whole) in self.owners or frozen(whole) is not None):
            return _Spy(self, self.sites[number], whole[row], whole, row)
        return self.items(number, whole[row])

    def entered(self, number: int) -> None:
        if watch := self.watching:
            watch.enter(number + 1, sys._getframe(1))

    def turned(self, number: int) -> None:
        if watch := self.watching:
            site = self.sites[number]
            line = site.line or self.lines(sys._getframe())[0]
            lines = line, site.last_line if site.line else line
            watch.turn(number, lines, sys._getframe(1))

    # What the spies and the program's output tell.

    def altered(self, site: Site, target: Any) -> None:
        track, whole, _ = self._owner(site, target)
        if (contents := frozen(whole)) is not None:
            self._note_whole(track, site, ALTERED, whole, contents)

    def write(self, site: Site, target: Any, whole: Any, row: Any, key: Any, value: Any) -> None:
        """Carry out `target[key] = value`, where the target is `whole` or its row."""
        track, board, _ = self._owner(site, whole)
        if track.written is not board:
            self.altered(site, whole)
            track.written = board
            track.ignored = None if track.holder is board else board
            track.shared_rows |= _has_shared_rows(board)
        target[key] = value
        if track.ignored is board or (type(key) is int and abs(key) > LONGEST_LIST):
            return
        if row is not None:
            key = row, key
        plain = type(key) is int and type(value) in SCALARS
        if not plain:
            key = tuple(map(scalar, key)) if type(key) is tuple else scalar(key)
            value = scalar(value)
            parts = key if type(key) is tuple and not isinstance(whole, dict) else (key,)
            plain = type(value) in SCALARS and all(type(part) is int for part in parts)
        if plain and board is whole and not track.shared_rows:
            track.contents = None
            self._note(track, site.line, site.how, key, value)
        else:
            self.altered(site, whole)

    def report(self, text: str | None) -> None:
        place = self.lines(sys._getframe())
        self.report_counts[place] += 1
        if self.report_counts[place] <= MOST_REPORTS:
            self.reports.append((self.clock, *place, text))

    def watch(self) -> None:
        """A limit is near: watch from now to the end."""
        if not self.near_limit:
            self.near_limit = True
            self.watching = Watch(self.clock)

    def lines(self, frame: FrameType | None) -> tuple[int, int]:
        """The line of the main file that is running, and the line that called its function."""
        found: list[int] = []
        while frame and len(found) < 2:
            if frame.f_code.co_filename == self.file:
                found.append(frame.f_lineno or 1)
            frame = frame.f_back
        return (found[0] if found else 1), (found[1] if len(found) > 1 else 0)

    def _track(self, site: Site) -> Track:
        return self.tracks.get(site[:2]) or self.tracks.setdefault(site[:2], Track(site.name))

    def _owner(self, site: Site, target: Any) -> tuple[Track, Any, Any]:
        return self.owners.get(id(target)) or (self._adopt(site, target), target, target)

    def _adopt(self, site: Site, value: Any) -> Track:
        track = self._track(site)
        if type(value) is not tuple and id(value) not in self.owners:
            is_matrix = type(value) is list and value and type(value[0]) is list
            rows = value if is_matrix and len(value) == len(value[0]) else ()
            for part in (*rows, value):
                self.owners[id(part)] = track, value, part  # held, so that its id isn't reused
                track.objects.append(id(part))
            while len(track.objects) > MOST_OBJECTS:
                self.owners.pop(track.objects.popleft(), None)
        return track

    def _note_whole(
        self, track: Track, site: Site, how: int, holder: Any, contents: Any, line: int = 0
    ) -> None:
        track.holder = holder
        if contents != track.contents:
            track.contents = contents
            self._note(track, line or site.line, how, None, contents)

    def _note(self, track: Track, line: int, how: int, key: Any, value: Any) -> None:
        self.clock += 1
        track.count += 1
        track.changes.append((self.clock, line or self.lines(sys._getframe())[0], how, key, value))
        if track.count >= self.many_moves:
            self.watch()
            if track.count >= self.options.max_moves:
                self.stop("moves")


def _has_shared_rows(board: Any) -> bool:
    is_matrix = type(board) is list and len(board) > 1 and type(board[0]) is list
    return is_matrix and board[0] is board[1]


class _Spy:
    """Stands in for a container during one operation, and tells the recorder of it."""

    __slots__ = ("recorder", "row", "site", "target", "whole")

    def __init__(self, recorder: Recorder, site: Site, target: Any, whole: Any, row: Any) -> None:
        self.recorder = recorder
        self.site = site
        self.target = target
        self.whole = whole
        self.row = row

    def __getitem__(self, key: Any) -> Any:
        return self.target[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.recorder.write(self.site, self.target, self.whole, self.row, key, value)

    def __delitem__(self, key: Any) -> None:
        del self.target[key]
        self.recorder.altered(self.site, self.whole)

    def __getattr__(self, name: str) -> Any:
        method = getattr(self.target, name)

        def call(*arguments: Any, **keywords: Any) -> Any:
            result = method(*arguments, **keywords)
            if name in ("append", "add") and is_container(arguments[0]):
                self.recorder.report(None)
            self.recorder.altered(self.site, self.whole)
            return result

        return call
