"""Conditions on positions and moves, patterns, samples, and choosing among a game's plies."""

import os
import shutil
import subprocess

import pytest
from running import column, many_games, rows, run

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
GAMES = f"""[Event "rooks"]
[SetUp "1"]
[FEN "r3k3/p7/8/8/8/8/n7/R3K3 w - - 0 1"]

1. Rxa2 Kd7 2. Rxa7+ Rxa7 *

[Event "knighted"]
[SetUp "1"]
[FEN "7k/P7/8/8/8/8/7p/K7 w - - 0 1"]

1. a8=N h1=Q+ *

[Event "repeated"]
[Site "Örebro"]

{SHUFFLE * 2} e4 *

[Event "slow"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1"]

1. Qa2 Kf8 *

[Event "aside"]
[Site "Oslo"]

1. e4 (1. Nf3 Nf6) 1... d5 2. exd5 *
"""


def events(*conditions):
    return column("Event", *conditions, stdin=GAMES)


@pytest.mark.parametrize(
    ("conditions", "chosen"),
    [
        (["--material", "KRP*vKRP*"], "rooks"),
        (["--material", "KRPvKR"], "rooks"),
        (["--material", "RP*vRP*"], "rooks"),
        (["--material", "KRPvR"], ""),
        (["--material", "KRP+vKRP+"], ""),
        (["--material", "KvKQ"], "slow"),
        (["--material", "KN v KQ"], "knighted"),
        (["--material", "KQR+B+N+P*vKQRRBBNNPPPPPPP"], "aside"),
        (["--material", "KRvKR", "--material", "KRvK"], "rooks"),
        (["--material", "KRPvKR", "--from-ply", "2"], "rooks"),
        (["--material", "KRPvKR", "--from-ply", "3"], ""),
        (["--material", "KRvK", "--to-ply", "3"], ""),
        (["--material", "KvKvK"], ""),
        (["--pieces", "Nf3 nf6"], "repeated"),
        (["--pieces", "Nf3, pd5"], ""),
        (["--pieces", "na2"], "rooks"),
        (["--pieces", "Ke1", "--invert"], "knighted"),
        (["--move", "=[NBR]"], "knighted"),
        (["--move", "^n"], ""),
        (["--move", "^e4$", "--to-ply", "1"], "aside"),
        (["--claimable", "any"], "repeated"),
        (["--claimable", "fifty_move_rule"], ""),
        (["--tag", "Site= =Oslo"], ""),
        (["--tag", "Site!=Oslo"], "rooks knighted repeated slow"),
        (["--tag", "Event != rooks", "--tag", "Event!=slow", "--has-tag", "FEN"], "knighted"),
        (["--tag", "Site~^ö.e"], "repeated"),
        (["--tag", "Event~^(R|s)", "--tag", "Event~o"], "rooks slow"),
    ],
)
def test_a_condition(conditions, chosen):
    assert events(*conditions) == chosen.split()


def test_not_equal_reads_dates_as_equal_does():
    assert column("index", "games.pgn", "--tag", "Date!=2024") == [1, 4]


@pytest.mark.parametrize(("rules", "chosen"), [("EnPassant", [1]), ("Giveaway", [])])
def test_only_a_royal_king_is_taken_for_granted(rules, chosen):
    game = f'[Variant "FFA"]\n[StartFen4 "2PC"]\n[RuleVariants "{rules}"]\n\n1. h5-h7\n'
    assert column("index", "--material", "QRRBBNNP+vQRRBBNNP+", stdin=game) == chosen
    assert column("index", "--material", "KQRRBBNNP+vKQRRBBNNP+", stdin=game) == [1]


def test_four_players():
    def numbers(*conditions):
        return column("GameNr", "four.pgn4", *conditions)

    whole = "KQRRBBNNPPPPPPPP"
    assert numbers("--pieces", "rQm7 gPl8") == numbers("--move", r"x.*\+") == ["1"]
    assert numbers("--material", f"{whole[:-1]}v{whole}v{whole}v{whole}") == ["1"]
    assert numbers("--material", f"{whole}v{whole}") == numbers("--pieces", "Pe4") == []
    shuffle = "e1f3 a5c6 e14f12 n5l6 f3e1 c6a5 f12e14 l6n5 " * 2
    game = f'[Variant "FFA"]\n[StartFen4 "4PC"]\n\n1. {shuffle}'
    assert column("plies", "--claimable", "threefold_repetition", stdin=game) == [16]


def test_a_game_that_goes_wrong_after_a_match_is_still_rejected():
    done = run("filter", "--pieces", "Pe4", stdin="1. e4 e5 2. Ke3 *\n", status=1)
    assert (done.out, "illegal_move" in done.err) == ("", True)


