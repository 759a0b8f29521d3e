"""The columns that are worked out from tags, comments and a table of openings."""

import os
import shutil
import subprocess

import pytest
from running import column, rows, run

TABLE = (
    "eco\tname\tpgn\n"
    "B00\tKing's Pawn\t1. e4\n"
    "C60\tRuy López\t1. e4 e5 2. Nf3 Nc6 3. Bb5\n"
    "C61\tThe same again\t1. Nf3 Nc6 2. e4 e5 3. Bb5\n"
)
SPANISH = "1. Nf3 Nc6 2. e4 e5 3. Bb5 h5 *\n"


def per_move(name, game):
    return column(name, "--per", "move", stdin=game)


@pytest.mark.parametrize(
    ("tags", "date"),
    [
        ('[Date "2024.02.29"]', "2024-02-29"),
        ('[Date "2023.02.29"]', None),
        ('[Date "2024.03.??"]', None),
        ('[Date "????.??.??"] [UTCDate "2013.01.02"]', "2013-01-02"),
        ('[Date "Wed Apr 26 2023 04:27:04 GMT+0000"]', "2023-04-26"),
    ],
)
def test_the_date(tags, date):
    assert column("date", stdin=f"{tags}\n\n*\n") == [date]


@pytest.mark.parametrize(
    ("variant", "control", "times"),
    [
        ("Standard", "10+0.05", [10_000, 50, 0]),
        ("Standard", "40/7200:3600+30", [7_200_000, 0, 0]),
        ("Standard", "15 min. + 10 s. per move", [900_000, 10_000, 0]),
        ("Standard", "-", [None] * 3),
        ("Standard", "60+?", [None] * 3),
        ("FFA", "2 | 10", [120_000, 10_000, 0]),
        ("FFA", "1+15D", [60_000, 0, 15_000]),
    ],
)
def test_the_time_control(variant, control, times):
    game = f'[Variant "{variant}"]\n[TimeControl "{control}"]\n'
    (row,) = rows("export", "--columns", "time_base,time_increment,time_delay", stdin=game)
    assert list(row.values()) == times


def test_the_result():
    assert column("result", "four.pgn4") == [None, "1-0"]
    assert column("result", stdin="1. e4 0-1\n\n1. e4 *\n") == ["0-1", None]


def test_time_spent():
    moves = (
        "1. e4 {[%clk 0:03:00]} e5 {[%clk 0:01:30]} 2. Nf3 {[%clk 0:02:57]} Nc6 {[%clk 0:01:29]} "
        "3. Bb5 {[%emt 0:00:07.5]} a6 {-0.31/14 0.25s} 4. Ba4 {[%clk 0:02:00]} *\n"
    )
    timed = f'[TimeControl "180+2"]\n\n{moves}'
    assert per_move("time_spent", timed) == [None, None, 5000, 1000, 7500, 250, None]
    assert per_move("time_spent", moves) == [None, None, None, None, 7500, 250, None]
    assert column("time_spent", "--per", "move", "--from-ply", "3", stdin=timed)[0] == 5000


def test_what_moves_and_what_is_taken():
    game = '[FEN "r3k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 1"]\n\n1. exd6 Kd7 2. bxa8=Q -- 3. O-O *\n'
    assert per_move("piece", game) == ["P", "K", "P", None, "K"]
    assert per_move("captured", game) == ["P", None, "R", None, None]
    last = rows("export", "four.pgn4", "--per", "move", "--columns", "piece,captured,elo")[3:5]
    assert [list(row.values()) for row in last] == [["P", None, 1500], ["Q", "P", 1800]]


@pytest.mark.parametrize("name", ["games.pgn", "four.pgn4"])
def test_before_a_move_is_after_the_last(name):
    columns = "fen,eval,mate,fen_before,eval_before,mate_before"
    found = rows("export", name, "--limit", "1", "--per", "move", "--columns", columns)
    values = [list(row.values()) for row in found]
    assert [row[:3] for row in values[:-1]] == [row[3:] for row in values[1:]] != []


