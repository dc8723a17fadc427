from operator import attrgetter

from solver import forward, start
from solver.fast.landmarks import Landmarks
from tests.solver.searches import all_steps


def numbers_around(landmarks, n, number):
    return [step.number for step in landmarks.around(n, number, attrgetter("number"))]


def test_landmarks_are_bounded_and_enclose_every_step():
    landmarks, steps = Landmarks(spacing=10, most_steps=20), all_steps(7)
    for step in steps[::-7]:
        landmarks.remember(step)
    found = {step.number: numbers_around(landmarks, 7, step.number) for step in steps}
    kept = sorted({number for numbers in found.values() for number in numbers})
    assert 10 <= len(kept) <= 20
    assert kept[0] == 0
    for number, numbers in found.items():
        earlier, later = [k for k in kept if k < number], [k for k in kept if k >= number]
        assert numbers == earlier[-1:] + later[:1]


def test_only_the_four_sizes_used_last_are_kept():
    landmarks = Landmarks(spacing=0)
    for n in (4, 5, 6, 7, 4, 8):
        landmarks.remember(forward(start(n)))
    assert numbers_around(landmarks, 4, 99) == [1]
    assert numbers_around(landmarks, 5, 99) == [0]
