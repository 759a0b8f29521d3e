import gzip
import io
import json
import os
import subprocess

import pytest

import fourfold


def command(*arguments):
    words = [os.environ["FOURFOLD"], *map(str, arguments)]
    return subprocess.run(words, capture_output=True, check=False).stdout


def test_format_writes_what_the_command_does(pgn, pgn4, tmp_path):
    options = {"notation": "lan", "line_width": 0, "no_tags": True, "no_nags": False}
    with pytest.warns(fourfold.InputWarning, match="3 of the games"):
        done = fourfold.format([pgn, pgn4], tmp_path / "out.gz", set_tag={"Site": "x"}, **options)
    words = ["--notation=lan", "--line-width=0", "--no-tags", "--set-tag=Site=x"]
    assert gzip.decompress((tmp_path / "out.gz").read_bytes()) == command(
        "format", pgn, pgn4, *words
    )
    assert done == (321, 0, 3)


def test_merge_writes_what_the_command_does(pgn, pgn4):
    out, report = io.BytesIO(), io.StringIO()
    with pytest.warns(fourfold.InputWarning, match="as they stood"), pgn4.open() as again:
        done = fourfold.merge([pgn, pgn4, again], out, report=report, sort="-WhiteElo")
    assert out.getvalue() == command("merge", pgn, pgn4, pgn4, "--sort=-WhiteElo")
    groups = [json.loads(line)["copies"] for line in report.getvalue().splitlines()]
    assert done.joined == sum(len(copies) - 1 for copies in groups) >= 20


def test_importing_everything_leaves_the_builtin_format():
    names = {}
    exec("from fourfold import *", names)
    assert "merge" in names
    assert "format" not in names


def test_a_split_with_rejects(pgn, tmp_path):
    fourfold.format(pgn, tmp_path / "parts", split_games=100, rejects=tmp_path / "bad.pgn")
    sizes = [len(list(fourfold.read(file))) for file in sorted((tmp_path / "parts").iterdir())]
    assert sizes == [100, 100, 100, 1]
    assert [record.ok for record in fourfold.read(tmp_path / "bad.pgn")] == [False] * 3
    with pytest.raises(fourfold.Error, match="not empty"):
        fourfold.format(pgn, tmp_path / "parts", split_by="White")


def test_a_failure_leaves_the_files_as_they_were(pgn4, tmp_path):
    cut, out = tmp_path / "cut.gz", tmp_path / "out.pgn4"
    cut.write_bytes(gzip.compress(pgn4.read_bytes())[:-4])
    out.write_text("before")
    with pytest.raises(fourfold.Error, match="cut off"):
        fourfold.merge(cut, out, valid=True)
    with pytest.raises(fourfold.Error, match="also an input"):
        fourfold.format(tmp_path, out)
    with pytest.raises(TypeError, match=r"no option 'notaton'.* notation, "):
        fourfold.format(pgn4, out, notaton="uci")
    with pytest.raises(fourfold.Error, match="notation takes"):
        fourfold.format(pgn4, out, notation="fan")
    with pytest.raises(fourfold.Error, match=r"no \.csv file"):
        fourfold.format(pgn4, tmp_path / "games.csv.gz")
    cut.write_bytes(cut.read_bytes()[:12])
    with pytest.warns(fourfold.InputWarning), pytest.raises(fourfold.Error, match="cut off"):
        fourfold.format(cut, out, on_damage="warn")
    assert out.read_text() == "before"
    assert set(tmp_path.iterdir()) == {cut, out}
