"""Bring the Polish catalogue up to date with the source: python -m tools.translations

New sentences are added to hetmany.po with no translation. Fill them in, and run this again.
"""

from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from hetmany.text.language import DOMAIN, LOCALE, counted, message
from hetmany.textbook.way import swapped

SOURCE = LOCALE.parents[1]
POLISH = LOCALE / "pl" / "LC_MESSAGES" / f"{DOMAIN}.po"
BOTH_WAYS = {"say": (1,), "either": (1,)}  # these need a twin for going by columns
KEYWORDS = {
    **dict.fromkeys(("_", "message", "UserError", "Unreadable", *BOTH_WAYS), (1,)),
    **dict.fromkeys(("Say", "AskClass", "Reveal"), (1,)),  # the lesson's sentences
    **dict.fromkeys(("ngettext", "counted"), (1, 2)),
}


# Click's own sentences, in its wording, which our catalogue translates too.
CLICK_MESSAGES = (
    message("Usage:"),
    message("Options"),
    message("Commands"),
    message("default: {default}"),
    message("required"),
    message("Error: {message}"),
    message("Try '{command} {option}' for help."),
    message("Invalid value: {message}"),
    message("Invalid value for {param_hint}: {message}"),
    message("Missing argument"),
    message("Missing option"),
    message("No such command {name!r}."),
    message("No such option {name!r}."),
    message("No such option: {name}"),  # as older versions of Click put it
    message("Option {name!r} does not take a value."),
    counted("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 1),
    counted("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 1),
    counted("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 1),
    counted(
        "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 1
    ),
)


@cache
def source_texts() -> tuple[str | tuple[str, ...], ...]:
    """The texts as they stand in the source. One with a plural comes as a tuple of its forms."""
    found = extract_from_dir(SOURCE, keywords=KEYWORDS)
    return tuple(text for _file, _line, text, _comments, _context in found)


def source_messages() -> Catalog:
    """Every translatable text in the source."""
    template = Catalog(creation_date=polish_catalogue().creation_date)
    for text in source_texts():
        template.add(text)
    for _file, _line, text, _comments, _context in extract_from_dir(SOURCE, keywords=BOTH_WAYS):
        template.add(swapped(str(text)))
    for each in CLICK_MESSAGES:
        template.add((each.text, each.plural[0]) if each.plural else each.text)
    return template


def polish_catalogue() -> Catalog:
    with POLISH.open("rb") as file:
        return read_po(file, abort_invalid=True)


def main() -> None:
    catalogue = polish_catalogue()
    catalogue.update(source_messages(), no_fuzzy_matching=True)
    with POLISH.open("wb") as file:
        write_po(
            file, catalogue, width=100, ignore_obsolete=True, no_location=True, sort_output=True
        )
    with POLISH.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)
    for entry in catalogue:
        if not any(entry.string or ""):
            print(f"Not translated: {entry.id!r}")


if __name__ == "__main__":
    main()
