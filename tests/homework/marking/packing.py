"""Folders and zips of homework, made from {path: contents}. A path that ends in / is a folder."""

import io
import zipfile


def zipped(files, packing=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", packing) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def as_zip(place, files):
    path = place / "class.zip"
    path.write_bytes(files if isinstance(files, bytes) else zipped(files))
    return path


def as_folder(place, files):
    for name, contents in files.items():
        path = place / "class" / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return place / "class"
