"""What a file is, going by its name, and why we don't check it if it isn't a Python program."""

import re
from enum import IntEnum
from pathlib import Path, PurePath

from hetmany.text.language import Message, UserError, message


class FileKind(IntEnum):
    """The likeliest to be a pupil's homework come first."""

    PROGRAM = 1
    ZIP = 2
    OTHER_LANGUAGE = 3
    OTHER_ARCHIVE = 4
    TEXT = 5
    DOCUMENT = 6
    PICTURE = 7
    COMPILED = 8
    LINK = 9
    UNKNOWN = 10


_PROGRAM = re.compile(r"\.(py|pyw|ipynb|py ?(\(\d+\))?\.txt)$", re.I)  # a copy is a.py (1).txt
_LANGUAGES = {
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".c++", ".hpp"), "C++"),
    **{".c": "C", ".cs": "C#", ".java": "Java", ".js": "JavaScript", ".pas": "Pascal"},
    **{".php": "PHP", ".sb3": "Scratch"},
}
_SUFFIXES = {
    FileKind.ZIP: ".zip",
    FileKind.OTHER_LANGUAGE: " ".join(_LANGUAGES),
    FileKind.OTHER_ARCHIVE: ".rar .7z .tar .gz .tgz",
    FileKind.TEXT: ".txt",
    FileKind.DOCUMENT: ".pdf .doc .docx .odt .rtf .pages .ppt .pptx .xls .xlsx .ods .html .htm",
    FileKind.PICTURE: ".png .jpg .jpeg .gif .bmp .heic .webp .jfif",
    FileKind.COMPILED: ".exe .pyc .class .jar",
    FileKind.LINK: ".lnk .url .gdoc",
}
_KINDS = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}

_REASONS = {
    FileKind.OTHER_LANGUAGE: message(
        "{name} is a program in {language}. Only Python programs are checked."
    ),
    FileKind.ZIP: message("{name} is a zip. To check what is in it, add --report."),
    FileKind.OTHER_ARCHIVE: message("{name} is an archive, but not a zip. Unpack it first."),
    FileKind.TEXT: message(
        "{name} is a text file. If it holds a Python program, end its name with .py."
    ),
    FileKind.DOCUMENT: message("{name} is a document. The check needs the .py file."),
    FileKind.PICTURE: message("{name} is a picture. The check needs the .py file."),
    FileKind.COMPILED: message("{name} is a compiled program. The check needs the .py file."),
    FileKind.LINK: message("{name} is only a link. The check needs the .py file."),
}
_NOT_HOMEWORK = ("__pycache__", "__MACOSX", "site-packages", "venv", "Thumbs.db", "desktop.ini")


def is_clutter(name: str) -> bool:
    """Whether a file or folder is one that systems and editors leave about."""
    return name.startswith(".") or name in _NOT_HOMEWORK


def kind_of(name: str) -> FileKind:
    if _PROGRAM.search(name):
        return FileKind.PROGRAM
    return _KINDS.get(PurePath(name).suffix.lower(), FileKind.UNKNOWN)


def without_suffix(name: str) -> str:
    return _PROGRAM.sub("", name) if kind_of(name) is FileKind.PROGRAM else PurePath(name).stem


def why_not_checked(name: str) -> Message:
    """For a file that is no Python program. It says nothing of whether the work is right."""
    reason = _REASONS.get(kind_of(name), message("{name} is not a .py file or a notebook."))
    return reason.about(name=name, language=_LANGUAGES.get(PurePath(name).suffix.lower()))


def refuse_other_work(path: Path) -> None:
    """Raise UserError, with the reason, for a file that plainly is C++, a picture and so on."""
    if (
        kind_of(path.name) not in (FileKind.PROGRAM, FileKind.TEXT, FileKind.UNKNOWN)
        and path.is_file()
    ):
        raise UserError(why_not_checked(path.name))
