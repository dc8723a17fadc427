"""Keys, clicks, time and resizing, in any order, across all the views."""

from dataclasses import replace
from itertools import product

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from hetmany.actions import Load, OpenTab, Tick
from hetmany.drawing import painter
from hetmany.drawing.shapes import Hotspot, Mouse
from hetmany.ui.app import App
from hetmany.ui.views.jobs import Done, settled
from hetmany.ui.views.program.work import Keys, Work
from solver import finish
from tests.driving import opened
from tests.oracles import peaceful
from tests.ui.programs import replayed

VIEWS = [*(opened(4, tab) for tab in "12345"), replayed("one_diagonal")]
KEYS = sorted({*"0123456", *(key for app in VIEWS for each in app.keys() for key in each.keys)})  # noqa: SIM118
ROOMY = 100  # pixels: a smaller window may not have one for each square
SHARES = st.floats(0, 0.999)


class AnyInput(RuleBasedStateMachine):
    @initialize(n=st.sampled_from([1, 2, 3, 4, 5, 8, 9]), tab=st.integers(0, 5))
    def open(self, n, tab):
        app = App.fresh(n)
        app = replace(app, views=(*app.views[:5], replayed("one_diagonal").view))
        self.app = app.press(OpenTab(tab))
        self.size = (1000, 620)

    def act(self, action):
        if action is not None:
            self.app = self.app.press(action)
        if job := self.app.lesson and self.app.lesson.job():  # a slide is up in a frame or two
            self.app = self.app.handle(Done(finish(job.task(*job.arguments))))

    @rule(keys=st.lists(st.sampled_from(KEYS), min_size=1, max_size=6))
    def press(self, keys):
        for key in keys:
            self.act(self.app.action_for(key))

    @rule(share=SHARES, across=SHARES, down=SHARES)
    def use_mouse(self, share, across, down):
        scene = self.app.scene(self.size)
        if spots := [shape for shape in scene.shapes if isinstance(shape, Hotspot)]:
            box = spots[int(share * len(spots))].box
            point = (box.left + across * box.width, box.top + down * box.height)
            self.act(scene.hotspot_at(point, *Mouse).action_at(point))

    @rule(size=st.tuples(st.integers(1, 1400), st.integers(1, 900)))
    def resize(self, size):
        self.size = size
        scene = self.app.scene(size)
        painted = painter.picture(scene, size)
        # The surface starts black, and nothing in a corner is: so the scene has reached them all.
        corners = product((0, size[0] - 1), (0, size[1] - 1))
        assert self.app.is_classic or all(any(painted.get_at(xy)[:3]) for xy in corners)
        if (board := scene.board) and min(size) >= ROOMY:
            side = board.n * board.cell
            assert painted.get_rect().contains((board.left, board.top, side, side))

    @rule(text=st.text("0123456 ,[]()\nH.ab", max_size=8))
    def paste(self, text):
        self.act(Load(text))

    @rule(seconds=st.floats(0, 0.25))
    def wait(self, seconds):
        if self.app.view.n <= 10:
            self.app = settled(self.app)
        if self.app.is_moving():
            self.app = self.app.handle(Tick(seconds))

    @precondition(lambda self: self.app.current == 5 and not self.app.prompt)
    @precondition(lambda self: isinstance(self.app.views[5].shown, Work))
    @rule()
    def run_the_program_again(self):
        self.app = settled(self.app.press(Keys.RUN))
        assert self.app.job() is None
        assert self.app.view.shown.round > 1

    @rule(tab=st.integers(0, 5))
    def visit_another_tab(self, tab):
        before = self.app
        self.act(OpenTab(tab))
        assert all(view is before.views[i] for i, view in enumerate(self.app.views) if i != tab)

    @invariant()
    def the_views_agree_on_n(self):
        assert len({view.n for view in self.app.views[:5] if view}) == 1

    @invariant()
    def the_search_is_sound(self):
        step, known = self.app.search.step, self.app.search.milestones
        assert peaceful(list(enumerate(step.columns, 1)))
        assert step.number <= known.timeline(step.number).span
        assert list(known.marks) == sorted(set(known.marks))

    @invariant()
    def the_queens_are_on_the_board(self):
        if board := self.app.scene(self.size).board:
            assert len(board.columns) <= board.n == self.app.view.n
            assert all(0 <= column <= board.n for column in board.columns)


TestAnyInput = AnyInput.TestCase
TestAnyInput.settings = settings(max_examples=20, stateful_step_count=40)
