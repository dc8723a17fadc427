"""Whose work is whose, where a download leaves a doubt: the teacher joins and splits pupils."""

from collections import Counter
from collections.abc import Iterable

from hetmany.homework.marking import people
from hetmany.homework.marking.attempts import Attempt
from hetmany.homework.marking.kinds import without_suffix
from hetmany.homework.marking.register import Graded, Register


def in_doubt(register: Register) -> set[str]:
    """The keys of the pupils who may be another of them, until the teacher has said.

    They come from one folder, or have one name.
    """
    words = {each.key: people.own_words(each.name) for each in register.pupils}
    uses = Counter((each.name.rpartition("/")[0], words[each.key]) for each in register.pupils)
    found = set()
    for pupil in register.pupils:
        attempt = pupil.best.attempt
        is_a_person = people.full_name(people.without_copy_mark(pupil.name)).has_first_name
        has_namesake = is_a_person and uses[pupil.name.rpartition("/")[0], words[pupil.key]] > 1
        is_settled = attempt.owner.is_certain or attempt.address in register.book.owners
        if not is_settled and (attempt.owner.shared_folder or has_namesake):
            found.add(pupil.key)
    return found


def settled(register: Register) -> Register:
    """The register with every doubt decided as it now stands."""
    doubtful = in_doubt(register)
    for pupil in [each for each in register.pupils if each.key in doubtful]:
        register = _given_to(register, _attempts(register, pupil), pupil.key)
    return register


def can_join(one: Graded, other: Graded) -> bool:
    """Two whom Teams or Moodle tells apart are two people."""
    return one.key != other.key and not (_is_certain(one) and _is_certain(other))


def joined_with(register: Register, pupil: Graded, other: Graded) -> tuple[Register, str]:
    """The register with the two as one, and that one's key. It takes the better name.

    Where neither has a person's, two from one folder take that folder's.
    """
    attempts = [*_attempts(register, pupil), *_attempts(register, other)]
    folders = {each.owner.shared_folder for each in attempts}
    named = max(other, pupil, key=lambda each: (_is_certain(each), _has_whole_name(each)))
    key = named.key
    if len(folders) == 1 and not _has_whole_name(named):
        key = folders.pop() or key
    return _given_to(register, attempts, key), key


def can_split(pupil: Graded) -> bool:
    are_several = len({each.attempt.key for each in pupil.scores}) > 1
    return are_several or (len(pupil.scores) > 1 and not _is_certain(pupil))


def split(register: Register, pupil: Graded) -> Register:
    """The register with those who were joined apart again, or else with a pupil for each file."""
    attempts = _attempts(register, pupil)
    were_joined = len({each.key for each in attempts}) > 1
    taken = {each.key for each in register.pupils} - {pupil.key}
    for attempt in attempts if were_joined else [each.attempt for each in pupil.scores]:
        key = attempt.key if were_joined else _own_name(attempt, taken)
        taken.add(key)
        register = _given_to(register, [attempt], key)
    return register


def _own_name(attempt: Attempt, taken: set[str]) -> str:
    """The shortest name that is free. A suffix would be listed as if it were a surname."""
    name = without_suffix(attempt.title.rpartition("/")[2])
    if people.full_name(name).is_whole and name not in taken:
        return name
    in_folder = f"{attempt.key}/{name}"
    if in_folder not in taken:
        return in_folder
    return f"{attempt.key}/{attempt.title.replace('/', ' ')}"


def _has_whole_name(pupil: Graded) -> bool:
    return people.full_name(pupil.name).is_whole


def _is_certain(pupil: Graded) -> bool:
    return any(each.attempt.owner.is_certain for each in pupil.scores)


def _attempts(register: Register, pupil: Graded) -> list[Attempt]:
    return [register.attempts[place] for place in pupil.places]


def _given_to(register: Register, attempts: Iterable[Attempt], key: str) -> Register:
    return register.with_book(
        owners={**register.book.owners, **{each.address: key for each in attempts}}
    )
