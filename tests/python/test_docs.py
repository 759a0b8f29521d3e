import doctest
import re
import shutil
from pathlib import Path

import pytest

from fourfold import Batch, Game, Node, Setup, Tree

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "python.md").read_text("utf-8")


@pytest.mark.parametrize(
    "name",
    ["python.md", "engines.md", "servers.md", "lichess-variants.md", "drops-ducks-spells.md"],
)
def test_the_examples_give_what_the_page_shows(name, pgn, tmp_path, monkeypatch):
    shutil.copy(pgn, tmp_path / "games.pgn")
    monkeypatch.chdir(tmp_path)
    source = "\n".join(
        re.findall(r"```pycon\n(.*?)```", (DOCS / name).read_text("utf-8"), re.DOTALL)
    )
    examples = doctest.DocTestParser().get_doctest(source, {}, name, None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize("kind", [Game, Node, Setup, Tree])
def test_the_page_names_all_of_a_class_and_nothing_else(kind):
    public = {name for name in dir(kind) if not name.startswith("_")}
    ours = re.sub(r"(?s)## From python-chess.*?\n## ", "", PAGE) if kind is Node else PAGE
    assert set(re.findall(rf"\b{kind.__name__.lower()}\.(\w+)", ours)) <= public
    assert {name for name in public if not re.search(rf"[`.]{name}\b", PAGE)} == set()


def test_the_page_for_engines_names_all_of_a_batch():
    page = (DOCS / "engines.md").read_text("utf-8")
    public = {name for name in dir(Batch) if not name.startswith("_")}
    assert {name for name in public if not re.search(rf"[`.]{name}\b", page)} == set()
