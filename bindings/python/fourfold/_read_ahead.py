"""Ending a stream's reading before the interpreter ends.

After a query with LIMIT has returned, DuckDB goes on taking batches on a thread of pyarrow's.
Python aborts if that thread calls into it during its shutdown.
"""

import atexit
import threading
import time
import weakref
from collections.abc import Iterator
from typing import Any

SECONDS_FOR_A_BATCH = 10
SECONDS_TO_LEAVE_PYTHON = 0.1


class EndsAtExit(Iterator[Any]):
    def __init__(self, batches: Iterator[Any]) -> None:
        self.batches = batches
        self.reading = threading.Lock()
        self.ended = False
        in_use.add(self)

    def __next__(self) -> Any:
        with self.reading:
            if self.ended:
                raise StopIteration
            return next(self.batches)


in_use: weakref.WeakSet[EndsAtExit] = weakref.WeakSet()


@atexit.register
def end_all() -> None:
    streams = list(in_use)
    for stream in streams:
        stream.ended = True
    for stream in streams:
        if stream.reading.acquire(timeout=SECONDS_FOR_A_BATCH):
            stream.reading.release()
    if streams:
        time.sleep(SECONDS_TO_LEAVE_PYTHON)
