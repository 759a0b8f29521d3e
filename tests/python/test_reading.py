import bz2
import gzip
import io
import json
import lzma
import os
import subprocess
import sys

import pyarrow
import pyarrow.parquet
import pytest

import fourfold
from fourfold import Error, InputWarning, iter_batches, read, read_table

GAME_COLUMNS = (
    "file,index,line,offset,format,tags,plies,ok,errors,warnings,White,fen,turn,status,winners,"
    "check,claimable,repetitions,castling_rights,en_passant_file,points,players,lives,position"
)
MOVE_COLUMNS = "index,ply,player,move,coordinates,fen,clock,eval,mate,points"


def as_export_gives(table):
    rows = table.to_pylist()
    for row in rows:
        for key, decode in {
            "tags": dict,
            "position": json.loads,
            "castling_rights": json.loads,
        }.items():
            if row.get(key) is not None:
                row[key] = decode(row[key])
    return rows


def test_records_are_exports(pgn, pgn4, command_line):
    def plain(record):
        fields = {
            key: value for key, value in vars(record).items() if key not in ("text", "_judging")
        }
        for key in ("errors", "warnings"):
            names = ("code", "line", "column", "message")
            fields[key] = [{name: getattr(error, name) for name in names} for error in fields[key]]
        return fields

    assert list(map(plain, read([pgn, pgn4]))) == command_line("export", pgn, pgn4)


def test_a_record_gives_its_state_its_text_and_its_game(pgn):
    records = list(read(pgn))
    first = records[0]
    assert (first.tags["White"], first.status, first.points) == ("Blanché", "checkmate", None)
    assert first.text.endswith("Qh4# 1-0")
    assert first.game().history == ["f3", "e5", "g4", "Qh4#"]
    rejected = [record for record in records if not record.ok]
    assert [record.status for record in rejected] == ["continue", "continue", None]
    with pytest.raises(Error, match=r"two\.pgn:\d+:13: .*illegal_move"):
        rejected[0].game()


@pytest.mark.parametrize("threads", [1, 3])
def test_game_rows_are_exports(pgn, pgn4, command_line, threads):
    table = read_table([pgn, pgn4], columns=GAME_COLUMNS.split(","), threads=threads)
    table.validate(full=True)
    assert as_export_gives(table) == command_line("export", pgn, pgn4, "--columns", GAME_COLUMNS)


def test_move_rows_are_exports(pgn, pgn4, command_line):
    with pytest.warns(InputWarning, match="3 of the games were rejected"):
        table = read_table([pgn, pgn4], "move", MOVE_COLUMNS)
    table.validate(full=True)
    expected = command_line("export", pgn, pgn4, "--per", "move", "--columns", MOVE_COLUMNS)
    assert [row for row in table.to_pylist() if row["ply"]] == expected


@pytest.mark.parametrize("per", ["game", "move"])
def test_rejected_games_are_rows_with_their_error(pgn, per):
    rows = read_table(pgn, per).to_pylist()
    assert {row["index"]: row["errors"][0]["code"] for row in rows if not row["ok"]} == {
        102: "illegal_move",
        103: "illegal_move",
        104: "bad_position",
    }


@pytest.mark.parametrize("per", ["game", "move"])
def test_a_condition_on_moves_leaves_rejected_games_out_and_counts_them(pgn, command_line, per):
    expected = command_line("export", pgn, "--max-plies=3", "--per", per, "--columns=index,ok")
    with pytest.warns(InputWarning, match="3 of the games were rejected and left out"):
        assert read_table(pgn, per, "index,ok", max_plies=3).to_pylist() == expected
    with pytest.warns(InputWarning, match="3 of the games"):
        assert {record.ok for record in read(pgn, dedupe=True)} == {True}


def test_mistyped_names_warn(pgn):
    with pytest.warns(InputWarning, match="no key 'plys'"):
        read_table(pgn, columns=["plys", "White"])
    with pytest.warns(InputWarning, match="no game has the tag WhiteELO"):
        read_table(pgn, columns=["WhiteELO", "White"])
    with pytest.warns(InputWarning, match="no game has the tag Eco"):
        assert list(read(pgn, tag={"Eco": "B90"})) == []


def test_a_repeated_tag_is_one_key():
    table = read_table(
        io.StringIO('[Event "a"]\n[ECO "A00"]\n[ECO "A00"]\n\n1. a3 *'), columns="tags"
    )
    assert table["tags"].to_pylist() == [[("Event", "a"), ("ECO", "A00")]]


