"""Referees a game on each board, and the files named, with the installed package."""

import sys
from importlib import metadata, resources

import fourfold

assert fourfold.__version__ == metadata.version("fourfold")
assert resources.files("fourfold").joinpath("py.typed").is_file()

game = fourfold.Game()
for move in ["f3", "e5", "g4", "Qh4#"]:
    game.play(move)
assert (game.status, game.winners) == ("checkmate", ["black"])

game = fourfold.Game("4PC", variant="teams")
game.play("h2-h3")
assert game.turn == "blue"

records = list(fourfold.read(sys.argv[1:]))
assert {record.format for record in records} == {"pgn", "pgn4"}
assert all(record.ok for record in records)
print(len(records), "games accepted")
