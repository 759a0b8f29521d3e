"""Usage: python_loops.py LOOP FILE|POSITION

The same jobs done in two ways, mostly by Fourfold and by python-chess.
Prints the work done and its seconds.
"""

import functools
import itertools
import random
import sys
import time
from collections.abc import Iterator

import chess
import chess.pgn
import numpy
import pyarrow
import pyarrow.parquet

import fourfold

# python-chess is given only the head of the file.
CHESS_GAMES = 1500
GAMES_TO_PLAY = 200
GAMES_AT_ONCE, STEPS = 256, 400
SMALL_CELLS = {ord("/"): ""} | {ord(str(n)): "\0" * n for n in range(1, 9)}
LICHESS_COLUMNS = "Site,UTCDate,WhiteElo,BlackElo,Result,plies,status,ok"


def chess_games(path: str, count: int) -> Iterator[chess.pgn.Game]:
    with open(path, encoding="utf-8", errors="replace") as file:
        yield from itertools.islice(iter(lambda: chess.pgn.read_game(file), None), count)


def chess_read(path: str) -> int:
    return sum(1 for _ in chess_games(path, CHESS_GAMES))


def fourfold_read(path: str) -> int:
    return int(fourfold.read_table(path, threads=1).num_rows)


def fourfold_batches(path: str) -> int:
    """Small batches, so that the smaller file holds many too."""
    return sum(len(batch) for batch in fourfold.iter_batches(path, batch_size=4096, threads=2))


def fourfold_parquet(path: str) -> int:
    games = 0
    for batch in fourfold.iter_batches(path, columns=LICHESS_COLUMNS, threads=1):
        table = pyarrow.Table.from_batches([batch])
        pyarrow.parquet.write_table(table, pyarrow.BufferOutputStream())
        games += batch.num_rows
    return games


def chess_play(games: list[list[str]]) -> int:
    plies = 0
    for moves in games:
        board = chess.Board()
        for move in moves:
            plies += bool(list(board.legal_moves))
            board.push_uci(move)
    return plies


def fourfold_play(games: list[list[str]]) -> int:
    plies = 0
    for moves in games:
        game = fourfold.Game()
        for move in moves:
            plies += bool(game.legal_moves())
            game.play(move)
    return plies


def batch_steps(position: str) -> int:
    """Random play. Each step writes every board and every list of legal moves."""
    batch = fourfold.Batch(GAMES_AT_ONCE, position)
    generator = numpy.random.default_rng(1)
    counts = numpy.asarray(batch.move_counts)
    for _ in range(STEPS):
        batch.step(generator.integers(counts, dtype=numpy.int32))
    return GAMES_AT_ONCE * STEPS


def cells(fen: str) -> bytes:
    """Each square's text, at a fixed width. The FEN is the quickest way to a `Game`'s board."""
    if " " in fen:
        return fen.partition(" ")[0].translate(SMALL_CELLS).encode()
    items = fen.rpartition("-")[2].replace("/", ",").split(",")
    return b"".join(map(large_cells, items))


@functools.cache
def large_cells(item: str) -> bytes:
    return bytes(2 * int(item)) if item.isdigit() else item[:1].encode() + item[-1:].encode()


def game_steps(position: str) -> int:
    """The same with a `Game` for each."""
    games = [fourfold.Game(position) for _ in range(GAMES_AT_ONCE)]
    choose = random.Random(1).choice
    plies = 0
    for _ in range(STEPS):
        boards = numpy.frombuffer(b"".join(cells(game.fen) for game in games), numpy.uint8)
        plies += len(boards.reshape(GAMES_AT_ONCE, -1))
        for index, game in enumerate(games):
            game.play(choose(game.legal_moves()))
            if game.over:
                games[index] = fourfold.Game(position)
    return plies


def main(loop: str, path: str) -> None:
    given: object = path
    if loop.endswith("_play"):
        games = chess_games(path, GAMES_TO_PLAY)
        given = [[move.uci() for move in game.mainline_moves()] for game in games]
    start = time.perf_counter()
    work = globals()[loop](given)
    print(f"{work} in {time.perf_counter() - start} s")


main(*sys.argv[1:])