def test_comments_and_nags():
    game = "{start} 1. e4! $14 { good [%clk 0:01:00]\nand } {sound} e5 {[%eval 0.1]} 2. d4 {[%x} *"
    assert per_move("comment", game) == ["good and sound", None, "[%x"]
    assert per_move("nags", game) == [[1, 14], [], []]


@pytest.mark.parametrize("path", ["avx2", "portable"])
def test_the_key_is_fixed(path):
    keys = column("key", "--per", "move", stdin="e4 a6 e5 d5 *\n", env={"FOURFOLD_CPU": path})
    assert keys[-1] == "5505c9d5dc4e7089"


def named(table, games=SPANISH):
    found = rows("export", "--openings", table, "--columns", "eco,opening", stdin=games)
    return [tuple(row.values()) for row in found]


@pytest.mark.parametrize(
    "saved",
    [
        TABLE.encode(),
        TABLE.encode("cp1252"),
        TABLE.replace("\n", "\r\n").encode("utf-16"),
        TABLE.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        TABLE.replace("Ruy López", '"Ruy López"').replace("eco", "ECO ").rstrip().encode(),
    ],
)
def test_the_last_named_position_by_any_move_order(saved, folder):
    (folder / "table.tsv").write_bytes(saved)
    games = SPANISH + "\n1. e4 h5 *\n\n1. d4 *\n"
    assert named("table.tsv", games) == [("C60", "Ruy López"), ("B00", "King's Pawn"), (None, None)]


def test_ordinary_names_serve_only_the_variants_that_share_them(folder):
    lines = {"Scandinavian": "e4 d5", "Main": "e4 d5 exd5 Qxd5", "Check": "e4 d5 Bb5+"}
    table = "".join(f'[Opening "{name}"]\n\n{moves} *\n\n' for name, moves in lines.items())
    (folder / "table.pgn").write_text(table + '[Variant "Atomic"]\n[Opening "Blast"]\n\nNf3 *\n')
    for variant, moves, name in [
        ("Crazyhouse", "e4 d5 exd5 Qxd5 P@e4 Qd8", "Main"),
        ("Three-check", "e4 d5 Bb5+ c6", "Check"),
        ("King of the Hill", "e4 d5 exd5", "Scandinavian"),
        ("Atomic", "e4 d5", None),
        ("Antichess", "e4 d5", None),
        ("Atomic", "Nf3 f6", "Blast"),
        ("Standard", "Nf3 f6", None),
    ]:
        assert named("table.pgn", f'[Variant "{variant}"]\n\n{moves} *\n') == [(None, name)]


def test_a_folder_of_tables_for_both_boards(folder):
    (folder / "names").mkdir()
    (folder / "names/a.tsv").write_text(TABLE, "utf-8")
    (folder / "names/COPYING.txt").write_text("Anyone may copy this, freely.\n")
    tags = '[Variant "FFA"]\n[StartFen4 "4PC"]\n[Opening "King"]\n[Variation "Quiet"]\n'
    (folder / "names/four.pgn4").write_text(f"{tags}\n1. h2-h3\n")
    large = run("format", "--to", "pgn4", stdin=SPANISH).out
    games = large + (folder / "four.pgn4").read_text()
    assert named("names", games) == [("C60", "Ruy López"), (None, "King: Quiet"), (None, None)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (TABLE + "A00\tWrong\t1. e5\n", "table.tsv:5: "),
        ("\n# Club names\n\n" + TABLE + "A00\tWrong\t1. e5\n", "table.tsv:8: "),
        (TABLE + "A00\tShort\n", "table.tsv:5: this row has no moves"),
        (TABLE.replace("\t", ","), "with tabs between them"),
        ("", "names no opening"),
    ],
)
def test_a_faulty_table_is_named_with_its_line(text, said, folder):
    (folder / "table.tsv").write_text(text, "utf-8")
    assert said in run("export", "--openings", "table.tsv", "--columns", "eco", status=2).err


def test_the_usual_table_gives_the_codes_of_pgn_extract():
    program = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
    table = "-e/usr/share/pgn-extract/eco.pgn"
    theirs = subprocess.run([program, "-s", table, "games.pgn"], capture_output=True).stdout
    assert column("eco", "games.pgn")[:2] == column("ECO", stdin=theirs)[:2] == ["C23", "D37"]
