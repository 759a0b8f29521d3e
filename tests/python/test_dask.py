import gzip
import io
import itertools
import os
import signal
import subprocess
import zipfile

import dask.dataframe
import pandas
import pyarrow
import pyarrow.parquet
import pytest
from distributed import Client, LocalCluster

import fourfold
import fourfold.dask

BLOCKSIZE = 8000


@pytest.fixture(scope="module")
def files(pgn, pgn4, tmp_path_factory):
    compressed = tmp_path_factory.mktemp("dask") / "two.pgn.gz"
    compressed.write_bytes(gzip.compress(pgn.read_bytes()))
    return [pgn, compressed, pgn4]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
        local_directory=tmp_path_factory.mktemp("workers"),
    )
    with cluster, Client(cluster) as client:
        client.wait_for_workers(2)
        yield client


def rows(frame):
    return pyarrow.Table.from_pandas(frame, preserve_index=False).to_pylist()


def test_plain_files_are_split_and_compressed_ones_are_not(files):
    counts = [fourfold.dask.read(file, blocksize=BLOCKSIZE).npartitions for file in files[:2]]
    assert counts == [-(-files[0].stat().st_size // BLOCKSIZE), 1]


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"per": "move"},
        {"columns": ["index", "line", "offset", "tags", "points", "warnings", "ok"]},
        {"columns": ["WhiteElo"], "min_elo": 2200},
    ],
)
def test_the_rows_are_those_of_one_process(client, files, arguments):
    frame = fourfold.dask.read(files, blocksize=BLOCKSIZE, **arguments)
    computed = frame.compute()
    assert rows(computed) == fourfold.read_table(files, **arguments).to_pylist()
    assert list(computed.dtypes) == list(frame.dtypes)


@pytest.fixture(scope="module")
def framed(pgn, pgn4, tmp_path_factory):
    """Frames that end inside games, one of them holding a single byte."""
    text = pgn.read_bytes() + pgn4.read_bytes()
    cuts = [0, 7000, 7001, *range(9000, len(text), 9973), len(text)]
    path = tmp_path_factory.mktemp("frames") / "month.pgn.zst"
    path.write_bytes(
        b"".join(
            subprocess.check_output(["pzstd", "-qc"], input=text[start:end])
            for start, end in itertools.pairwise(cuts)
        )
    )
    return path


@pytest.mark.parametrize("columns", [None, ["offset", "WhiteElo"], ["WhiteElo", "main_line"]])
@pytest.mark.filterwarnings("ignore::fourfold.InputWarning")
def test_frames_are_shared_between_the_workers(client, framed, columns):
    frame = fourfold.dask.read(framed, columns=columns, blocksize=1500)
    assert frame.npartitions == -(-framed.stat().st_size // 1500) > 10
    assert rows(frame.compute()) == fourfold.read_table(framed, columns=columns).to_pylist()


def test_a_cut_off_file_of_frames(client, framed, tmp_path):
    cut = tmp_path / "cut.pgn.zst"
    cut.write_bytes(framed.read_bytes()[:20000])
    with pytest.warns(fourfold.InputWarning):
        wanted = fourfold.read_table(cut, on_damage="warn").to_pylist()
    assert rows(fourfold.dask.read(cut, blocksize=3000, on_damage="warn").compute()) == wanted
    with pytest.raises(fourfold.Error, match="cut off"):
        fourfold.dask.read(cut, blocksize=3000).compute()


def test_fsspec_paths(client, files, framed, tmp_path):
    local = [*files, framed]
    with zipfile.ZipFile(tmp_path / "store.zip", "w") as store:
        for number, file in enumerate(local):
            store.write(file, f"games/{number}")
        store.writestr("games/.hidden", "1. e4 *")
    columns = ["index", "line", "offset", "plies", "ok"]
    wanted = fourfold.read_table(local, columns=columns).to_pylist()
    inside = f"::file://{tmp_path}/store.zip"
    for url in (f"zip://games{inside}", f"zip://games/?{inside}", [f"file://{f}" for f in local]):
        frame = fourfold.dask.read(url, columns=columns, blocksize=2 * BLOCKSIZE)
        assert frame.npartitions > 2 * len(local)
        assert rows(frame.compute()) == wanted
    with pytest.raises(FileNotFoundError):
        fourfold.dask.read(f"zip://missing{inside}")


def test_it_is_an_ordinary_dataframe(client, files, tmp_path):
    frame = fourfold.dask.read(files, blocksize=BLOCKSIZE)
    assert len(frame) == 628
    assert frame.ok.value_counts().compute().to_dict() == {True: 622, False: 6}
    frame.to_parquet(tmp_path, write_index=False)
    assert pyarrow.parquet.read_table(tmp_path).num_rows == 628


@pytest.mark.parametrize("columns", [None, ["tags", "WhiteElo", "main_line", "ok"]])
def test_its_parquet_can_be_read_back(client, files, tmp_path, columns):
    frame = fourfold.dask.read(files, columns=columns, blocksize=10 * BLOCKSIZE)
    frame[frame.ok].to_parquet(tmp_path)
    expected = fourfold.read_table(files, columns=columns, valid=True).to_pylist()
    assert len(pandas.read_parquet(tmp_path)) == len(expected)
    assert len(dask.dataframe.read_parquet(tmp_path).compute()) == len(expected)
    assert rows(pandas.read_parquet(tmp_path, dtype_backend="pyarrow")) == expected
    assert (
        rows(dask.dataframe.read_parquet(tmp_path, dtype_backend="pyarrow").compute()) == expected
    )


def test_many_parts_give_few_warnings(pgn):
    frame = fourfold.dask.read([pgn] * 3, columns=["plies", "Whte"], blocksize=BLOCKSIZE)
    with pytest.warns(fourfold.InputWarning) as caught:
        frame.compute(scheduler="sync")
    messages = [str(warning.message) for warning in caught]
    assert len(messages) == 2
    assert any("no game has the tag Whte" in message for message in messages)
    assert any("were rejected" in message for message in messages)


def test_an_open_file_is_refused():
    with pytest.raises(fourfold.Error, match="open file"):
        fourfold.dask.read(io.StringIO("1. e4 *"))


def test_the_rows_are_the_same_when_a_worker_is_killed(client, files, tmp_path):
    marker = tmp_path / "killed"

    def die_once_midway(part, partition_info=None):
        if partition_info["number"] == 5 and not marker.exists():
            marker.write_text(str(os.getpid()))
            os.kill(os.getpid(), signal.SIGKILL)
        return part

    workers = set(client.run(os.getpid).values())
    frame = fourfold.dask.read(files, blocksize=BLOCKSIZE)
    computed = frame.map_partitions(die_once_midway, meta=frame).compute()
    assert len(workers) == 2
    assert int(marker.read_text()) in workers
    assert rows(computed) == fourfold.read_table(files).to_pylist()


@pytest.mark.parametrize("option", [{"dedupe": True}, {"limit": 0}, {"range": (0, 10)}])
def test_conditions_that_span_parts_are_refused(files, option):
    with pytest.raises(fourfold.Error, match=next(iter(option))):
        fourfold.dask.read(files, **option)
