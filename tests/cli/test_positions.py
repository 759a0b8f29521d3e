"""position, perft and fen."""

import gzip

import pytest
from running import START, rows, run

FEN4 = run("fen", stdin="4PC").out.strip()
FIFTEEN_LINES = FEN4.replace("-0-x", "-0-\nx").replace("/", "/\n")


def state(*arguments):
    (row,) = rows("position", "--json", *arguments)
    return row


def test_moves_are_sorted_and_paired_with_their_notation():
    found = state("start", "e4", "d5")
    assert found["moves"] == sorted(found["moves"])
    assert dict(zip(found["moves"], found["notation"], strict=True))["e4d5"] == "exd5"
    assert found["en_passant_file"] == 3


def test_actions():
    found = state("start", "e4", "resign:white")
    assert (found["status"], found["winners"], found["moves"]) == ("resignation", ["black"], [])
    assert state("start", "e4", "resign", "undo", "undo")["fen"] == START


def test_history_and_claims():
    found = state("start", *["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"])
    assert found["claimable"] == []
    assert found["claimable_by_move"] == [{"move": "Ng8", "claimable": ["threefold_repetition"]}]
    assert [entry["count"] for entry in found["repetition_history"]] == [2, 2, 2, 2]


def test_the_twelve_extras():
    block = (
        "{'royal':('g1','','',''),'lives':(1,2,3,4),'resigned':(false,true,false,false),"
        "'zombieImmune':(false,true,false,false),'zombieType':('','muncher','',''),"
        "'uniquify':18446744073709551615}"
    )
    extras = state(FEN4.replace("-0-x", f"-0-{block}-x"), "e2e4", "--rules=EnPassant 4-check")[
        "extras"
    ]
    assert extras == {
        "royal": ["g1", "a7", "g14", "n8"],
        "lives": [1, 2, 3, 4],
        "resigned": [False, True, False, False],
        "flagged": [False] * 4,
        "stalemated": [False] * 4,
        "gameOver": "",
        "zombieImmune": [False, True, False, False],
        "zombieType": ["", "muncher", "", ""],
        "enPassant": [{"target": "e3", "pawn": "e4"}, None, None, None],
        "pawnsBaseRank": 2,
        "uniquify": "18446744073709551615",
        "std2pc": False,
    }


def test_a_seed_decides_what_a_zombie_does():
    zombie = FEN4.replace("-0-x", "-0-{'resigned':(true,false,false,false)}-x")
    fens = [state(zombie, "zombie", "--seed", seed)["fen"] for seed in [1, 2, 3, 4, 5, 1]]
    assert fens[0] == fens[-1]
    assert len(set(fens)) > 1


def test_fen_styles():
    assert " KQkq e3 " in state("start", "e4")["fen"]
    assert " KQkq - " in state("start", "e4", "--legal-en-passant")["fen"]
    assert " HAha " in run("fen", "--shredder", stdin="960:518").out


def test_a_refused_step_is_named_and_nothing_is_printed():
    done = run("position", "start", "e4", "Ke7", status=1)
    assert done.out == ""
    assert done.err.startswith("step 2: error: ")
    assert done.err.endswith("[illegal_move]\n")


def test_the_board_and_state_for_people():
    text = run("position", "start", "f3", "e5", "g4", "Qh4").out
    assert "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3" in text
    assert "checkmate" in text
    assert "\033" not in text


def test_perft():
    assert run("perft", "start", 0).out == "1\n"
    *branches, total = run("perft", "start", 3, "--divide", "--threads", 2).out.splitlines()
    assert (total, branches[0], len(branches)) == ("8902", "a2a3: 380", 20)
    assert sum(int(branch.split()[1]) for branch in branches) == 8902
    assert run("perft", "4PC", 3, "--variant", "teams", "--hash", 1, "--no-bulk").out == "7800\n"
    assert "[bad_position]" in run("perft", "8/8/8/8/8/8/8/8 w - - 0 1", 1, status=1).err


SAVED = f"{START}\n\n{FIFTEEN_LINES}\n  \n{FEN4} \n{FIFTEEN_LINES}\n{START}"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_position_files_as_people_save_them(line_end, encoding):
    done = run("fen", stdin=SAVED.replace("\n", line_end).encode(encoding))
    assert done.out.splitlines() == [START, FEN4, FEN4, FEN4, START]


def test_windows_1252_and_compression():
    closed = FEN4.replace("-0-x", "-0-{'gameOver':'Équipe – 1'}-x")
    assert run("fen", stdin=gzip.compress(closed.encode("cp1252"))).out == closed + "\n"


def test_a_bad_position_costs_itself_alone():
    cut = FIFTEEN_LINES[: FIFTEEN_LINES.index("bR")]
    wrong = FIFTEEN_LINES.replace("bQ,bP,10", "bQ,bP,?")
    done = run("fen", stdin=f"{cut}{FEN4}\n{cut}{START}\n{wrong}\n{START}\n", status=1)
    assert done.out.splitlines() == [FEN4, START, START]
    assert len(done.err.splitlines()) == 3
    assert done.err.splitlines()[2].startswith("-:18:7: error: ")


def test_a_fen_must_be_legal_and_a_fen4_need_not_be():
    assert "[bad_position]" in run("fen", stdin="8/8/8/8/8/8/8/8 w - - 0 1", status=1).err
    empty = "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-" + "/".join(["14"] * 14)
    assert run("fen", stdin=empty).out == empty + "\n"


@pytest.mark.parametrize(("size", "status"), [(65536, 0), (65537, 1), (5_000_000, 1)])
def test_the_limit_on_a_position(size, status):
    frame = FEN4.replace("-0-x", "-0-{'note':'@'}-x")
    text = frame.replace("@", "a" * (size - len(frame) + 1))
    done = run("fen", stdin=f"{text}\r\n{START}\n", status=status)
    assert done.out.splitlines() == [text, START][status:]
    assert ("[limit]" in done.err) == bool(status)


def test_conversion():
    assert (
        run("fen", "--to", "fen", stdin=run("fen", "--to", "fen4", stdin=START).out).out
        == START + "\n"
    )
    assert run("fen", "--to", "fen", stdin="4PC", status=1).err.startswith("-:1:1: error: ")


def test_seen_by_shows_one_players_side_of_the_fog():
    steps = ("position", "2PC", "h5h7", "--rules", "FogOfWar")
    seen = state(*steps[1:], "--seen-by", "black")
    assert {piece["owner"] for piece in seen["pieces"]} == {"yellow"}
    assert len(seen["hidden"]) == 32
    assert "rP" not in run(*steps, "--seen-by", "black").out
    assert "white and black" in run(*steps, "--seen-by", "pink", status=2).err
