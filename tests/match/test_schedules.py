"""Who plays whom, from where, and how it is scored."""

import gzip
from collections import Counter
from pathlib import Path

import pytest
from matches import OUTPUT, match, mock, refused, sent, standing, values
from running import column, run, terminal

BOTS = ["--bot", "muncher", "--bot", "rando"]
FOUR_BOTS = [*BOTS, "--bot", "pusher", "--bot", "checker"]
COLOURS = ["Red", "Blue", "Yellow", "Green"]


def seatings(games, seats):
    return ["".join(game[seat][0] for seat in seats) for game in games]


@pytest.mark.parametrize(
    ("options", "seats", "expected"),
    [
        ([*BOTS, "--games", 3], ["White", "Black"], "mr rm mr"),
        ([*BOTS, "--position", "2PC"], ["Red", "Yellow"], "mr rm"),
        ([*BOTS, "--variant", "teams"], COLOURS, "mrmr rmrm"),
        ([*BOTS, "--variant", "teams", "--rules", "Teammate=1"], COLOURS, "mmrr rrmm"),
        ([*BOTS, "--position", "4PC"], COLOURS, "mmrr rmmr rrmm mrrm"),
        ([*FOUR_BOTS, "--variant", "ffa"], COLOURS, "mrpc cmrp pcmr rpcm"),
        ([*FOUR_BOTS, "--gauntlet"], ["White", "Black"], "mr rm mp pm mc cm"),
        (FOUR_BOTS, ["White", "Black"], "mr rm mp pm mc cm rp pr rc cr pc cp"),
    ],
)
def test_the_seats_rotate(options, seats, expected):
    assert seatings(match(*options, "--max-plies", 4).games, seats) == expected.split()


def test_the_standings_agree_with_the_games():
    done = match(*BOTS, "--variant", "ffa", "--games", 9)
    outcomes = Counter()
    for game, points in zip(done.games, column("points", OUTPUT), strict=True):
        scores = {"muncher": [], "rando": []}
        for seat, score in zip(COLOURS, points, strict=True):
            scores[game[seat]].append(score)
        outcomes.update((a > b) - (a < b) for a in scores["muncher"] for b in scores["rando"])
    row = standing(done.out, "muncher")
    assert [row["won"], row["drawn"], row["lost"]] == [outcomes[1], outcomes[0], outcomes[-1]]
    assert "9 of 9 games, 2 whole rotations" in done.out


def test_games_at_once_are_the_same_games():
    def play(concurrency):
        players = [*mock(name="A", seed=1), *mock(name="B"), "--bot", "rando", "--nodes", 1]
        done = match(*players, "--games", 18, "--random-plies", 4, "--concurrency", concurrency)
        lines = dict(zip(values("Round", done.games), column("main_line", OUTPUT), strict=True))
        OUTPUT.unlink()
        return lines, done.out

    lines, table = play(1)
    assert play(4) == (lines, table)
    assert lines["1.1"][:4] == lines["3.2"][:4] != lines["4.1"][:4]


def test_a_seat_is_no_advantage_to_an_engine_against_itself():
    done = match(*2 * mock(), "--nodes", 1, "--variant", "ffa", "--random-plies", 4, "--games", 8)
    assert standing(done.out, "Mock")["elo"] == standing(done.out, "Mock #2")["elo"] == 0


def test_games_that_repeat_prove_nothing():
    engines = [*mock(name="A", score=700), *mock(score=-700), "--nodes", 1, "--resign", "600,1"]
    done = match(*engines, "--sprt", "0,100")
    assert "undecided" in done.out
    assert f"left out of Elo: {len(done.games) // 2 - 1}." in done.out
    OUTPUT.unlink()
    done = match(*engines, "--sprt", "0,100", "--random-plies", 2)
    assert "H1 accepted" in done.out
    assert "left out" not in done.out


@pytest.mark.parametrize(
    ("players", "verdict"), [(BOTS, "H1 accepted"), (BOTS[2:] + BOTS[:2], "H0 accepted")]
)
def test_the_sprt_stops_early_and_stays_decided(players, verdict):
    options = [*players, "--variant", "ffa", "--max-plies", 120, "--sprt", "0,50"]
    done = match(*options, "--concurrency", 2)
    assert verdict in done.out
    assert 8 < len(done.games) < 400
    assert match(*options).out == done.out


BOOKS = {
    "fen": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n4k3/4p3/8/8/8/8/8/4K3 b - - 3 9\n",
    "epd": '\ufeff4k3/8/8/8/8/8/4P3/4K3 w - - id "a";\r\n\r\n4k3/4p3/8/8/8/8/8/4K3 b - - bm e5;',
}


@pytest.mark.parametrize("kind", BOOKS)
def test_a_book_of_positions(kind):
    Path("book.gz").write_bytes(gzip.compress(BOOKS[kind].encode()))
    starts = values("FEN", match(*BOTS, "--openings", "book.gz", "--games", 5).games)
    assert [fen[:7] for fen in starts] == 2 * ["4k3/8/8"] + 2 * ["4k3/4p3"] + ["4k3/8/8"]


