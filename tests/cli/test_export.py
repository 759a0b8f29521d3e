"""Rows, read back with real JSON and CSV parsers."""

import csv
import io
import json
import os
from pathlib import Path

import pytest
from running import ROOT, column, rows, run

SHUFFLE = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 "


def table(*arguments, **options):
    text = run("export", "--format", "csv", *arguments, **options).out
    assert text.endswith("\r\n")
    return list(csv.reader(io.StringIO(text, newline=""), strict=True))


def test_the_game_record():
    record = rows("export", "games.pgn")[4]
    text = Path("games.pgn").read_text()
    offset = text.rindex("[Event")
    assert record.pop("tags")["Black"] == "bot-4"
    assert record.pop("position") == {
        "fen": "7k/8/5KQ1/8/8/8/8/8 b - - 1 60",
        "turn": "black",
        "status": "stalemate",
        "winners": [],
        "check": False,
        "claimable": [],
        "halfmove_clock": 1,
        "repetitions": 1,
        "max_repetitions": 1,
        "castling_rights": dict.fromkeys(
            ["white_kingside", "white_queenside", "black_kingside", "black_queenside"], False
        ),
        "en_passant_file": None,
        "fullmove_number": 60,
    }
    assert record == {
        "file": "games.pgn",
        "index": 5,
        "line": text.count("\n", 0, offset) + 1,
        "offset": offset,
        "format": "pgn",
        "variant": "standard",
        "plies": 1,
        "ok": True,
        "errors": [],
        "warnings": [],
    }


def test_a_four_player_record_has_its_own_keys():
    state = rows("export", "four.pgn4")[1]["position"]
    assert state["winners"] == ["red", "yellow"]
    assert state["players"][1] == "resigned"
    assert state["lives"] is None
    assert "castling_rights" not in state


def test_a_rejected_game_is_a_row():
    record = rows("export", "messy.pgn", status=1)[1]
    (error,) = record["errors"]
    assert (record["ok"], record["plies"]) == (False, 2)
    assert (error["code"], error["line"], error["column"]) == ("bad_move", 6, 13)


def test_a_game_that_is_not_judged_keeps_its_tags():
    text = '[Variant "Bughouse"]\n[White "bot-1"]\n\n1. e4 *'
    (record,) = rows("export", stdin=text, status=1)
    assert record["tags"] == {"Variant": "Bughouse", "White": "bot-1"}
    assert (record["position"], record["errors"][0]["code"]) == (None, "unsupported_rule")
    assert column("status", stdin=text, status=1) == [None]


def test_columns_are_flat_and_in_order():
    done = run("export", "games.pgn", "--limit", 1, "--columns", "index,White, status,Red,points")
    assert done.out == '{"index":1,"White":"bot-1","status":"checkmate","Red":null,"points":null}\n'


def test_columns_of_tags_judge_nothing():
    assert run("export", "messy.pgn", "--columns", "index,White").err == ""
    run("export", "messy.pgn", "--columns", "White", "--strict", status=1)


def test_a_mistyped_key_is_pointed_out():
    assert "no key 'staus'" in run("export", "games.pgn", "--columns", "staus").err


def test_the_move_record():
    moves = rows("export", "--per", "move", "games.pgn", "--limit", 1)
    assert moves[0] == {
        "file": "games.pgn",
        "index": 1,
        "ply": 1,
        "player": "white",
        "move": "e4",
        "coordinates": "e2e4",
        "fen": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1",
        "clock": 180000,
        "eval": 20,
        "mate": None,
    }
    assert [(move["move"], move["mate"]) for move in moves[5:]] == [("Nf6", 1), ("Qxf7#", None)]


def test_four_player_moves_have_points_and_actions_have_rows():
    moves = rows("export", "--per", "move", "four.pgn4")
    assert (moves[0]["clock"], moves[1]["clock"]) == (59000, None)
    assert (moves[3]["points"], moves[4]["points"]) == ([0, 0, 0, 0], [1, 0, 0, 0])
    assert [moves[6][key] for key in ("player", "move", "coordinates")] == ["blue", "R", None]


def test_the_state_after_each_move_knows_the_history():
    text = SHUFFLE + "Ng8 5. Nf3 Nf6 6. Ng1 Ng8 7. Nf3 Nf6 8. Ng1 Ng8 9. e4 e5 *"
    assert column("repetitions", "--per", "move", stdin=text)[3::4] == [2, 3, 4, 5]
    statuses = column("status", "--per", "move", stdin=text)
    assert statuses[14:] == ["continue", "fivefold_repetition", "continue", "continue"]


@pytest.mark.parametrize("name", ["games.pgn", "four.pgn4"])
def test_a_column_does_not_depend_on_the_others(name):
    both = rows("export", "--per", "move", name, "--columns", "fen,status")
    assert [row["fen"] for row in both] == column("fen", "--per", "move", name)


def test_history_and_claims_on_request():
    (history,) = column("repetition_history", stdin=SHUFFLE + "*")
    assert [entry["count"] for entry in history] == [2, 2, 2, 2]
    assert column("claimable_by_move", stdin=SHUFFLE + "*") == [
        [{"move": "Ng8", "claimable": ["threefold_repetition"]}]
    ]


