"""Files that hold no games, and named encodings."""

import pytest

import fourfold
import fourfold.dask

GAME = '[White "Иванов"]\n\n1. e4 *\n\n'
READERS = [
    lambda path, **options: [game.tags["White"] for game in fourfold.read(path, **options)],
    lambda path, **options: fourfold.read_table(path, columns="White", **options)[
        "White"
    ].to_pylist(),
    lambda path, **options: list(
        fourfold.dask.read(path, columns="White", blocksize=40, **options).compute(
            scheduler="sync"
        )["White"]
    ),
]


@pytest.mark.parametrize("names", READERS)
def test_a_picture_warns_in_a_folder_and_raises_when_named(names, tmp_path):
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(100))
    (tmp_path / "b.pgn").write_bytes(GAME.encode())
    (tmp_path / "c.pgn").symlink_to("b.pgn")
    with pytest.warns(fourfold.InputWarning, match="a.png.*PNG picture"):
        assert names(tmp_path) == ["Иванов"]
    with pytest.raises(fourfold.Error, match="PNG picture") as caught:
        names(tmp_path / "a.png")
    assert caught.value.code == "wrong_format"


@pytest.mark.parametrize("names", READERS)
def test_a_named_encoding(names, tmp_path):
    (tmp_path / "a.pgn").write_bytes(GAME.encode("cp1251") * 5)
    assert names(tmp_path, encoding="windows-1251") == ["Иванов"] * 5
    with pytest.raises(fourfold.Error, match="no encoding"):
        names(tmp_path, encoding="klingon")


def test_text_is_not_decoded_twice(tmp_path):
    (tmp_path / "a.pgn").write_bytes(GAME.encode("cp1251"))
    with open(tmp_path / "a.pgn", "rb") as file:
        assert READERS[0](file, encoding="cp1251") == ["Иванов"]
    with open(tmp_path / "a.pgn", encoding="cp1251") as file, pytest.raises(fourfold.Error):
        READERS[0](file, encoding="cp1251")
