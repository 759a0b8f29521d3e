"""Includes point one way, and no files call each other in a circle."""

import json
import os
import re
import shlex
import subprocess
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PRODUCT = ["src", "table", "archive", "cli", "bindings"]


def assert_no_circle(graph):
    try:
        TopologicalSorter({name: uses - {name} for name, uses in graph.items()}).prepare()
    except CycleError as error:
        pytest.fail(" uses ".join(map(str, reversed(error.args[1]))))


def core_includes():
    """For each file of the core, the files that it includes; both relative to src/."""
    core = ROOT / "src"
    return {
        path.relative_to(core): set(map(Path, re.findall(r'#include "(\w+/.+)"', path.read_text())))
        for path in core.rglob("*.[ch]")
    }


def product_objects():
    """Pairs of a source and its object file. The AVX2 copies call as the portable ones do."""
    commands = Path(os.environ["FOURFOLD_BUILD"], "compile_commands.json")
    for entry in json.loads(commands.read_text()):
        words, source = shlex.split(entry["command"]), Path(entry["file"])
        if "-mavx2" not in words and any(source.is_relative_to(ROOT / top) for top in PRODUCT):
            yield source.relative_to(ROOT), Path(entry["directory"], words[words.index("-o") + 1])


def symbols(path, which):
    listing = subprocess.check_output(["nm", "--extern-only", which, path], text=True)
    return {line.split()[-1] for line in listing.splitlines()}


def test_no_headers_include_each_other():
    includes = core_includes()
    assert Path("base/text.h") in includes[Path("base/error.h")]
    assert_no_circle(includes)


def test_no_folders_of_the_core_include_each_other():
    folders = {}
    for path, included in core_includes().items():
        folders.setdefault(path.parts[0], set()).update(each.parts[0] for each in included)
    assert "board14" not in folders["board8"]
    assert "board8" not in folders["board14"]
    assert_no_circle(folders)


def test_no_files_call_each_other():
    objects = dict(product_objects())
    home = {
        name: source for source, path in objects.items() for name in symbols(path, "--defined-only")
    }
    calls = {
        source: {home[name] for name in symbols(path, "--undefined-only") if name in home}
        for source, path in objects.items()
    }
    assert Path("src/base/text.c") in calls[Path("src/base/error.c")]
    assert_no_circle(calls)


def test_the_tables_need_only_the_core_and_standard_c():
    allowed = {"ctype", "inttypes", "math", "stdarg", "stdio", "stdlib", "string"}
    allowed |= {"fourfold", "fourfold_table"}
    text = "".join(path.read_text() for path in (ROOT / "table").rglob("*.[ch]"))
    included = set(re.findall(r'#include [<"](.+)\.h[>"]', text))
    assert "fourfold" in included
    assert {name for name in included if not name.startswith("table/")} <= allowed
