"""merge writes each game once, and loses nothing of its copies."""

import gzip
import json
import random
import re
from pathlib import Path

import pytest
from running import FOUR, GAMES, MESSY, column, many_games, run

FILES = "abcdefgh"
LONG = [f"{file}{rank}" for ranks in ("36", "45") for file in FILES for rank in ranks]
LONG += ["Nf3", "Nf6", "Nc3", "Nc6", "Be2", "Be7", "Bd2", "Bd7", "Rb1", "Rb8", "Rg1", "Rg8"]


def game(moves=LONG, **tags):
    tags = {"White": "North, Ann", "Black": "South, Bo"} | tags
    head = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{head}\n{' '.join(moves)} {tags.get('Result', '*')}\n\n"


def merged(*games, options=(), status=0):
    return run("merge", *options, stdin="".join(games), status=status).out


def count(*games):
    return len(column("plies", stdin=merged(*games)))


@pytest.mark.parametrize(
    "names",
    [
        ["Müller, Jan", "MUELLER,J.", "Jan Muller", "Muller J", "J. Müller (2400)"],
        ["Ding Wei", "Ding, W", "Wei Ding"],
        ["Ding Wei", "Wei Ding"],
        ["Петров, Иван", "ПЕТРОВ И.", "Иван Петров"],
        ["Ștefănescu, D", "Stefanescu, Dan"],
        ["Van Dam, Jan", "Jan van Dam", "van Dam,J"],
        ["Roy-Petit, Max", "Roy Petit,M", "Max Roy-Petit"],
        ["Dvořák, A", "Dvorak, Anna"],
        ["O'Hara, P", "O\N{RIGHT SINGLE QUOTATION MARK}Hara, Pat"],
    ],
)
def test_spellings_of_one_surname(names):
    assert count(*(game(White=name) for name in names)) == 1


@pytest.mark.parametrize(
    "other",
    [
        game(White="East, Ann"),
        game(White="South, Bo", Black="North, Ann"),
        game(LONG[:39]),
        game([*LONG[:-1], "Rf8"]),
    ],
    ids=range(4),
)
def test_other_games_stay_apart(other):
    assert count(game(), other, game()) == 2


def test_a_shared_first_name_is_not_enough():
    assert count(*(game(White=name) for name in ["Ann North", "Ann East", "Ann West"])) == 3


def test_handles_are_taken_whole():
    assert count(*(game(White=name) for name in ["bot-1", "bot-2", "Fish 15", "Dragon 15"])) == 4


@pytest.mark.parametrize("tag", ["Date", "UTCTime", "Round", "GameNr", "Result"])
def test_short_games_must_agree_in_their_occasion(tag):
    assert count(game(LONG[:6], **{tag: "1-0"}), game(LONG[:6], **{tag: "0-1"})) == 2
    assert count(game(LONG[:6], **{tag: "1-0"}), game(LONG[:6], White="North", **{tag: "1-0"})) == 1


def test_a_beginning_joins_one_game_and_does_not_tie_two_together():
    text = merged(game([*LONG[:40], "{cut}"], PlyCount=40), game([*LONG[:-1], "Rf8"]), game())
    assert column("plies", stdin=text) == [44, 44]
    assert text.count("{cut}") == 1
    assert "PlyCount" not in text


def test_notes_and_variations_are_united():
    first = game(["{intro} a3 $1 {same words} (e4 e5 {one})", *LONG[1:]])
    second = game(["a3 $1 $14 {same\nwords} {more} (d4) ({first} e4 c5 {two})", *LONG[1:]])
    assert (
        "{intro} 1. a3 $1 $14 {same words} {more} ({first} 1. e4 e5 {one} (1... c5 {two})) "
        "(1. d4) 1... a6"
    ) in merged(first, second, options=["--line-width", "0"])


def test_a_variation_at_the_end_does_not_lengthen_the_game():
    text = merged(game(), game([*LONG, "(Rg8 Kf1 {beyond})"]))
    assert column("plies", stdin=text) == [44]
    assert "beyond" in text


def test_tags_are_united():
    first = game(White="North,A", Date="2024.??.??", Round="1", Site="Oslo")
    second = game(Date="2024.03.17", Round="12", Result="1-0", ECO="A00")
    text = merged(first, second)
    wanted = {"White": "North, Ann", "Date": "2024.03.17", "Site": "Oslo", "ECO": "A00"}
    wanted |= {"Round": "1", "Round_2": "12", "Result": "1-0"}
    assert column("tags", stdin=text)[0].items() >= wanted.items()
    assert text.split()[-1] == "1-0"
    assert merged(text, second, first) == text


def test_no_comment_or_value_of_many_copies_is_lost():
    chance = random.Random(3)
    copies = []
    for number in range(200):
        moves = LONG[: chance.randrange(40, 45)]
        moves.insert(chance.randrange(len(moves) + 1), f"{{note{number}.}}")
        copies.append(f"{{above{number}.}}\n" + game(moves, Site=f"site{number}."))
    text = merged(*copies)
    assert column("plies", stdin=text) == [44]
    words = re.compile(r"(?:note|above|site)\d+\.")
    assert sorted(words.findall(text)) == sorted(words.findall("".join(copies)))


def test_without_copies_it_is_format_and_twice_is_once():
    games = many_games(300) + FOUR
    once = run("format", stdin=games).out
    assert run("merge", stdin=games).out == once
    assert run("merge", "--threads", 3, stdin=gzip.compress(games * 3)).out == once


def test_the_report_names_the_copies():
    Path("a.pgn").write_text(game(LONG[:40]) + game(["e4"]))
    Path("b.pgn").write_text("\n" + game(White="NORTH"))
    done = run("merge", "a.pgn", "b.pgn", "--report", "joined.jsonl")
    assert done.err == "3 games read, 1 copies joined, 2 games written\n"
    assert json.loads(Path("joined.jsonl").read_text())["copies"] == [
        {"file": "b.pgn", "line": 2, "plies": 44, "players": ["NORTH", "South, Bo"]},
        {"file": "a.pgn", "line": 1, "plies": 40, "players": ["North, Ann", "South, Bo"]},
    ]


def test_sorting_sees_the_merged_tags():
    games = [game(), game(["e4"], Date="2020.01.01"), game(Date="2019.01.01")]
    assert column("plies", stdin=merged(*games, options=["--sort", "Date"])) == [44, 1]


def test_rejected_games_are_passed_through_or_set_aside():
    kept = run("merge", "--rejects", "bad.pgn", stdin=MESSY + GAMES, status=1).out
    bad = Path("bad.pgn").read_text()
    assert "Nf9" in bad
    assert run("merge", stdin=MESSY + GAMES, status=1).out.replace(bad, "", 1) == kept


def test_a_comment_above_a_rejected_game_is_kept():
    games = [game(), "{above}\n", game(["e5"]), "{below}\n"]
    merged(*games, options=["--rejects", "bad.pgn"], status=1)
    for text in (merged(*games, status=1), Path("bad.pgn").read_text()):
        assert text.endswith("".join(games[1:]) + "\n")


def test_an_oversized_game_is_passed_through_whole():
    huge = game(["e4", *["{" + "x" * 1000 + "}\n"] * 18000])
    assert huge in merged(game(), huge, game(), status=1)


def test_a_temporary_folder_that_cannot_be_used():
    done = run("merge", "games.pgn", "-o", "all.pgn", env={"TMPDIR": "missing"}, status=2)
    assert "TMPDIR" in done.err
    assert not Path("all.pgn").exists()
