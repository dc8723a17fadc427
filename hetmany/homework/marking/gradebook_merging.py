"""Two windows may have one class. Each lays only its own changes over what is in the file."""

from hetmany.homework.marking.gradebook_json import Json


def merged_books(before: Json, ours: Json, theirs: Json) -> Json:
    """The gradebook `theirs`, with the changes that lead from `before` to `ours`."""
    merged = _merged_objects(before, _with_blanks(ours, before), _with_blanks(theirs, before))
    return _without_blanks(merged)


def _with_blanks(book: Json, before: Json) -> Json:
    """With an empty correction for each that was taken back, as the other may have added to it."""
    corrections = {name: dict(own) for name, own in book["corrections"].items()}
    for name, own in before.get("corrections", {}).items():
        for digest, correction in own.items():
            blank = {**correction, "checks": {}, "comment": ""}
            corrections.setdefault(name, {}).setdefault(digest, blank)
    return {**book, "corrections": corrections}


def _without_blanks(book: Json) -> Json:
    corrections = {
        name: {digest: each for digest, each in own.items() if each["checks"] or each["comment"]}
        for name, own in book["corrections"].items()
    }
    return {**book, "corrections": {name: own for name, own in corrections.items() if own}}


def _merged(before: object, ours: object, theirs: object) -> object:
    if ours == before:
        return theirs
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return ours
    return _merged_objects(before if isinstance(before, dict) else {}, ours, theirs)


def _merged_objects(before: Json, ours: Json, theirs: Json) -> Json:
    removed = before.keys() - ours.keys()
    merged = {key: value for key, value in theirs.items() if key not in removed}
    for key, value in ours.items():
        if key in theirs:
            merged[key] = _merged(before.get(key), value, theirs[key])
        elif value != before.get(key):
            merged[key] = value
    return merged
