"""What the readers take: paths, patterns and open files."""

from __future__ import annotations

import errno
import glob
import os
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import Any, Protocol, TypeAlias, runtime_checkable

from fourfold import _core
from fourfold._errors import Error


@runtime_checkable
class OpenFile(Protocol):
    def read(self, size: int, /) -> str | bytes: ...


Path: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]
Paths: TypeAlias = Path | Iterable[Path]
Inputs: TypeAlias = Path | OpenFile | Iterable[Path | OpenFile]


def one_or_many(given: Any) -> list[Any]:
    single = isinstance(given, str | bytes | OpenFile) or not isinstance(given, Iterable)
    return [given] if single else list(given)


def folders_from(top: str) -> Iterator[str]:
    """Each once. The `**` of `glob` would go round and round where folders link to each other."""
    seen = set()
    for folder, inner, _ in os.walk(top or os.curdir, followlinks=True):
        real = os.path.realpath(folder)
        inner[:] = [] if real in seen else sorted(name for name in inner if name[0] != ".")
        if real not in seen:
            seen.add(real)
            yield folder if top else folder[2:]


def matches(pattern: str) -> Iterator[str]:
    before, stars, after = f"/{pattern}/".partition("/**/")
    if not stars:
        yield from glob.glob(pattern)
        return
    for top in glob.glob(before[1:] + "/") if before else [""]:
        for folder in folders_from(top):
            yield from matches(os.path.join(glob.escape(folder), after.strip("/") or "*"))


def expand(pattern: str) -> list[str]:
    """Without what lies in a folder that matches too, as that is read with the folder."""
    found = {PurePath(path): path for path in sorted(matches(pattern))}
    return [path for key, path in found.items() if found.keys().isdisjoint(key.parents)]


def find_paths(paths: Paths) -> Iterator[bytes]:
    """A name that no file has is tried as a pattern, as a shell would have done."""
    for path in map(os.fsdecode, one_or_many(paths)):
        found = [path] if path == "-" or os.path.exists(path) else expand(path)
        if not found:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path)
        yield from map(os.fsencode, found)


def is_open_file(given: object) -> bool:
    """Some kinds of path have a `read` too."""
    return isinstance(given, OpenFile) and not isinstance(given, os.PathLike)


def can_read_again(given: Any) -> bool:
    """Not so an open file, standard input or a pipe."""
    if is_open_file(given) or os.fsdecode(given) == "-":
        return False
    return os.path.isfile(given) or os.path.isdir(given) or not os.path.exists(given)


class ByteReader:
    """Gives an open file's bytes, or its text as UTF-8, from where it stands."""

    def __init__(self, file: OpenFile) -> None:
        self.read = getattr(file, "read1", file.read)  # does not wait for a pipe to fill up
        self.rest = b""

    def __call__(self, size: int) -> bytes:
        if not self.rest:
            more = self.read(size)
            self.rest = more.encode("utf-8", "surrogateescape") if isinstance(more, str) else more
        piece, self.rest = self.rest[:size], self.rest[size:]
        return bytes(piece)


class WholeFile:
    """A binary file, open at its first byte, in which a range may be sought."""

    def __init__(self, name: str, file: Any, size: int) -> None:
        self.name, self.file, self.size = name, file, size

    def read(self, size: int) -> bytes:
        return bytes(self.file.read(size))

    __call__ = read

    def seek(self, offset: int) -> None:
        self.file.seek(offset)


def find_inputs(inputs: Inputs, encoding: str | None) -> Iterator[_core.Input]:
    for given in one_or_many(inputs):
        if isinstance(given, WholeFile):
            yield os.fsencode(given.name), given, given.size
        elif is_open_file(given):
            if encoding and isinstance(given.read(0), str):
                raise Error("bad_argument", "encoding is for paths and for files open as binary")
            name = getattr(given, "name", None)
            name = os.fsencode(name) if isinstance(name, str | bytes | os.PathLike) else b""
            yield name or b"-", ByteReader(given)
        else:
            yield from find_paths(given)