def test_main_lines():
    assert column("main_line", "four.pgn4")[1] == ["e2-e4", "R"]
    assert column("main_line_coordinates", stdin="1. e4 (1. d4) e5 *") == [["e2e4", "e7e5"]]


def test_json_is_valid_whatever_the_bytes():
    name = os.fsdecode(b'odd\xff"\x1b.pgn')
    for value in [bytes([byte]) for byte in range(1, 256) if byte not in b'\n\r"\\'] + [
        b"\xed\xa0\x80",
        b"\xc0\xaf",
        b"\xf4\x90\x80\x80",
    ]:
        with open(name, "ab") as file:
            file.write(b'[Event "padding ' + value + b' padding"]\n\n1. e4 *\n\n')
    text = run("export", name).out
    records = [json.loads(line) for line in text.split("\n")[:-1]]
    assert len(records) == 254
    assert records[0]["file"] == 'oddÿ"\x1b.pgn'
    assert "padding € padding" in [record["tags"]["Event"] for record in records]
    assert not [c for c in text if c != "\n" and (c < " " or "\x7f" <= c <= "\x9f")]


def test_csv_joins_lists_and_leaves_null_empty():
    assert table("four.pgn4", "--columns", "GameNr,winners,points,lives,ok") == [
        ["GameNr", "winners", "points", "lives", "ok"],
        ["1", "", "1 0 0 0", "", "true"],
        ["2", "red yellow", "0 0 0 0", "", "true"],
    ]


def test_csv_gives_codes_for_problems_and_json_for_objects():
    header, *lines = table("messy.pgn", "--columns", "errors,tags,warnings,position", status=1)
    records = rows("export", "messy.pgn", status=1)
    assert header == ["errors", "tags", "warnings", "position"]
    assert [line[::2] for line in lines] == [["", ""], ["bad_move", ""], ["", "result_mismatch"]]
    assert [json.loads(line[1]) for line in lines] == [record["tags"] for record in records]
    assert [json.loads(line[3]) for line in lines] == [record["position"] for record in records]


def as_cell(value):
    if isinstance(value, list):
        return " ".join(map(str, value))
    return "" if value is None else str(value)


def test_json_and_csv_agree_on_every_move():
    text = (
        '[White "a \\"long\\" name, which is more than a block of text"]\n\n'
        "1. e4 {[%eval -12.34] [%clk 100:00:00]} -- {[%eval #-3]} 2. Qh5 {[%eval 0] [%clk 0:00:00]}"
        + " Nc6 Nc3 Nb8 Nb1" * 300
        + ' *\n\n[FEN "k7/4P3/8/8/8/8/8/K7 w - - 99 1000000"]\n\n1. e8=Q+ *'
    )
    names = "ply,White,player,move,coordinates,index,clock,eval,mate,points,winners,fen,Nope"
    arguments = ["--per", "move", "--columns", names, "-", "four.pgn4"]
    arguments.append(ROOT / "examples/games/fairy.pgn4")
    records = rows("export", *arguments, stdin=text)
    assert [list(record) for record in records] == [names.split(",")] * len(records)
    assert [(records[i]["eval"], records[i]["mate"]) for i in (0, 1)] == [(-1234, None), (None, -3)]
    assert (records[1]["coordinates"], records[1202]["ply"]) == (None, 1203)
    cells = [[as_cell(value).replace("--", "'--") for value in row.values()] for row in records]
    assert cells == table(*arguments, stdin=text)[1:]


@pytest.mark.parametrize("per", ["game", "move"])
def test_csv_rows_have_one_width_for_both_boards(per):
    assert len({len(line) for line in table("games.pgn", "four.pgn4", "--per", per)}) == 1


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        *((text, "'" + text) for text in ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "-1+2", "=a,b"]),
        *((text, text) for text in ["-", "-12", "+3.5", "1-0", "a=b", "a, b", ""]),
        ('say \\"no\\"', 'say "no"'),
    ],
)
def test_csv_cells_stay_text(value, cell):
    assert table("--columns", "White", stdin=f'[White "{value}"]\n\n*')[1:] == [[cell]]


def test_a_rating_is_a_number_in_a_table():
    values = {"997": 997, "+5": 5, "-12": -12, "1500.6": 1501, "?": None, "": None, "9" * 30: None}
    for name in ["WhiteElo", "GreenRatingDiff"]:
        text = "".join(f'[{name} "{value}"]\n\n1. e4 *\n\n' for value in values)
        for per in ["game", "move"]:
            assert column(name, "--per", per, stdin=text) == list(values.values())
        table = run("export", "--format=csv", "--columns", f"plies,{name}", stdin=text).out
        assert table.split()[1:] == ["1,997", "1,5", "1,-12", "1,1501", "1,", "1,", "1,"]
        assert column("tags", stdin=text) == [{name: value} for value in values]


def test_a_column_for_a_tag_that_no_game_had_says_so():
    games = '[White "a"]\n\n1. e4 *\n\n[WhiteElo "1"]\n\n1. d4 *\n'
    done = run("export", "--columns", "White,WhiteElo,WhiteELO,plies", stdin=games)
    assert done.err.count("no game has") == 1
    assert "no game has the tag WhiteELO" in done.err
    assert run("export", "--format", "csv", stdin=games).err == ""
