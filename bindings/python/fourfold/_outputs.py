"""What the writers write to. A file gets its name only once it is whole."""

from __future__ import annotations

import os
import stat
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, BinaryIO, Protocol, TypeAlias

from fourfold import _core
from fourfold._errors import Error
from fourfold._inputs import Path


class Writable(Protocol):
    def write(self, data: Any, /) -> object: ...


Output: TypeAlias = Path | Writable
Write: TypeAlias = Callable[[bytes], object]


def is_path(given: object) -> bool:
    return isinstance(given, str | bytes | os.PathLike)


def create_like(path: str, target: str) -> BinaryIO:
    """A new file with the target's mode and, where that is allowed, its owner and group."""
    if not os.path.exists(target):
        return open(path, "xb")
    old = os.stat(target)

    def opener(name: str, flags: int) -> int:
        descriptor = os.open(name, flags, 0o600)
        with suppress(OSError):
            os.fchown(descriptor, -1, old.st_gid)
            os.fchown(descriptor, old.st_uid, -1)
        with suppress(OSError):  # some file systems have no modes
            os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
        return descriptor

    return open(path, "xb", opener=opener)


@contextmanager
def whole_or_absent(output: str) -> Iterator[BinaryIO]:
    if os.path.exists(output) and not os.path.isfile(output):
        with open(output, "ab") as device:
            yield device
        return
    target = os.path.realpath(output)
    temporary = os.path.join(os.path.dirname(target), f".fourfold-{uuid.uuid4().hex}.part")
    try:
        file = create_like(temporary, target)
    except OSError as error:
        raise OSError(f"{output} cannot be written: {error.strerror}") from error
    try:
        with file:
            yield file
        os.replace(temporary, target)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(temporary)


@contextmanager
def writing(output: Any) -> Iterator[Write]:
    """Takes an `Output`, or None to write nothing. A path's name chooses its compression."""
    if output is None:
        yield lambda _: None
    elif hasattr(output, "encoding"):
        yield lambda data: output.write(data.decode())
    elif not is_path(output):
        yield output.write
    else:
        packer = _core.new_compressor(os.fsencode(output))
        with whole_or_absent(os.fsdecode(output)) as file:
            yield lambda data: file.write(_core.compress(packer, data, False) if packer else data)
            file.write(_core.compress(packer, b"", True) if packer else b"")


def check_name(output: Any, written: str) -> None:
    """Refuses a path that promises a format other than the suffixes `written`."""
    try:
        if is_path(output):
            _core.check_output_name(os.fsencode(output), written)
    except Error as error:
        raise Error("bad_argument", f"{os.fsdecode(output)}: {error}") from None


def check_apart(outputs: list[Any], inputs: list[str]) -> None:
    names = [os.fsdecode(output) for output in outputs if is_path(output)]
    targets = list(map(os.path.realpath, names))
    for name, target in zip(names, targets, strict=True):
        if targets.count(target) > 1:
            raise Error("bad_argument", f"{name} is named for two outputs")
        for file in inputs if os.path.isfile(name) else []:
            with suppress(OSError):
                if os.path.samefile(0 if file == "-" else file, name):
                    raise Error("bad_argument", f"{name} is also an input")


def empty_folder(output: Any) -> str:
    if not is_path(output):
        raise Error("bad_argument", "a split writes many files: name their folder")
    folder = os.fsdecode(output)
    os.makedirs(folder, exist_ok=True)
    if any(not name.startswith(".") for name in os.listdir(folder)):
        raise Error("bad_argument", f"the folder {folder} is not empty, as a split needs it")
    return folder
