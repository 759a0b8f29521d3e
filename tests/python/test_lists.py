"""Python's keywords and attributes, and the command's help, come from the same tables."""

import os
import re
import runpy
import subprocess
from pathlib import Path

from fourfold import Game, _core, read, read_table

SCRIPT = runpy.run_path(Path(__file__).parents[2] / "scripts/python_types.py")


def export_help():
    return subprocess.check_output([os.environ["FOURFOLD"], "export", "--help"], text=True)


def test_the_generated_module_is_current():
    assert SCRIPT["OUTPUT"].read_text("utf-8") == SCRIPT["source"](), "run scripts/python_types.py"


def test_the_command_has_each_condition():
    options = set(re.findall(r"^  --([a-z-]+)", export_help(), re.MULTILINE))
    assert {"min-plies", "dedupe"} < {name for name, *_ in _core.conditions()} < options


def test_help_lists_every_key_and_each_is_a_column(pgn):
    listed = re.findall(r"^  ([a-z_]+)  ", export_help(), re.MULTILINE)
    assert {*Game().state(), *Game("4PC").state(), "leaving", "main_line", "clock"} < set(listed)
    assert {name for name in vars(next(read(pgn))) if name not in listed} == {"text", "_judging"}
    scan = _core.open_scan(
        (), (None, None, None, False), (), None, 1, False, True, ",".join(listed), None, b"", False
    )
    assert _core.unknown_keys(scan) == []
    assert read_table(pgn, "move", listed).column_names == listed
