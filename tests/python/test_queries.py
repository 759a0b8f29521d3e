"""Searches against python-chess, typed columns, and batches as a stream for other tools."""

import datetime
import io
import random
import subprocess
import sys

import chess
import chess.pgn
import duckdb
import polars
import pyarrow
import pytest

import fourfold


def values(path, name, per="game", **options):
    return fourfold.read_table(path, per, [name], **options)[name].to_pylist()


@pytest.fixture(scope="module")
def long_games(tmp_path_factory, played):
    path = tmp_path_factory.mktemp("long") / "long.pgn"
    path.write_text("".join(played(seed, plies=300).save() for seed in range(30)))
    with path.open() as file:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
    lines = []
    for game in games:
        board = game.board()
        lines.append([board.copy(stack=False)])
        for move in game.mainline_moves():
            board.push(move)
            lines[-1].append(board.copy(stack=False))
    return path, lines


def material(board):
    letters = sorted(piece.symbol() for piece in board.piece_map().values())
    return sorted("".join(filter(case, letters)).upper() for case in (str.isupper, str.islower))


def test_searches_find_what_python_chess_does(long_games):
    path, lines = long_games
    chance = random.Random(21)
    materials = [list(map(material, line)) for line in lines]
    for _ in range(25):
        board = chance.choice(chance.choice(lines))
        sides = material(board)
        expected = [n for n, line in enumerate(materials, 1) if sides in line]
        assert values(path, "index", material="v".join(sides)) == expected
        placed = chance.sample(list(board.piece_map().items()), 2)
        text = " ".join(piece.symbol() + chess.square_name(square) for square, piece in placed)
        expected = [
            ply
            for line in lines
            for ply, other in enumerate(line)
            if ply and all(other.piece_at(square) == piece for square, piece in placed)
        ]
        assert values(path, "ply", "move", pieces=text, matching_plies=True) == expected


def test_keys_are_equal_where_python_chess_finds_positions_equal(long_games):
    path, lines = long_games
    positions = [board.epd() for line in lines for board in line[1:]]
    keys = values(path, "key", "move")
    assert len(set(zip(keys, positions, strict=True))) == len(set(keys)) == len(set(positions))
    assert values(path, "key", "move", unique_positions=True) == list(dict.fromkeys(keys))
    before = [board.fen() for line in lines for board in line[:-1]]
    assert values(path, "fen_before", "move", legal_en_passant=True) == before
    assert values(path, "fen_before", "move") != before


def test_dates_are_dates():
    days = [datetime.date(1475, 1, 1) + datetime.timedelta(days=97 * n) for n in range(2200)]
    text = "".join(f'[Date "{day:%Y.%m.%d}"]\n\n*\n\n' for day in days) + "1. e4 *\n"
    assert values(io.StringIO(text), "date") == [*days, None]


def test_a_sample_and_a_table_of_openings(pgn, tmp_path, command_line):
    table = tmp_path / "names.tsv"
    table.write_text("eco\tname\tpgn\nA00\tBarnes\t1. f3\n")
    assert values(pgn, "opening", openings=table, limit=1) == ["Barnes"]
    rows = command_line("export", pgn, "--sample", "0.2", "--seed", "3", "--columns", "index")
    assert values(pgn, "index", sample=0.2, seed=3) == [row["index"] for row in rows] != []
    with pytest.raises(fourfold.Error, match="row per move"):
        fourfold.read(pgn, move="e4", matching_plies=True)


def test_duckdb_and_polars_scan_the_batches_as_often_as_they_like(pgn4):
    columns = ["player", "date", "nags", "tags", "time_spent"]
    table = fourfold.read_table(pgn4, "move", columns)
    batches = fourfold.iter_batches(pgn4, "move", columns, batch_size=100)
    for _ in range(2):
        assert duckdb.sql("select count(*) from batches").fetchall() == [(table.num_rows,)]
        assert polars.DataFrame(batches).equals(polars.DataFrame(table))
    assert pyarrow.Table.from_batches(batches) == table


def test_an_open_file_is_scanned_once():
    batches = fourfold.iter_batches(io.StringIO("1. e4 e5 *\n"), "move", ["move"])
    assert duckdb.sql("select move from batches").fetchall() == [("e4",), ("e5",)]
    with pytest.raises(duckdb.Error, match="only once"):
        duckdb.sql("select move from batches").fetchall()
    batches.close()


def test_a_script_ends_cleanly_after_a_query_that_stops_early(pgn):
    script = f"""import duckdb, fourfold
batches = fourfold.iter_batches([{str(pgn)!r}] * 200, "move", ["fen", "moves"], batch_size=8192)
assert len(duckdb.sql("select * from batches limit 1").fetchall()) == 1"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
