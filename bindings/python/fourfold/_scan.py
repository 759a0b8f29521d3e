"""What `read`, the tables and Dask share: their options, and the scan that these describe."""

from __future__ import annotations

import os
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, TypeAlias

from fourfold import _core
from fourfold._errors import Error, InputWarning
from fourfold._generated import Conditions
from fourfold._inputs import Inputs, Path, find_inputs, one_or_many
from fourfold._names import natural

Per: TypeAlias = Literal["game", "move"]
Texts: TypeAlias = str | Iterable[str]

MAX_THREADS = 1024
SWITCHES = {name.replace("-", "_") for name, _, value, _ in _core.conditions() if value is None}


class Options(Conditions, total=False):
    range: tuple[int, int]
    encoding: str
    variant: str
    rules: str
    piece_letters: str
    strict: bool
    openings: Path
    legal_en_passant: bool
    threads: int
    on_damage: Literal["raise", "warn"]


def check_names(given: Iterable[str], known: Mapping[str, object]) -> None:
    for name in given:
        if name not in known:
            raise TypeError(f"there is no option {name!r}; there are {', '.join(known)}")


def encode_conditions(options: Options) -> Iterator[tuple[str, str | None]]:
    """As the command line's options."""
    check_names(options, Options.__annotations__)
    for name, given in options.items():
        if name in SWITCHES:
            yield from [(name.replace("_", "-"), None)] if given else []
        elif name == "tag" and isinstance(given, Mapping):
            for tag, values in given.items():
                if not (values := one_or_many(values)):
                    raise Error("bad_argument", f"there is no value for the tag {tag}")
                yield from (("tag", f"{tag}= {value}") for value in values)
        elif name in Conditions.__annotations__ and given is not None:
            yield from ((name.replace("_", "-"), str(value)) for value in one_or_many(given))


def encode_columns(columns: Texts | None) -> str | None:
    return columns if columns is None or isinstance(columns, str) else ",".join(columns)


def encode_range(options: Options, before: tuple[int, ...]) -> tuple[int, ...] | None:
    if options.get("range") is None:
        return None
    start, end = options["range"]
    start = natural("the range's start", start)
    return (start, natural("the range's end", end, least=start), *before)


def choice(name: str, value: str, *allowed: str) -> str:
    if value not in allowed:
        raise Error("bad_argument", f"{name} must be {' or '.join(map(repr, allowed))}")
    return value


class Scan:
    """`per` is None for records. `before` counts the games and lines ahead of the range."""

    unasked_columns: Sequence[str] = ()  # the usual ones, which need no warning if no game has them

    def __init__(
        self,
        inputs: Inputs,
        per: Per | None,
        columns: Texts | None,
        options: Options,
        before: tuple[int, ...] = (),
    ) -> None:
        self.on_damage = choice("on_damage", options.get("on_damage", "raise"), "raise", "warn")
        self.valid_only = bool(options.get("valid"))
        self.judging: _core.Judging = (
            options.get("variant"),
            options.get("rules"),
            options.get("piece_letters"),
            bool(options.get("strict")),
        )
        self.handle = _core.open_scan(
            tuple(find_inputs(inputs, options.get("encoding"))),
            self.judging,
            tuple(encode_conditions(options)),
            encode_range(options, before),
            natural("threads", options.get("threads") or 0, most=MAX_THREADS),
            per is None,
            per == "move",
            encode_columns(columns),
            options.get("encoding"),
            os.fsencode(options.get("openings") or b""),
            bool(options.get("legal_en_passant")),
        )

    def input_warnings(self) -> Iterator[str]:
        """What the rows do not show, once they have all been read."""
        yield from map(str, _core.skipped_files(self.handle))
        yield from self.tag_warnings()
        yield from self.rejection_warnings()

    def tag_warnings(self) -> Iterator[str]:
        for tag in Counter(_core.missing_tags(self.handle)) - Counter(self.unasked_columns):
            yield f"no game has the tag {tag}"

    def rejection_warnings(self) -> Iterator[str]:
        left_out = _core.scan_faults(self.handle)[1]
        if left_out and not self.valid_only:
            yield f"{left_out} of the games were rejected and left out"

    def finish(self) -> None:
        """Called at the end, so that everything readable has been handed out first."""
        damage = _core.scan_faults(self.handle)[2]
        for message in (*self.input_warnings(), *damage[self.on_damage == "raise" :]):
            warnings.warn(str(message), InputWarning, stacklevel=3)
        if damage and self.on_damage == "raise":
            raise damage[0]
