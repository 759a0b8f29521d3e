"""Usage: tidy.py BUILD [FILE...]

Runs clang-tidy on the files, or on every C file, on all cores. A file that several targets compile
is checked once for each instruction set, not once for each target.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CLANG_TIDY = [
    "clang-tidy",
    "--quiet",
    "--extra-arg=-Wno-unknown-warning-option",
    "--extra-arg=-Wno-ignored-optimization-argument",
]
GCC_ONLY = re.compile(r" -mstringop-strategy=\w+")


def write_distinct_commands(build: Path, folder: Path) -> None:
    entries = json.loads(GCC_ONLY.sub("", (build / "compile_commands.json").read_text()))
    distinct = {(entry["file"], "-mavx2" in entry["command"]): entry for entry in entries}
    for entry in distinct.values():  # Clang refuses this option of GCC's.
        entry["command"] = entry["command"].replace(" -mstringop-strategy=libcall", "")
    (folder / "compile_commands.json").write_text(json.dumps(list(distinct.values())))


def every_c_file() -> list[str]:
    command = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "*.c"]
    return subprocess.check_output(command, text=True).splitlines()


def is_clean(file: str, database: str) -> bool:
    done = subprocess.run(
        [*CLANG_TIDY, "-p", database, file], capture_output=True, text=True, check=False
    )
    if done.returncode:
        print(done.stdout or done.stderr, end="", flush=True)
    return done.returncode == 0


def main(build: str, *named: str) -> int:
    files = sorted(named or every_c_file(), key=os.path.getsize, reverse=True)
    jobs = int(os.environ.get("JOBS") or os.cpu_count() or 1)
    with tempfile.TemporaryDirectory() as database, ThreadPoolExecutor(jobs) as pool:
        write_distinct_commands(Path(build), Path(database))
        clean = sum(pool.map(lambda file: is_clean(file, database), files))
    print(f"clang-tidy: {clean} of {len(files)} files are clean")
    return 0 if files and clean == len(files) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
