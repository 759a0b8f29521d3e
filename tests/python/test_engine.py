"""examples/engine.c, with a Game for its referee."""

import os
import subprocess

import pytest

from fourfold import Game

PLAYERS = {"standard": ["white", "black"], "teams": ["red", "blue", "yellow", "green"]}


@pytest.fixture
def ask():
    """Sends commands that end in `go`, and gives the lines of the answer."""
    pipe = subprocess.PIPE
    with subprocess.Popen([os.environ["ENGINE"]], stdin=pipe, stdout=pipe, text=True) as engine:

        def send(*commands):
            print(*commands, sep="\n", file=engine.stdin, flush=True)
            lines = []
            for line in engine.stdout:
                lines.append(line.strip())
                if line.startswith("bestmove"):
                    return lines
            raise EOFError(lines)

        yield send
    assert engine.returncode == 0


def play(ask, game, seats, seed, nodes, most_steps=1000):
    """The engine has these seats, and muncher the others."""
    start, moves = game.fen, []
    while not game.over and len(moves) < most_steps:
        if game.turn in seats:
            answer = ask(
                f"setoption name UCI_Variant value {game.variant}",
                f"setoption name Rules value {game.rules or '<empty>'}",
                f"position fen {start} moves {' '.join(moves)}",
                f"go nodes {nodes}",
            )
            moves.append(answer[-1].split()[1])
        else:
            moves.append(game.choose_move("muncher", seed=1000 * seed + len(moves)))
        assert moves[-1] in game.legal_moves()
        game.play(moves[-1])
    return game


@pytest.mark.parametrize(("start", "variant"), [("start", "standard"), ("4PC", "teams")])
def test_it_beats_muncher(ask, start, variant):
    wins = 0
    for seed in range(20):
        seats = PLAYERS[variant][seed % 2 :: 2]
        wins += play(ask, Game(start, variant), seats, seed, nodes=3000).winners == seats
    assert wins >= 19


@pytest.mark.parametrize(
    "start",
    [
        ("960:77",),
        ("start", "racingkings"),
        ("4PC", "ffa"),
        ("4PC", "solo"),
        ("4PC", "ffa", "Giveaway"),
        ("2PC",),
        *(("2PC", None, rule) for rule in ("Crazyhouse", "DuckChess", "Spell=1+3", "Setup=9")),
        ("4PC", "teams", "SeirawanSetup AllowPassing"),
    ],
    ids=str,
)
def test_its_moves_are_legal_however_little_it_may_search(ask, start):
    for nodes in (1, 300):
        game = Game(*start)
        assert play(ask, game, [game.turn], 1, nodes, most_steps=60).plies > 4


@pytest.mark.parametrize(
    "variant",
    ["crazyhouse", "atomic", "antichess", "horde", "kingofthehill", "3check"],
)
def test_it_plays_to_win_in_each_variant(ask, variant):
    assert play(ask, Game("start", variant), ["black"], seed=1, nodes=3000).winners == ["black"]


def test_it_finds_a_mate(ask):
    *_, info, best = ask("position fen 7k/8/8/8/8/8/R7/1R2K3 w - - 0 1", "go depth 5")
    assert " score mate 2 " in info
    assert best in ("bestmove a2a7", "bestmove b1b7")


def test_it_reads_the_clock_of_the_player_to_move(ask):
    clocks = "rtime 99999999 btime 99999999 ytime 0 gtime 99999999"
    assert ask("position fen 4PC moves h2h3 b7c7", f"go {clocks}")[-1] != "bestmove 0000"


@pytest.mark.parametrize(
    "limits",
    [
        "wtime 90 movestogo 1",
        "wtime 90 winc 99999999",
        "wtime -5",
        "wtime 0 movetime 99999999",
        "wtime 99999999 movestogo 99999999",
    ],
)
def test_with_no_time_to_spare_it_moves_at_its_first_look_at_the_clock(ask, limits):
    *infos, best = ask("position startpos", f"go nodes 5000 {limits}")
    assert all(int(info.split()[7]) < 64 for info in infos)
    assert best != "bestmove 0000"


def test_with_time_to_spare_it_searches(ask):
    *_, info, _ = ask("position startpos", "go depth 4 wtime 99999999 movestogo 2")
    assert info.startswith("info depth 4 ")


def test_it_has_no_move_after_a_refusal_or_the_end(ask):
    refusal, best = ask("position startpos moves e2e5", "go depth 1")
    assert refusal.startswith("info string e2e5")
    assert best == "bestmove 0000"
    assert ask("position startpos moves f3 e5 g4 Qh4", "go depth 1") == ["bestmove 0000"]
