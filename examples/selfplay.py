"""Plays games against itself, and saves their positions as arrays for training a network.

    python selfplay.py games.npz --games 256 --position 4PC --variant ffa

The file has one row for each position of each game, seen from the seat of the player to move:

    boards   uint8 (rows, 2, width, width)  letters and owners; `planes` makes a network's input
    moves    uint8 (rows, 4)                the move played, as in Batch.moves
    results  int8 (rows,)                   1 if the mover went on to win, -1 if others did, or 0
"""

import argparse
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

import fourfold

Bytes = NDArray[np.uint8]


def planes(boards: Bytes, letters: bytes = b"PNBRQKD") -> NDArray[np.bool_]:
    """One plane for each owner and kind of piece, the mover's first."""
    players = 2 if boards.shape[-1] == 8 else 4
    kinds = boards[:, None, None, 0] == np.frombuffer(letters, np.uint8)[:, None, None]
    owners = boards[:, None, None, 1] == np.arange(1, players + 1)[:, None, None, None]
    stacked: NDArray[np.bool_] = kinds & owners
    return stacked.reshape(len(boards), -1, *boards.shape[2:])


def choose(batch: fourfold.Batch, random: np.random.Generator) -> NDArray[np.int32]:
    """A network goes here. This policy plays at random, with a liking for captures."""
    counts = np.asarray(batch.move_counts)
    goals = np.asarray(batch.moves)[:, : counts.max(), 1]
    owners = np.asarray(batch.boards)[:, 1].reshape(len(batch), -1)
    # A pass has no goal.
    captures = np.take_along_axis(owners, np.where(goals == 255, 0, goals), axis=1) > 1
    scores = 2 * captures + random.gumbel(size=goals.shape)
    scores[np.arange(goals.shape[1]) >= counts[:, None]] = -np.inf
    choices: NDArray[np.int32] = scores.argmax(axis=1).astype(np.int32)
    return choices


def play(batch: fourfold.Batch, seed: int) -> Iterator[tuple[Bytes, Bytes, NDArray[np.int8]]]:
    """Yields each step's rows, once the first game at every index is over.

    To stop at the first games that end would favour short ones.
    """
    random = np.random.default_rng(seed)
    results = np.zeros(np.shape(batch.winners), np.int8)
    playing = np.arange(len(batch))
    steps = []
    while len(playing):
        choices = choose(batch, random)
        # Indexing by an array copies, so these outlast the step.
        boards, turns = np.asarray(batch.boards)[playing], np.asarray(batch.turns)[playing]
        steps.append((playing, turns, boards, np.asarray(batch.moves)[playing, choices[playing]]))
        batch.step(choices)
        winners = np.asarray(batch.winners)[playing]
        results[playing] = np.where(winners, 1, -1) * winners.any(axis=1, keepdims=True)
        playing = playing[np.asarray(batch.endings)[playing] == 0]
    for games, turns, boards, moves in steps:
        yield boards, moves, results[games, turns]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("output")
    parser.add_argument("--games", type=int, default=256)
    parser.add_argument("--position", default="start")
    parser.add_argument("--variant")
    parser.add_argument("--rules")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    try:
        start = options.position, options.variant, options.rules
        batch = fourfold.Batch(options.games, *start, from_mover=True)
    except fourfold.Error as error:
        parser.error(str(error))
    boards, moves, results = map(np.concatenate, zip(*play(batch, options.seed), strict=True))
    np.savez_compressed(options.output, boards=boards, moves=moves, results=results)
    print(
        f"{len(boards)} positions of {len(batch)} games, as planes {planes(boards[:1]).shape[1:]}"
    )


if __name__ == "__main__":
    main()
