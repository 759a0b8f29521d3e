"""A crash here takes pytest down with it, which fails the run."""

import contextlib
import dataclasses
import itertools
import os
import random
import signal
import subprocess
import sys
import threading

import pytest

import fourfold
from fourfold import Batch, Extras, Game, Setup, Tree, _core
from fourfold._scan import Options, Scan

ODD_VALUES = [
    *(None, True, -1, 0, 3, 255, 2**31, 2**70, 1.5, b"e4", b"\xff", object(), Game),
    *("", "\0", "e4\0", "\ud800", "é" * 300, "a1", "n14", "red", "4PC", "{" * 70_000),
    *((), [], {}, (None,) * 4, ("a1",) * 4, (2**64 - 1,) * 4, (-1, 5), ("x", None)),
]
REFUSALS = (TypeError, ValueError, OverflowError, AttributeError, OSError, LookupError)


def refusals(calls):
    count = 0
    for call, arguments, keywords in calls:
        try:
            call(*arguments, **keywords)
        except REFUSALS:
            count += 1
    return count


@pytest.mark.parametrize("start", ["start", "4PC"])
def test_any_arguments_to_a_game(start):
    names = [name for name in dir(Game) if callable(getattr(Game, name)) and name[0] != "_"]
    calls = [
        (getattr(Game(start), name), arguments, {})
        for name in [*names, "__init__", "__setstate__"]
        for count in (1, 2)
        for arguments in itertools.product(ODD_VALUES, repeat=count)
    ]
    assert 0 < refusals(calls) < len(calls)


def first_ply(start):
    game = Game(start)
    game.play(game.legal_moves()[0])
    return Tree(game).root.next


@pytest.mark.parametrize("start", ["start", "4PC"])
@pytest.mark.parametrize(
    "make",
    [Setup, first_ply, lambda start: first_ply(start).tree, lambda start: Batch(4, start)],
    ids=["setup", "node", "tree", "batch"],
)
def test_any_arguments_to_the_other_classes(make, start):
    thing = make(start)
    names = [name for name in dir(thing) if name[0] != "_"]
    calls = [(setattr, (make(start), name, value), {}) for name in names for value in ODD_VALUES]
    calls += [
        (getattr(thing, name), arguments, {})
        for name in names
        if callable(getattr(thing, name))
        for count in (1, 2)
        for arguments in itertools.product(ODD_VALUES, repeat=count)
    ]
    assert 0 < refusals(calls) < len(calls)


def test_any_extras():
    def play(**extras):
        game = Game("4PC", extras=Extras(**extras))
        assert Game.load(game.save()).extras == game.extras

    fields = dataclasses.fields(Extras)
    values = ODD_VALUES + [(value,) * 4 for value in ODD_VALUES]
    calls = [(play, (), {field.name: value}) for field in fields for value in values]
    assert 0 < refusals(calls) < len(calls)


@pytest.mark.filterwarnings("ignore::fourfold.InputWarning")
def test_any_options_to_a_table(pgn4):
    names = ["per", "columns", *Options.__annotations__]
    calls = [(fourfold.read_table, (pgn4,), {n: value}) for n in names for value in ODD_VALUES]
    assert 0 < refusals(calls) < len(calls)


def test_any_arguments_to_the_extension_itself(pgn4):
    choose = random.Random(1).choice
    handles = [Game()._handle, Game("4PC")._handle]
    handles += [Setup("4PC")._handle, Tree()._handle, Batch(2)._handle, first_ply("4PC")._ref]
    handles += [(Tree()._handle, 2**31)]
    handles += [Scan(pgn4, per, None, {}).handle for per in (None, "move")]
    functions = [value for value in vars(_core).values() if callable(value)]
    calls = [
        (function, (first, *(choose(ODD_VALUES) for _ in range(count))), {})
        for function in functions
        for first in handles + ODD_VALUES
        for count in ([0, *[1, 2] * 100] if first in handles else range(3))
    ]
    assert 0 < refusals(calls) < len(calls)


def test_an_unfinished_game_object_is_refused():
    with pytest.raises(AttributeError):
        Game.__new__(Game).play("e4")


def feed_for_ever(pipe, text):
    with contextlib.suppress(BrokenPipeError):
        while True:
            os.write(pipe.fileno(), text)


@pytest.mark.parametrize("input_keeps_coming", [True, False])
@pytest.mark.parametrize("call", ["read_table('-', min_elo=9999)", "list(read('-', min_elo=9999))"])
def test_ctrl_c_stops_a_long_call(pgn, call, input_keeps_coming):
    script = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"from fourfold import *; {call}"
    )
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as child:
        try:
            # More than a pipe holds, so the call is under way when this returns.
            os.write(child.stdin.fileno(), pgn.read_bytes() * 20)
            feeder = threading.Thread(target=feed_for_ever, args=(child.stdin, pgn.read_bytes()))
            if input_keeps_coming:
                feeder.start()
            child.send_signal(signal.SIGINT)
            child.wait(timeout=60)
        finally:
            child.kill()
        if input_keeps_coming:
            feeder.join()
        assert b"KeyboardInterrupt" in child.stderr.read()


def test_a_harmless_signal_does_not_end_the_wait_for_a_pipe():
    reading, writing = os.pipe()
    os.write(writing, b"1. e4 *\n")
    previous = signal.signal(signal.SIGALRM, lambda *_: os.close(writing))
    signal.setitimer(signal.ITIMER_REAL, 0.3)
    try:
        assert [record.plies for record in fourfold.read(f"/dev/fd/{reading}")] == [1]
    finally:
        signal.signal(signal.SIGALRM, previous)
        os.close(reading)


def test_other_threads_run_during_a_read(pgn, tmp_path):
    """The writer is a Python thread, so the read can end only if it has let go of the lock."""
    fifo = tmp_path / "fifo"
    os.mkfifo(fifo)
    writer = threading.Thread(target=fifo.write_bytes, args=(pgn.read_bytes() * 20,))
    writer.start()
    assert fourfold.read_table(fifo).num_rows == 304 * 20
    writer.join()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_fork_can_drop_a_read_that_its_parent_began(pgn):
    batches = fourfold.iter_batches([pgn] * 20, batch_size=1, threads=2)
    next(batches)
    child = os.fork()
    if child == 0:
        try:
            next(batches)
        except RuntimeError:
            del batches
            os._exit(0)
        os._exit(1)
    assert os.waitpid(child, 0)[1] == 0
    assert sum(1 for _ in batches) == 304 * 20 - 1
