"""Writes the games of PGN and PGN4 files as Parquet.

example: python -m fourfold parquet month.pgn.zst --min-elo 2400 -o strong.parquet

The exit status is 1 if a game was rejected or a file is cut off; the rows are still written. It is
2 for wrong usage, or if a file could not be read or written. If no input could be read, OUT is left
as it was.
"""

import argparse
import os
import signal
import sys
import warnings
from typing import Any

from fourfold import _core
from fourfold._errors import Error
from fourfold._inputs import find_paths
from fourfold._outputs import check_apart, check_name, whole_or_absent
from fourfold._tables import TableScan, optional


def byte_range(text: str) -> tuple[int, int]:
    start, end = text.split(":")
    return int(start or 0), int(end or 2**63)


def parse_arguments() -> dict[str, Any]:
    parser = argparse.ArgumentParser(prog="python -m fourfold")
    command = parser.add_subparsers(required=True, metavar="COMMAND").add_parser(
        "parquet",
        help="write games as Parquet",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_argument("inputs", nargs="+", metavar="IN", help="a file, a folder, or -")
    command.add_argument("-o", "--output", required=True, metavar="OUT")
    add = command.add_argument_group("as for `fourfold export`").add_argument
    add("--per", choices=["game", "move"], default="game")
    add("--columns", metavar="A,B,C")
    add("--encoding", metavar="NAME")
    add("--variant", metavar="NAME")
    add("--rules", metavar="TOKENS")
    add("--piece-letters", metavar="KQRBN")
    add("--strict", action="store_true")
    add("--openings", metavar="PATH")
    add("--legal-en-passant", action="store_true")
    add("--threads", type=int, metavar="N")
    add("--range", type=byte_range, metavar="START:END")
    for name, _, value, meaning in _core.conditions():
        how: dict[str, Any] = (
            {"action": "append", "metavar": value} if value else {"action": "store_true"}
        )
        add("--" + name, help=meaning.replace("%", "%%"), **how)
    return vars(parser.parse_args())


def check_output(output: str, files: list[str]) -> None:
    check_name(output, ".parquet .pq")
    if _core.new_compressor(os.fsencode(output)):
        raise Error("bad_argument", f"{output}: Parquet is compressed inside; name it .parquet")
    if os.path.exists(output) and not os.path.isfile(output):
        raise Error("bad_argument", f"{output} is not a regular file")
    check_apart([output], files)


def report(message: object, *_: object) -> None:
    print(f"fourfold: {message}", file=sys.stderr)


def write_parquet(inputs: list[str], output: str, per: Any, columns: Any, **options: Any) -> int:
    parquet = optional("pyarrow.parquet", "arrow")
    files = _core.list_files(*find_paths(inputs))
    check_output(output, files)
    scan = TableScan(inputs, per, columns, options)  # type: ignore[arg-type]
    scan.warn_of_unknown_keys()
    rows = 0
    with (
        whole_or_absent(output) as file,
        parquet.ParquetWriter(file, scan.schema, compression="zstd") as writer,
    ):
        for batch in scan.batches():
            writer.write_batch(batch)
            rows += batch.num_rows
        rejected, left_out, damage = _core.scan_faults(scan.handle)
        for message in (*scan.input_warnings(), *damage):
            report(message)
        unread = len(damage) + len(_core.skipped_files(scan.handle))
        if not rows and unread >= len(files):
            raise OSError(f"no input could be read, so {output} was not written")
    print(f"{rows} rows, {rejected + left_out} games rejected")
    if any(error.code not in ("truncated", "wrong_format") for error in damage):
        return 2
    return 1 if rejected or left_out or damage else 0


def main() -> int:
    arguments = parse_arguments()
    warnings.showwarning = report  # type: ignore[assignment]
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        return write_parquet(**arguments)
    except (Error, OSError, ImportError) as error:
        report(error)
        return 2
    except KeyboardInterrupt:
        return 128 + signal.SIGINT


if __name__ == "__main__":
    sys.exit(main())
