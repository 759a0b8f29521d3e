"""The commands `format` and `merge`."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, NamedTuple

from fourfold import _core
from fourfold._generated import Rewriting
from fourfold._inputs import Inputs, find_paths, is_open_file, one_or_many
from fourfold._outputs import Output, check_apart, check_name, empty_folder, writing
from fourfold._scan import Options, Scan, check_names

if TYPE_CHECKING:
    from typing_extensions import Unpack

OWN_OPTIONS = {name.replace("-", "_"): value for name, _, value, _ in _core.rewriter_options()}


class RewriteOptions(Options, Rewriting, total=False):
    rejects: Output


class Written(NamedTuple):
    """How many games were written, how many copies were joined to them, and how many rejected."""

    games: int
    joined: int
    rejected: int


def encode_options(options: Mapping[str, Any]) -> Iterator[tuple[str, str | None]]:
    for name, given in options.items():
        if name not in OWN_OPTIONS or given is None or given is False:
            continue
        if isinstance(given, Mapping):
            given = [f"{tag}={value}" for tag, value in given.items()]
        for value in one_or_many(given) if given or OWN_OPTIONS[name] else []:
            text = os.fsdecode(value) if isinstance(value, bytes | os.PathLike) else str(value)
            yield name.replace("_", "-"), text


class Rewrite(Scan):
    def __init__(self, inputs: Inputs, merges: bool, options: dict[str, Any]) -> None:
        check_names(options, RewriteOptions.__annotations__)
        self.rejects = options.pop("rejects", None)
        given = one_or_many(inputs)
        reading: Any = {name: value for name, value in options.items() if name not in OWN_OPTIONS}
        super().__init__(given, "game", "index", reading)
        self.files = _core.list_files(*find_paths(p for p in given if not is_open_file(p)))
        self.splits = _core.begin_rewriting(
            self.handle,
            tuple(encode_options(options)),
            merges,
            self.rejects is not None,
            bool(options.get("legal_en_passant")),
        )

    def rejection_warnings(self) -> Iterator[str]:
        yield from super().rejection_warnings()
        rejected = _core.scan_faults(self.handle)[0]
        if rejected and self.rejects is None:
            yield f"{rejected} of the games were rejected, and written as they stood"

    def write(self, output: Output, report: Output | None) -> Written:
        for target in (None if self.splits else output, self.rejects):
            check_name(target, ".pgn .pgn4")
        check_name(report, ".jsonl .ndjson .json")
        check_apart([output, self.rejects, report], self.files)
        folder = empty_folder(output) if self.splits else ""
        with writing(self.rejects) as reject, writing(report) as note, ExitStack() as current:
            write = current.enter_context(writing(None if folder else output))
            more = True
            while more:
                games, rejects, notes, file, first_game, more = _core.next_rewritten(self.handle)
                write(games)
                reject(rejects)
                note(notes)
                if file:
                    current.close()
                    path = os.path.join(folder, os.fsdecode(file))
                    if os.path.lexists(path):
                        raise FileExistsError(f"{path}: does the file system ignore case?")
                    write = current.enter_context(writing(path))
                    write(first_game)
            self.finish()
            rejected, left_out, damage = _core.scan_faults(self.handle)
            written, joined = _core.rewritten_counts(self.handle)
            if damage and not written + rejected + left_out:
                raise damage[0]
        return Written(written, joined, rejected + left_out)


def format(path: Inputs, output: Output, **options: Unpack[RewriteOptions]) -> Written:
    """Writes the games again in clean form, as `fourfold format` does.

    `output` and `rejects` are paths or open files; in a split, `output` is a folder. The options
    are the command's, with `_` for `-`, and those of `read`.
    """
    return Rewrite(path, False, dict(options)).write(output, None)


def merge(
    path: Inputs, output: Output, *, report: Output | None = None, **options: Unpack[RewriteOptions]
) -> Written:
    """Writes each game once, with all that its copies had, as `fourfold merge` does.

    `report` gets a line of JSON for each game that had copies. The rest is as for `format`.
    """
    return Rewrite(path, True, dict(options)).write(output, report)
