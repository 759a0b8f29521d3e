import doctest
import re
import shutil
from pathlib import Path

from fourfold import Game

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text("utf-8")


def test_the_examples_give_what_the_page_shows(pgn, tmp_path, monkeypatch):
    shutil.copy(pgn, tmp_path / "games.pgn")
    monkeypatch.chdir(tmp_path)
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(source, {}, "python.md", None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted > 0
    assert results.failed == 0


def test_the_page_names_all_of_a_game_and_nothing_else():
    public = {name for name in dir(Game) if not name.startswith("_")}
    assert set(re.findall(r"\bgame\.(\w+)", PAGE)) <= public
    assert {name for name in public if not re.search(rf"[`.]{name}\b", PAGE)} == set()
