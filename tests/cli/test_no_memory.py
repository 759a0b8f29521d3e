"""Fails each allocation of a whole run in turn: the result is whole, or there is none.

Zip files are left out, since libarchive ends the program when its own memory runs out.
"""

import gzip
import itertools
import lzma
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from running import FOUR, GAMES, MESSY, PROGRAM, START

LIBRARY = os.environ.get("FAIL_ALLOCATION_LIBRARY")
ENVIRONMENT = {**os.environ, "LD_PRELOAD": LIBRARY, "FOURFOLD_CHUNK_BYTES": "300"}
pytestmark = pytest.mark.skipif(not LIBRARY, reason="ctest names the library to preload")


def make_inputs():
    Path("folder/inner").mkdir(parents=True)
    Path("folder/a.gz").write_bytes(gzip.compress(GAMES))
    Path("folder/inner/b.xz").write_bytes(lzma.compress(FOUR))
    Path("folder/wide.pgn").write_bytes(b"\xff\xfe" + MESSY.decode().encode("utf-16-le"))
    Path("names.tsv").write_text("eco\tname\tpgn\nB00\tKing's Pawn\t1. e4\n")
    Path("positions").write_text(f"{START}\n4PC\n")


def attempt(command, failing):
    shutil.rmtree("out", ignore_errors=True)
    Path("out").mkdir()
    done = subprocess.run(
        [PROGRAM, *command.split()],
        capture_output=True,
        timeout=60,
        env={**ENVIRONMENT, "FAIL_ALLOCATION": str(failing)},
    )
    files = {path.name: path.read_bytes() for path in Path("out").iterdir()}
    return done.returncode, done.stdout, files, done.stderr.decode()


@pytest.mark.parametrize(
    "command",
    [
        "check --stats --threads 1 folder -o out/report",
        "format --threads 1 folder -o out/clean.zst --rejects out/bad.gz",
        "filter --threads 1 --dedupe --position start --tag White=bot-1 folder games.pgn -o out/a",
        "format --threads 3 folder -o out/clean",
        "filter --threads 1 --range 300:900 games.pgn -o out/some",
        "export --threads 1 --per move --columns White,fen,status folder -o out/moves",
        "export --threads 1 --format csv --columns position,repetition_history folder -o out/games",
        "filter --threads 1 --material KvKQ --pieces Kf6 --has-tag FEN games.pgn -o out/a",
        "export --threads 1 --per move --unique-positions --openings names.tsv games.pgn -o out/a"
        " --columns fen_before,opening,comment,nags",
        "fen positions -o out/clean",
        "view games.pgn -o out/page.html",
    ],
)
def test_a_run_is_whole_or_leaves_nothing(command):
    make_inputs()
    whole = attempt(command, 0)
    assert whole[0] < 2 and whole[2]
    refusals = 0
    for failing in itertools.count(1):
        Path("allocation-failed").unlink(missing_ok=True)
        status, _, files, said = outcome = attempt(command, failing)
        if not Path("allocation-failed").exists():
            break
        if outcome[:3] != whole[:3]:
            # iconv does not say why it fails, so its file counts as one that cannot be read.
            is_named = "wide.pgn: error: cannot be read" in said
            assert status == 2, f"allocation {failing}: {said}"
            assert is_named or ("memory" in said and not files), f"allocation {failing}: {said}"
            refusals += 1
    assert refusals > 5
