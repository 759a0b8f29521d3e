"""Fourfold referees chess for two players and for four.

`Game` plays a game. `read` yields the games of PGN and PGN4 files, and `read_table` and
`iter_batches` turn them into Arrow data. `fourfold.dask.read` does so on a cluster.
`format` and `merge` write games again. `Batch` steps many games at once, for training.
"""

from fourfold._batch import Batch
from fourfold._core import version as __version__
from fourfold._errors import Error, InputWarning
from fourfold._extras import Extras
from fourfold._game import Clocks, Game, Winnable
from fourfold._records import Record, read
from fourfold._rewrite import format as format  # not in __all__, where it would hide the builtin
from fourfold._rewrite import merge
from fourfold._setup import Piece, Setup
from fourfold._tables import iter_batches, read_table
from fourfold._tree import Arrow, Mark, Node, Tree
from fourfold._view import View

__all__ = [
    "Arrow",
    "Batch",
    "Clocks",
    "Error",
    "Extras",
    "Game",
    "InputWarning",
    "Mark",
    "Node",
    "Piece",
    "Record",
    "Setup",
    "Tree",
    "View",
    "Winnable",
    "__version__",
    "iter_batches",
    "merge",
    "read",
    "read_table",
]
