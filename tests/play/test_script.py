"""Playing from a pipe, and with no person at all."""

import pytest

SHUFFLE = "Nf3\nNf6\nNg1\nNg8\n"


@pytest.mark.parametrize(
    "start", [["start"], ["960:7"], ["4PC"], ["4PC", "--variant", "teams"], ["2PC"], ["chaturaji"]]
)
def test_zombies_alone_write_a_whole_game_by_their_seed(run, record, folder, start):
    def played(seed):
        return run("play", *start, "--seat", "all=muncher", "--seed", seed).stdout

    (folder / "game").write_text(played("1"))
    assert record("game")["position"]["status"] != "continue"
    assert played("1") == (folder / "game").read_text() != played("2")


@pytest.mark.parametrize(
    "variant",
    ["crazyhouse", "atomic", "antichess", "horde", "racingkings", "kingofthehill", "3check"],
)
def test_a_searching_zombie_plays_for_the_variants_own_win(run, record, folder, variant):
    seats = ["--seat", "white=comfuter", "--seat", "black=patzer"]
    (folder / "game").write_text(run("play", "--variant", variant, *seats, "--seed", "3").stdout)
    assert (record("game")["variant"], record("game")["position"]["winners"]) == (
        variant,
        ["white"],
    )


def test_undo_goes_back_past_the_replies(run, record):
    as_blue = ("play", "4PC", "--seat", "all=pusher", "--seat", "blue=human", "--seed", "1")
    assert "nothing to undo" in run(*as_blue, "-o", "a", typed="undo\n").stderr
    assert record("a")["plies"] == 1
    assert run(*as_blue, "-o", "b", typed="b11-c11\nb4-c4\nundo\n").returncode == 0
    assert record("b")["plies"] == 5


def test_a_loaded_game_keeps_its_history_and_tags(run, record, folder):
    run("play", typed=SHUFFLE + "save half.pgn\n")
    half = folder / "half.pgn"
    half.write_text(half.read_text().replace('[White "?"]', '[White "bot-1"]'))
    for arguments, first in ((["--load", "half.pgn"], ""), ([], "load half.pgn\n")):
        assert (
            run("play", *arguments, "-o", "end", typed=first + SHUFFLE + "claim\n").returncode == 0
        )
        assert record("end")["position"]["status"] == "threefold_repetition"
        assert record("end")["tags"]["White"] == "bot-1"
    assert record(half)["plies"] == 4


def test_actions_are_saved(run, record):
    run("play", "2PC", "-o", "out", typed="h5-h7\nresign white\n")
    assert record("out")["position"]["winners"] == ["yellow"]


def test_lists_the_moves_of_one_piece(run):
    assert run("play", typed="moves g1\r\n").stdout.endswith("Nf3  Nh3\n")


def test_refused_lines_change_nothing_and_show_in_the_status(run, record, folder):
    (folder / "bad.pgn").write_text("1. e5 *\n")
    lines = ["e4", "e4", "claim", "resign green", "load bad.pgn", "load none", "\x1b[2J", "e5"]
    result = run("play", typed="\n".join(lines))
    assert result.returncode == 1
    assert "bad.pgn:1:4: error:" in result.stderr
    assert "\x1b" not in result.stdout + result.stderr
    assert record("game-1.pgn")["plies"] == 2


def test_leaves_no_file_when_nothing_was_played(run, folder):
    assert run("play", typed="help\nboard\nturn\nfen\n").returncode == 0
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        (["--seat", "blue=muncher"], 2, "white and black"),
        (["--seat", "black=nibbler"], 2, "nibbler"),
        (["--seat", "black"], 2, "COLOUR=TYPE"),
        (["-o", "missing/game.pgn"], 2, "missing/game.pgn"),
        (["8/8/8/8/8/8/8/8 w - - 0 1"], 1, "bad_position"),
    ],
)
def test_refuses_to_start(run, arguments, status, reason):
    result = run("play", *arguments)
    assert (result.returncode, result.stdout) == (status, "")
    assert reason in result.stderr


def test_saving_over_a_loaded_file_loses_nothing(run, folder):
    path = folder / "g.pgn"
    path.write_text('[Black "bot-2"]\n\n1. e4 {best} (1. d4 $1) e5 1-0\n')
    formatted = run("format", "g.pgn").stdout
    done = run("play", "--load", "g.pgn", "--seat", "black=rando", typed="save g.pgn\n")
    assert done.returncode == 0
    assert path.read_text() == formatted


@pytest.mark.parametrize(
    "rules", ["Crazyhouse AllowPassing", "SeirawanSetup DuckChess", "Setup=5 Spell=1+3"]
)
def test_zombies_play_drops_ducks_and_spells_to_the_end(run, record, folder, rules):
    seats = ["--seat", "all=muncher", "--seat", "white=comfuter", "--seed", "2"]
    (folder / "game").write_text(run("play", "2PC", "--rules", rules, *seats).stdout, "utf-8")
    assert record("game")["position"]["status"] != "continue"
    assert record("game")["warnings"] == []


def test_a_turn_is_typed_step_by_step(run, record):
    start = ["2PC", "--rules", "Spell=1+3 DuckChess", "--seat", "black=rando", "-o", "out"]
    done = run("play", *start, typed="help\nfreeze@j10\ng5-g7\nmoves g9\nduck@g9\n")
    assert (done.returncode, record("out")["plies"]) == (0, 2)
    assert "freeze@g8" in done.stdout
    assert "White to move the duck" in done.stdout
    assert "Θ-g9\n" in done.stdout


def test_the_fog_hides_the_board_and_the_zombies_moves(run):
    seats = ("--seat", "all=pusher", "--seat", "red=human", "--seed", "1", "-o", "game")
    shown = run("play", "4PC", "--rules", "FogOfWar", *seats, typed="d2d3\nfen\nturn\n").stdout
    assert "Blue moves" in shown
    assert "rK" in shown
    assert not any(secret in shown for secret in ("plays", "bK", "yK", "gK"))
