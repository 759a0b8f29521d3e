"""Conditions, on filter and on the commands that share them."""

from pathlib import Path

import pytest
from running import FOUR, GAMES, MESSY, column, many_games, run

QUEENS_GAMBIT = "rnbqkb1r/ppp2ppp/4pn2/3p4/2PP4/5N2/PP2PPPP/RNBQKB1R w KQkq - 0 1"

# Games 1-5 are those of games.pgn, and 6 and 7 those of four.pgn4.
CASES = [
    (["--tag", "Event=Winter Open"], [1]),
    (["--tag", "Event=Spring Open", "--tag", "White=bot-2"], [3, 5]),
    (["--tag", "BlackElo>=1900"], [1, 2]),
    (["--tag", "BlackElo<=1900"], [1, 5]),
    (["--tag", "Date>=2024"], [2, 3, 5, 7]),
    (["--tag", "Date<=2023"], [1, 4, 6]),
    (["--tag", "Date>=2024.03.17"], [2, 5]),
    (["--tag", "Date>=2023-04-26", "--tag", "Date<=2023.04"], [6]),
    (["--player", "BOT-4"], [5, 6]),
    (["--min-elo", "1700"], [1, 2, 5, 7]),
    (["--max-elo", "1900"], [5, 6]),
    (["--has-variant", "teams"], [7]),
    (["--has-variant", "standard"], [1, 2, 3, 4, 5]),
    (["--has-rule", "enpassant"], [6, 7]),
    (["--has-rule", "PromoteTo"], [6]),
    (["--has-rule", "Dead"], []),
    (["--status", "checkmate"], [1, 4]),
    (["--status", "resignation"], [7]),
    (["--min-plies", "8"], [2, 3]),
    (["--min-plies", "2", "--max-plies", "5"], [6, 7]),
    (["--position", QUEENS_GAMBIT], [2, 3]),
    (["--position", "start"], [1, 2, 3, 4]),
    (["--position", "4PC"], [6, 7]),
    (["--dedupe"], [1, 2, 3, 5, 6, 7]),
    (["--valid"], [1, 2, 3, 4, 5, 6, 7]),
    (["--status", "checkmate", "--min-elo", "1"], [1]),
]


@pytest.mark.parametrize(("conditions", "chosen"), CASES)
def test_a_condition_and_its_inverse(conditions, chosen):
    others = [index for index in range(1, 8) if index not in chosen]
    assert column("index", *conditions, stdin=GAMES + FOUR) == chosen
    assert column("index", *conditions, "--invert", stdin=GAMES + FOUR) == others
    for command in ["filter", "format"]:
        written = run(command, *conditions, stdin=GAMES + FOUR).stdout
        assert column("plies", stdin=written) == column("plies", *conditions, stdin=GAMES + FOUR)


def test_a_position_in_a_variation_is_not_reached():
    assert (
        column("index", "--position", QUEENS_GAMBIT, stdin="1. e4 (1. d4 Nf6 2. c4 e6 3. Nf3 d5)")
        == []
    )


def test_a_bad_position_is_rejected():
    assert "[bad_position]" in run("filter", "--position", "8/8 w", status=1).err


@pytest.mark.parametrize("text", [GAMES + FOUR, GAMES.replace(b"\n", b"\r\n")])
def test_games_are_written_as_they_stood(text):
    assert run("filter", stdin=text).stdout == text


def test_only_the_encoding_changes():
    text = '[White "Équipe"]\n\n1.e4  {très}  *\n\n'
    assert run("filter", "--tag", "White=Équipe", stdin=text.encode("cp1252")).out == text


def test_conditions_on_tags_judge_nothing():
    done = run("filter", "--tag", "White=bot-2", "messy.pgn")
    assert ("Nf9" in done.out, done.err) == (True, "")


def test_tags_are_tested_before_moves_are_read():
    assert run("filter", "--tag", "White=bot-1", "--valid", "messy.pgn").err == ""


@pytest.mark.parametrize("command", ["filter", "export", "format"])
@pytest.mark.parametrize("condition", ["--valid", "--dedupe", "--max-plies=0 --invert"])
def test_a_rejected_game_is_reported_and_not_written(command, condition):
    done = run(command, *condition.split(), stdin=MESSY, status=1)
    assert "[bad_move]" in done.err
    assert done.out.count("bot-2") == 1


def test_limit_counts_chosen_games_across_files():
    assert column("index", "--limit", 3, "--status=checkmate", "games.pgn", "games.pgn") == [
        1,
        4,
        1,
    ]
    assert column("index", "--limit", 0, "games.pgn") == []


def test_nothing_after_the_limit_is_reported():
    assert run("check", "--limit", 1, "messy.pgn", "absent.pgn").err == ""


def test_dedupe_works_across_files_and_loses_no_distinct_game():
    Path("many.pgn").write_bytes(many_games(20000))
    assert run("filter", "--dedupe", "many.pgn", "many.pgn").stdout == many_games(20000)


def test_dedupe_tells_players_starts_and_moves_apart():
    games = [
        '[White "ab"]\n[Black "c"]\n\n1. e4 *',
        '[White "a"]\n[Black "bc"]\n\n1. e4 *',
        '[White "c"]\n[Black "ab"]\n\n1. e4 *',
        '[White "ab"]\n[Black "c"]\n\n1. e4 e5 *',
        '[White "ab"]\n[Black "c"]\n[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n\n1. e4 *',
        '[Black "c"]\n[White "ab"]\n[Round "2"]\n\n1. e2e4 {again} (1. d4) *',
    ]
    assert column("index", "--dedupe", stdin="\n\n".join(games)) == [1, 2, 3, 4, 5]
