"""Conditions, on filter and on the commands that share them."""

import re
from pathlib import Path

import pytest
from running import FOUR, GAMES, MESSY, column, many_games, run

QUEENS_GAMBIT = "rnbqkb1r/ppp2ppp/4pn2/3p4/2PP4/5N2/PP2PPPP/RNBQKB1R w KQkq - 0 1"

# Games 1-5 are those of games.pgn, and 6 and 7 those of four.pgn4.
CASES = [
    (["--tag", "Event=Winter Open"], [1]),
    (["--tag", "Event=Spring Open", "--tag", "White=bot-2"], [3, 5]),
    (["--tag", "White=bot-2", "--tag", "Event=Spring Open", "--tag", "White=bot-3"], [2, 3, 5]),
    (["--tag", " Event = Winter Open "], [1]),
    (["--tag", "BlackElo >= 1900"], [1, 2]),
    (["--tag", "Date=2024"], [2, 3, 5, 7]),
    (["--tag", "Date=2023-04"], [6]),
    (["--tag", "Date=2023", "--tag", "Date>=2024", "--tag", "Date=2024"], [2, 3, 5, 7]),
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
        '[Black "c"]\n[White "ab"]\n[Event "again"]\n\n1. e2e4 *',
    ]
    assert column("index", "--dedupe", stdin="\n\n".join(games)) == [1, 2, 3, 4, 5]


def kept(*games):
    return column("index", "--dedupe", stdin="\n\n".join(games))


def test_dedupe_keeps_each_set_of_notes_once():
    notes = [
        "1. e4 {a b} e5 *",
        "1. e4 e5 {a b} *",
        "{a b} 1. e4 e5 *",
        "1. e4 {ab} e5 *",
        "1. e4! e5 *",
        "1. e4? e5 *",
        "1. e4 (1. d4) e5 *",
        "1. e4 ({a} 1. d4) e5 *",
        "1. e4 (1. d4 {a}) e5 *",
        "1. e4 (1. d4 d5) e5 *",
        "1. e4 (1. d4) e5 (1... d5) *",
        "1. e4 e5 (1... d5) *",
    ]
    notes = [f'[Event "?"]\n\n{text}' for text in notes]
    bare, all_notes = '[Event "?"]\n\n1. e4 e5 *', list(range(1, len(notes) + 1))
    assert kept(*notes, bare, *notes) == all_notes
    assert kept(bare, *notes, bare, *notes) == [*all_notes, len(notes) + 1]
    assert kept("1. e4 {a b} e5 $1 *", "1. e2e4 { a\nb } e5! *") == [1]


def test_dedupe_tells_results_apart_by_tag_or_token():
    games = ["1. e4 1-0", "1. e4 0-1", "1. e4 *", '[Result "+/-"]\n\n1. e4 *']
    assert kept(*games, '[Result "1-0"]\n\n1. e4 1-0', '[Result "*"]\n\n1. e4 *') == [1, 2, 3, 4]


@pytest.mark.parametrize("tag", ["Date", "UTCTime", "Round", "GameNr"])
@pytest.mark.parametrize(("plies", "chosen"), [(39, [1, 2]), (40, [1])])
def test_short_games_are_copies_only_on_the_same_occasion(tag, plies, chosen):
    pawns = [f"{file}{rank}" for ranks in ("36", "45") for file in "abcdefgh" for rank in ranks]
    moves = " ".join([*pawns, "Ra2", "Ra7", "Rhh2", "Rhh7", "Ke2", "Ke7", "Qe1", "Qe8"][:plies])
    assert kept(*(f'[{tag} "{value}"]\n\n1. {moves} *' for value in "121")) == chosen


def test_a_formatted_game_is_a_copy():
    text = GAMES + FOUR + many_games(50) + b"1. c4 {" + b"long " * 40 + b"} 1-0\n\n"
    both = text + run("format", stdin=text).stdout
    assert column("index", "--dedupe", stdin=both) == column("index", "--dedupe", stdin=text)


@pytest.mark.parametrize(
    ("condition", "matching", "others"),
    [
        ("TimeControl>=180", ["180+0", "1800", "40/7200:3600", "*180"], ["60+180", "-", "?"]),
        ("TimeControl<=900", ["10.5+0.1", "15 min. + 10 s. per move"], ["16 minutes", "1/86400"]),
        ("TimeControl=180", ["180"], ["180+2"]),
        ("ECO>=B20", ["B20", "B20a", "C00"], ["B2", "B19", "?"]),
        ("ECO<=B99", ["A00", "B9", "B99"], ["C00", "?", ""]),
        ("Date=2025", ["2025.??.??", "2025.12.31", "2025"], ["2024.12.31", "????.??.??"]),
        ("Date=2025.03", ["2025.03.??", "2025-03-01"], ["2025.??.??", "2025.04.01"]),
        ("Date=2025.??.??", ["2025.??.??"], ["2025.03.01"]),
        ("Round=1.1", ["1.1", "1.1 "], ["1.10", "1"]),
        ("Round>=9", ["9", "10"], ["8", "?"]),
        ("WhiteRatingDiff=5", ["+5", "5"], ["-5"]),
    ],
)
def test_how_a_tag_is_compared(condition, matching, others):
    name = re.match(r"\w+", condition)[0]
    text = "".join(f'[{name} "{value}"]\n\n1. e4 *\n\n' for value in matching + others)
    assert column("tags", "--tag", condition, stdin=text) == [{name: each} for each in matching]


def test_a_four_player_time_control_is_in_minutes():
    values = ["1+15D", "2 | 10", "3+0", "4 min"]
    text = "".join(f'[Variant "FFA"]\n[TimeControl "{each}"]\n\n1. h2-h3\n\n' for each in values)
    assert column("index", "--tag", "TimeControl>=180", stdin=text) == [3, 4]


@pytest.mark.parametrize(
    ("conditions", "missing"),
    [
        ("--tag result=1-0 --tag result=0-1", ["result"]),
        ("--tag Event=none --tag Result=1-0 --tag Elo>=1", ["Elo"]),
        ("--tag Result=none", []),
        ("--min-elo 1 --max-elo 2", ["WhiteElo, RedElo or the like"]),
    ],
)
def test_a_condition_on_a_tag_that_no_game_had_says_so(conditions, missing):
    done = run("filter", *conditions.split(), stdin='[Event "a"]\n[Result "*"]\n\n1. e4 *')
    assert re.findall("no game has the tag (.*)", done.err) == missing


@pytest.mark.parametrize(("text", "chosen"), [("иванов", [1]), ("éMILE z", [2]), ("ÉZ", [])])
def test_a_player_is_found_in_any_case_of_any_script(text, chosen):
    games = '[White "Пётр Иванов"]\n\n1. e4 *\n\n[Black "Émile Z"]\n\n1. e4 *'
    assert column("index", "--player", text, stdin=games) == chosen