def test_a_book_of_games():
    Path("book").write_text("1. e4 {x} e5 (1... c5) 2. Nf3 *\n\n1. d4 1-0\n")
    options = ["--openings", "book", "--opening-plies", 2, "--max-plies", 3, "--log", "log"]
    match(*2 * mock(), "--nodes", 1, *options)
    assert sent("position")[:3] == 2 * ["startpos moves e2e4 e7e5"] + ["startpos moves d2d4"]
    assert OUTPUT.read_text().count("1. e4 {book} 1... e5 {book} 2.") == 2


def test_a_book_of_four_player_games_gives_the_variant():
    Path("book").write_text('[Variant "Teams"]\n[StartFen4 "4PCo"]\n\n1. h2-h3 .. b7-c7 .. R\n')
    done = match(*2 * mock(), "--nodes", 1, "--openings", "book", "--log", "log")
    assert values("StartFen4", done.games) == ["4PCo", "4PCo"]
    assert values("Variant", done.games) == ["Teams", "Teams"]
    assert sent("position")[0].endswith(" moves h2h3 b7c7")


def test_chess960_draws_its_starts_by_lot():
    starts = values("FEN", match(*BOTS, "--variant", "chess960", "--games", 8).games)
    assert starts[::2] == starts[1::2]
    assert len(set(starts)) == 4


def test_shuffling_takes_each_opening_once():
    Path("book").write_text("".join(f"1. {file}3 *\n\n" for file in "abcdefgh"))
    match(*BOTS, "--openings", "book", "--shuffle", "--max-plies", 2)
    files = [line[0][0] for line in column("main_line", OUTPUT)[::2]]
    assert files != sorted(files) == list("abcdefgh")


@pytest.mark.parametrize(
    ("book", "cause"),
    [
        ("1. e4 *\n\n1. e5 *\n", "book:3:4: error"),
        ("1. f3 e5 2. g4 Qh4# 0-1\n", "opening 1: the game is over; try --opening-plies"),
        ("start\n4PC\n", "opening 2 is FFA, but the match is Standard"),
        ("", "holds no game"),
    ],
)
def test_a_bad_book_is_refused(book, cause):
    Path("book").write_text(book)
    assert cause in refused(*BOTS, "--openings", "book", status=1)


@pytest.mark.parametrize("variant", ["standard", "teams"])
@pytest.mark.parametrize(
    ("scores", "rule", "results", "plies"),
    [
        (["cp 700", "mate -5"], "--resign=600,3", ["1-0", "0-1"], "6"),
        (["cp 700", "cp 0"], "--resign=600,3", 2 * ["1/2-1/2"], "14"),
        (["cp 700", "cp 700"], "--resign=600,3", 2 * ["1/2-1/2"], "14"),
        (["cp 5", "cp -10"], "--draw=10,2,9", 2 * ["1/2-1/2"], "9"),
        (["cp 5", "cp -11"], "--draw=10,2,9", 2 * ["1/2-1/2"], "14"),
    ],
)
def test_adjudication_needs_both_engines(variant, scores, rule, results, plies):
    engines = [*mock(score=scores[0]), *mock(score=scores[1]), "--nodes", 1]
    done = match(*engines, rule, "--max-plies", 14, "--variant", variant)
    assert values("Result", done.games) == results
    assert values("PlyCount", done.games) == [plies, plies]
    assert done.games[0]["Termination"].startswith("adjudication: ")


def test_no_two_players_have_one_name():
    players = [word for name in ["a #2", "a", "a"] for word in ["--bot", "rando", "--name", name]]
    assert set(values("White", match(*players, "--max-plies", 1).games)) == {"a", "a #2", "a #3"}


def test_draws_are_claimed_for_the_players():
    match(*BOTS, "--position", "k7/r7/8/8/8/8/7R/7K w - - 98 80")
    assert column("status", OUTPUT) == 2 * ["fifty_move_rule"]


def test_without_a_file_the_games_go_to_standard_output():
    done = run("match", *BOTS)
    assert len(column("ok", stdin=done.out)) == 2
    assert standing(done.err, "rando")["games"] == 2


def test_a_terminal_has_a_live_table():
    options = [*2 * mock(delay=100), "--nodes", 1, "--max-plies", 6, "-o", OUTPUT]
    with terminal("match", *options) as (_, read):
        frames = read(60).split("\x1b[J")
    assert "0 of 2 games" in frames[0]
    assert "1 of 2 games" in frames[1]
    assert "2 of 2 games" in frames[-1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--bot rando", "two players or more"),
        ("--bot rando --bot genius", "takes rando, muncher"),
        ("--bot rando --engine x", "engines need a limit"),
        ("--bot rando --engine 'x", "a quote is not closed"),
        ("--bot rando --option Hash=1", "must follow the --engine"),
        ("--engine x --dialect y", "takes uci, titan"),
        ("--engine x --limit 5", "takes nodes=N"),
        ("--bot rando --bot rando --sprt 5,0", "two rising Elo figures"),
        ("--bot rando --bot rando --bot rando --sprt 0,5", "two players, and no more"),
        ("--bot rando --bot rando --resign 600", "centipawns, moves"),
        ("--bot rando --bot rando --resign 600,3 --variant ffa", "two sides"),
        ("--bot rando --bot rando --time-control fast", "is no time control"),
        ("--bot rando --bot rando --time-control 9 --movetime 9", "not both"),
    ],
)
def test_wrong_usage_names_its_cause(options, cause):
    assert cause in refused(*options.split())