def test_the_types_of_columns(pgn):
    table = read_table(pgn, columns="WhiteElo,White,tags,winners,points,ok,position,errors")
    text, number = pyarrow.string(), pyarrow.int64()
    problem = pyarrow.struct({"code": text, "line": number, "column": number, "message": text})
    lists = pyarrow.list_(text), pyarrow.list_(number)
    tags = pyarrow.map_(text, text)
    expected = [number, text, tags, *lists, pyarrow.bool_(), text, pyarrow.list_(problem)]
    assert table.schema.types == expected
    assert table["WhiteElo"].to_pylist()[:2] == [None, 2000]


@pytest.mark.filterwarnings("error")
def test_asking_for_valid_games_does_not_warn(pgn):
    assert read_table(pgn, valid=True)["ok"].to_pylist() == [True] * 301


@pytest.mark.parametrize(
    ("options", "arguments"),
    [
        ({"min_elo": 2250}, "--min-elo 2250"),
        ({"tag": {"WhiteElo": 2007}}, "--tag WhiteElo=2007"),
        (
            {"tag": ["WhiteElo>=2010", "WhiteElo<=2019"]},
            "--tag WhiteElo>=2010 --tag WhiteElo<=2019",
        ),
        ({"tag": {"WhiteElo": [2007, 2009]}}, "--tag WhiteElo=2007 --tag WhiteElo=2009"),
        ({"min_elo": 2010, "invert": True}, "--min-elo 2010 --invert"),
        ({"min_plies": 50, "valid": True, "limit": 7}, "--min-plies 50 --valid --limit 7"),
        ({"dedupe": True, "valid": True}, "--dedupe --valid"),
        ({"range": (9000, 30_000)}, "--range 9000:30000"),
    ],
)
def test_filters_are_the_command_lines(pgn, command_line, options, arguments):
    expected = command_line("export", pgn, "--columns", "index,line", *arguments.split())
    assert 0 < len(expected) < 304
    assert read_table(pgn, columns=["index", "line"], **options).to_pylist() == expected
    assert [record.index for record in read(pgn, **options)] == [row["index"] for row in expected]


def test_judging_options_apply(tmp_path):
    path = tmp_path / "german.pgn"
    path.write_text('[Result "1-0"]\n\n1. f3 e5 2. g4 Dh4# 1-0\n')
    assert not next(read(path)).ok
    assert next(read(path, piece_letters="KDTLS")).game().status == "checkmate"
    assert next(read(path, piece_letters="KDTLS", strict=True)).errors[0].code == "result_mismatch"


def test_batches_are_the_table_in_pieces(pgn):
    batches = list(iter_batches(pgn, "move", batch_size=7))
    assert {batch.num_rows for batch in batches[:-1]} == {7}
    assert pyarrow.Table.from_batches(batches) == read_table(pgn, "move")


def test_no_games_give_an_empty_table_of_the_same_schema(pgn):
    table = read_table(pgn, min_elo=9999)
    assert (table.num_rows, table.schema) == (0, read_table(pgn).schema)


@pytest.mark.parametrize("codec", [gzip, bz2, lzma])
def test_compressed_files_folders_and_patterns(pgn, tmp_path, codec):
    (tmp_path / os.fsdecode(b"caf\xe9.bin")).write_bytes(codec.compress(pgn.read_bytes()))
    expected = read_table(pgn).drop_columns("file")
    for path in (tmp_path, tmp_path / "*.bin"):
        assert read_table(path).drop_columns("file") == expected


@pytest.mark.parametrize("pattern", ["a/**/*.pgn", "a/**", "a/**/*", "**/*.pgn", "a/**/**/?.pgn"])
def test_two_stars_find_each_file_at_any_depth_once(tmp_path, monkeypatch, pattern):
    monkeypatch.chdir(tmp_path)
    files = ["a/1.pgn", "a/b[1]/2.pgn", "a/b[1]/c/3.pgn"]
    os.makedirs("a/b[1]/c")
    for file in files:
        (tmp_path / file).write_text("1. e4 *")
    assert [record.file for record in read(pattern)] == files
    assert len(list(read(tmp_path / pattern))) == 3


def test_two_stars_do_not_go_round_links(tmp_path):
    for name, other in ["ab", "ba"]:
        (tmp_path / name).mkdir()
        (tmp_path / name / "game.pgn").write_text("1. e4 *")
        (tmp_path / name / "link").symlink_to(tmp_path / other)
    assert len(list(read(tmp_path / "**/*.pgn"))) == 2


def test_an_open_file_is_read(pgn, pgn4):
    expected = read_table([pgn, pgn4, pgn])
    with open(pgn, encoding="utf-8") as text, open(pgn, "rb") as binary:
        assert read_table([text, pgn4, binary]) == expected
    data = pgn.read_bytes()
    for file in io.StringIO(data.decode()), io.BytesIO(data), io.BytesIO(gzip.compress(data)):
        table = read_table(file)
        assert table.drop_columns("file") == read_table(pgn).drop_columns("file")
        assert set(table["file"].to_pylist()) == {"-"}