def test_the_fifty_move_rule():
    game = '[FEN "4k3/8/8/8/8/8/P7/Q3K3 w - - 98 80"]\n\n80. Qb1 Kf8 81. a3 *\n'
    conditions = ["--per", "move", "--claimable", "fifty_move_rule", "--matching-plies"]
    assert column("move", *conditions, stdin=game) == ["Kf8"]


@pytest.mark.parametrize(
    ("theirs", "criteria", "ours"),
    [
        ("--underpromotion", "", ["--move", "=[NBR]"]),
        ("--repetition", "", ["--claimable", "threefold_repetition"]),
        ("-zcriteria", "0 rp* rp*\n", ["--material", "KRP*vKRP*"]),
        ("-tcriteria", 'FENPattern "*/*/*/???P*/*/*/*/*"\n', ["--pieces", "Pd5"]),
    ],
)
def test_pgn_extract_finds_the_same_games(theirs, criteria, ours, folder):
    (folder / "criteria").write_text(criteria)
    program = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
    found = subprocess.run([program, "-s", theirs], input=GAMES.encode(), capture_output=True)
    assert column("Event", stdin=found.stdout) == events(*ours) != []


@pytest.mark.parametrize("form", ["jsonl", "csv"])
def test_chosen_plies_are_the_rows_that_they_were(form):
    def lines(*conditions):
        columns = ["--columns", "Event,ply,fen_before,fen,repetitions"]
        done = run("export", "--per", "move", "--format", form, *columns, *conditions, stdin=GAMES)
        return done.out.splitlines()[form == "csv" :]

    every = lines()
    assert lines("--material", "KRP*vKRP*", "--matching-plies") == every[:3]
    assert lines("--material", "KRP*vKRP*", "--move", "x", "--matching-plies") == every[:3:2]
    assert lines("--from-ply", "5", "--to-ply", "6") == every[10:12]


@pytest.mark.parametrize("shown", ["key", "fen_before"])
def test_each_position_once(shown):
    def positions(*options):
        arguments = ["--per", "move", "--legal-en-passant", *options]
        values = column(shown, *arguments, stdin=GAMES * 3, env={"FOURFOLD_CHUNK_BYTES": "100"})
        return [value.rsplit(" ", 2)[0] for value in values]

    assert positions("--unique-positions", "--threads", "4") == list(dict.fromkeys(positions()))


def test_a_sample_depends_on_the_games_and_the_seed_alone():
    games = many_games(2000)

    def sample(*options, stdin=games):
        return column("index", "--sample", *options, stdin=stdin)

    chosen = sample("0.25", "--threads", "1")
    assert 420 < len(chosen) < 580
    assert sample("0.25", "--threads", "4", stdin=games.replace(b"\n", b"\r\n")) == chosen
    assert sorted(chosen + sample("0.25", "--invert")) == sample("1") == list(range(1, 2001))
    assert 80 < len(set(chosen) & set(sample("0.25", "--seed", "7"))) < 170
    assert sample("0") == []


@pytest.mark.parametrize(
    ("option", "value", "place"),
    [
        ("material", "KRxvK", 3),
        ("material", "KR", 3),
        ("material", "KvP**", 5),
        ("material", "KvKvKvKvK", 8),
        ("pieces", "Nd5 xd6", 5),
        ("pieces", "Nd9", 2),
        ("pieces", "Nd5 pd5", 6),
        ("pieces", "rNh7 Nd5", 6),
        ("move", "(N", 1),
        ("tag", "Évent~[a", 7),
        ("tag", "=1-0", 1),
        ("tag", "Result==1-0", 7),
        ("tag", "WhiteElo=>2400", 9),
        ("has-tag", "Site=x", 5),
    ],
)
def test_a_malformed_condition_gets_its_place_and_an_example(option, value, place):
    said = run("filter", f"--{option}", value, status=2).err
    assert f"at character {place} of '{value}'; for example" in said


@pytest.mark.parametrize(
    "arguments",
    [
        "filter --move e4 --matching-plies",
        "export --per move --matching-plies",
        "export --unique-positions",
        "filter --to-ply 9",
        "export --per move --from-ply 9 --to-ply 8",
        "filter --sample 10",
        "filter --sample nan",
        "filter --claimable draw",
    ],
)
def test_a_choice_that_means_nothing_is_wrong_usage(arguments):
    assert run(*arguments.split(), status=2).err.startswith("fourfold: error: --")


def test_a_rejected_game_keeps_its_rows_in_the_window():
    arguments = ["--per", "move", "--columns", "move", "--from-ply", "2"]
    assert rows("export", *arguments, stdin="1. e4 e5 2. Ke3 *\n", status=1) == [{"move": "e5"}]
