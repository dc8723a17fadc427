"""Polish and English are both complete, and what ships is what the catalogue says."""

import ast
import gettext
from string import Formatter

import pytest

from hetmany.text.language import DOMAIN, LOCALE, counted, speaking
from tools.translations import KEYWORDS, SOURCE, polish_catalogue, source_messages, source_texts

ENTRIES = [entry for entry in polish_catalogue() if entry.id]


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_the_catalogue_holds_exactly_the_sentences_of_the_source():
    assert {entry.id for entry in ENTRIES} == {entry.id for entry in source_messages() if entry.id}
    assert len(ENTRIES) > 400


def test_every_sentence_has_all_its_polish_forms():
    for entry in ENTRIES:
        assert not entry.fuzzy, entry.id
        assert all(forms(entry.string)), entry.id
        assert len(forms(entry.string)) == (3 if entry.pluralizable else 1), entry.id


def test_translations_keep_their_placeholders():
    for entry in ENTRIES:
        singular, plural = forms(entry.id)[0], forms(entry.id)[-1]
        for english, polish in zip((singular, plural, plural), forms(entry.string), strict=False):
            assert placeholders(polish) == placeholders(english), entry.id


def test_the_compiled_catalogue_is_current():
    compiled = gettext.translation(DOMAIN, LOCALE, ["pl"])
    for entry in ENTRIES:
        if entry.pluralizable:
            assert tuple(compiled.ngettext(*entry.id, n) for n in (1, 2, 5)) == entry.string
        else:
            assert compiled.gettext(entry.id) == entry.string


def test_every_sentence_is_written_whole_where_it_can_be_extracted():
    paths = [path for path in SOURCE.rglob("*.py") if path.name not in ("language.py", "way.py")]
    for path in paths:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in KEYWORDS:
                is_error = node.func.id in ("UserError", "Unreadable")  # or it takes a Message
                allowed = (ast.Call, ast.Name, ast.Attribute) if is_error else ()
                assert isinstance(node.args[0], (ast.Constant, *allowed)), (path.name, node.lineno)


@pytest.mark.parametrize(
    ("count", "polish", "english"),
    [
        (1, "1 hetman", "1 queen"),
        (4, "4 hetmany", "4 queens"),
        (12, "12 hetmanów", "12 queens"),
        (21, "21 hetmanów", "21 queens"),
        (22, "22 hetmany", "22 queens"),
    ],
)
def test_plurals(count, polish, english):
    queens = counted("{count} queen", "{count} queens", count)
    assert str(queens) == polish
    with speaking("en"):
        assert str(queens) == english


def test_no_text_is_used_both_with_and_without_a_plural():
    """Python 3.10 would leave the one without it in English."""
    ids = source_texts()
    singulars = {text[0] for text in ids if isinstance(text, tuple)}
    assert singulars
    assert singulars.isdisjoint(ids)