def test_an_open_file_is_read_as_needed():
    file = io.StringIO(f'[White "{"é" * 100}"]\n\n1. e4 *\n\n' * 100_000)
    records = read(file, threads=1)
    assert {next(records).tags["White"] for _ in range(2000)} == {"é" * 100}
    assert file.tell() < len(file.getvalue()) / 4


def test_what_an_open_file_raises_is_raised():
    with pytest.raises(UnicodeDecodeError):
        read_table(io.TextIOWrapper(io.BytesIO(b"1. e4 *\n\n" * 50_000 + b"\xff"), "utf-8"))


def test_damage_is_raised_after_every_whole_game(pgn, pgn4, tmp_path):
    cut = tmp_path / os.fsdecode(b"cut\xff.gz")
    cut.write_bytes(gzip.compress(pgn.read_bytes())[:-2000])
    records = []
    with pytest.raises(Error, match=r"cut.*\.gz.*truncated"):
        records.extend(read([cut, pgn4]))
    assert 200 < len(records) < 324
    assert records[-1].file == str(pgn4)
    with pytest.warns(InputWarning, match="truncated"):
        assert read_table([cut, pgn4], on_damage="warn").num_rows == len(records)


@pytest.mark.parametrize("call", [read, read_table, iter_batches])
def test_mistakes_are_raised_at_the_call(pgn, call):
    with pytest.raises(FileNotFoundError):
        call("no such file")
    with pytest.raises(TypeError, match="min_rating"):
        call(pgn, min_rating=2000)
    with pytest.raises(Error, match="mated"):
        call(pgn, status="mated")


def run_parquet(*arguments):
    command = [sys.executable, "-m", "fourfold", "parquet", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_parquet_holds_the_table(pgn, pgn4, tmp_path):
    out = tmp_path / "games.parquet"
    done = run_parquet(pgn, pgn4, "-o", out)
    assert (done.returncode, done.stdout) == (1, "324 rows, 3 games rejected\n")
    assert pyarrow.parquet.read_table(out).to_pylist() == read_table([pgn, pgn4]).to_pylist()

    done = run_parquet(pgn, "-o", out, "--per", "move", "--columns", "move", "--limit", 1)
    assert done.returncode == 0
    assert pyarrow.parquet.read_table(out).to_pydict() == {"move": ["f3", "e5", "g4", "Qh4#"]}
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize("name", ["games.csv", "games.pgn.zst", "games.parquet.gz"])
def test_parquet_refuses_a_name_that_promises_something_else(pgn, tmp_path, name):
    done = run_parquet(pgn, "-o", tmp_path / name)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert ".parquet" in done.stderr.split(name)[1]


def test_parquet_spares_its_inputs_and_leaves_nothing_half_done(pgn, tmp_path):
    before = pgn.read_bytes()
    (tmp_path / "link").symlink_to(pgn)
    assert "also an input" in run_parquet(pgn.parent, "-o", tmp_path / "link").stderr
    (tmp_path / "link").unlink()
    assert pgn.read_bytes() == before
    assert run_parquet(tmp_path / "absent", "-o", tmp_path / "out").returncode == 2
    assert list(tmp_path.iterdir()) == []


def test_parquet_keeps_its_target_if_nothing_could_be_read(pgn, tmp_path):
    out, broken, empty = tmp_path / "out", tmp_path / "broken.gz", tmp_path / "empty"
    out.write_text("earlier work")
    broken.write_bytes(gzip.compress(pgn.read_bytes())[:12])
    empty.mkdir()
    pictures = tmp_path / "pictures"
    pictures.mkdir()
    (pictures / "board.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    for source in broken, empty, pictures:
        done = run_parquet(source, "-o", out)
        assert (done.returncode, out.read_text()) == (2, "earlier work")
        assert "no input could be read" in done.stderr


def test_parquet_keeps_the_mode_of_its_target_and_reports_doubts(pgn, tmp_path):
    out = tmp_path / "out"
    out.touch()
    out.chmod(0o640)
    done = run_parquet(pgn, "-o", out, "--columns", "plys", "--tag", "Eco=A00")
    assert (done.returncode, out.stat().st_mode & 0o777) == (0, 0o640)
    assert "no key 'plys'" in done.stderr
    assert "no game has the tag Eco" in done.stderr
    assert pyarrow.parquet.read_table(out).num_rows == 0


def test_pyarrow_is_optional(pgn, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    assert len(list(fourfold.read(pgn))) == 304
    with pytest.raises(ImportError, match=r"fourfold\[arrow\]"):
        read_table(pgn)
