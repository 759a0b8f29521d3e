"""Writes the typed keywords and attributes of the Python package from the C libraries' tables.

Run it after adding a condition or a state key:

    PYTHONPATH=build/python python3 scripts/python_types.py

Type checkers and editors cannot ask the extension, so the result is kept in the repository.
"""

import json
from pathlib import Path

from fourfold import _core

OUTPUT = Path(__file__).resolve().parents[1] / "bindings/python/fourfold/_generated.py"

# In the order of fourfold_takes.
TEXTS = "str | Iterable[str]"
CONDITION_TYPES = [
    "bool",
    "int",
    "str",
    TEXTS,
    TEXTS + " | Mapping[str, str | int | Iterable[str | int]]",
    "float",
]
# The first of fourfold_type, in order. A key of a later type is Any, unless it is named below.
KEY_TYPES = dict(enumerate(["bool", "int", "str", "list[int]", "list[str]"]))
NESTED_TYPES = {
    "castling_rights": "dict[str, bool]",
    "claimable_by_move": "list[dict[str, Any]]",
    "pieces": "list[dict[str, Any]]",
    "pockets": "dict[str, str]",
    "remaining_checks": "dict[str, int]",
    "repetition_history": "list[dict[str, Any]]",
    "reserves": "dict[str, Any]",
}
WRITTEN_BY_HAND = {"extras", "openings"}  # an Extras, and a path that the readers take too

TEMPLATE = '''\
# Written by scripts/python_types.py from the tables of conditions and keys. Do not edit.
# fmt: off
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from fourfold._state import HasKeys, Key


class Conditions(TypedDict, total=False):
    """The filters of the command line. All that are given must hold."""

{conditions}


class Rewriting(TypedDict, total=False):
    """The options of `format` and `merge`."""

{rewriting}


class State(HasKeys):
    """Where a game stands, under the keys of `fourfold position --json`.

    A key that the board does not have gives None.
    """

    __slots__ = ()

{usual_keys}


class GameState(State):
    """With the keys that are computed only on request, and so are not in a record."""

    __slots__ = ()

{requested_keys}
'''


def keywords(options: list[tuple[str, int, str | None, str]]) -> str:
    return "\n".join(
        f"    {name.replace('-', '_')}: {CONDITION_TYPES[takes]}"
        for name, takes, _, _ in options
        if name not in WRITTEN_BY_HAND
    )


def attributes(on_request: bool) -> str:
    lines = []
    for name, kind, meaning, board, is_on_request in _core.state_keys():
        if is_on_request == on_request and name not in WRITTEN_BY_HAND:
            annotation = KEY_TYPES.get(kind) or NESTED_TYPES.get(name, "Any")
            annotation += " | None" if board else ""
            lines.append(f"    {name} = Key[{annotation}]({json.dumps(meaning)})")
    return "\n".join(lines)


def source() -> str:
    return TEMPLATE.format(
        conditions=keywords(_core.conditions()),
        rewriting=keywords(_core.rewriter_options()),
        usual_keys=attributes(False),
        requested_keys=attributes(True),
    )


if __name__ == "__main__":
    OUTPUT.write_text(source(), "utf-8")
