"""Playing as a person does, through a pseudo-terminal."""

import os
import signal
import termios

import pytest

THREE_ZOMBIES = ("4PC", "--seat", "all=muncher", "--seat", "red=human", "--seed", "3")


def test_plays_a_game_to_its_end(terminal, record):
    game = terminal()
    for move in ("f3", "e7e5", "g4"):
        game.type(move + "\r")
    shown = game.type("Qh4\r")
    assert "Checkmate: Black wins" in shown
    assert shown.endswith("Game over> ")
    assert "Saved as mate.pgn" in game.type("save mate.pgn\r")
    game.type("quit\r", then="\n")
    assert game.finish() == 0
    assert record("mate.pgn")["tags"]["Result"] == "0-1"


def test_one_person_plays_three_zombies_and_the_king_walks_on(terminal, record):
    game = terminal(*THREE_ZOMBIES)
    shown = game.type("h2-h3\r")
    assert all(f"{colour} plays " in shown for colour in ("Blue", "Yellow", "Green"))
    assert "Red plays K" in game.type("resign\r", then="Game over> ")
    game.type("\x04", then="Saved as game-1.pgn4")
    assert game.finish() == 0
    saved = record("game-1.pgn4")
    assert saved["position"]["status"] != "continue"
    assert saved["tags"]["Blue"] == "muncher"


def test_a_mistyped_move_gets_its_reason_and_the_nearest_moves(terminal):
    game = terminal()
    shown = game.type("Nf4\r")
    assert "knight" in shown
    assert "Nearest legal moves: Nf3" in shown
    assert "Did you mean: undo" in game.type("udno\r")
    assert game.type("Nf3\r").endswith("Black> ")


def test_tab_completes_moves_words_and_files(terminal, folder):
    game = terminal()
    listed = game.type("N\t", then="White> N")
    assert listed.split()[1:-2] == ["Na3", "Nc3", "Nf3", "Nh3"]
    assert "[N]" in game.type("f\t\r")
    assert "[n]" in game.type("b8c\t\r")
    assert "Saved as" in game.type("sav\t opening.pgn\r")
    assert "White to move" in game.type("load ope\t\r")
    assert [path.name for path in folder.iterdir()] == ["opening.pgn"]


def test_completes_a_greek_piece(terminal, run):
    fen = run("fen", typed="chaturaji\n").stdout.strip().replace("rP,rP,rP,rP", "rδ,3")
    game = terminal(fen)
    assert game.type("δd5-d\t\r").endswith("Blue> ")


def test_lines_can_be_edited_and_recalled(terminal):
    game = terminal()
    assert game.type("f3\x01N\r").endswith("Black> ")
    game.type("undo\r")
    assert "[N]" in game.type("\x1b[A\x1b[A\r")


def test_control_c_saves_and_gives_the_terminal_back(terminal, record, folder):
    (folder / "game-1.pgn").write_text("kept")
    game = terminal()
    game.type("e4\r")
    game.type("e\x03", then="Saved as game-2.pgn")
    assert game.finish() == 128 + signal.SIGINT
    assert termios.tcgetattr(game.descriptor)[3] & termios.ECHO
    assert record("game-2.pgn")["plies"] == 1
    assert (folder / "game-1.pgn").read_text() == "kept"


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM])
def test_a_signal_saves(terminal, record, number):
    game = terminal("-o", "out.pgn")
    game.type("e4\r")
    os.kill(game.pid, number)
    assert game.finish() == 128 + number
    assert record("out.pgn")["plies"] == 1


@pytest.mark.parametrize(("answer", "files"), [("", ["game-1.pgn"]), ("n", [])])
def test_quit_offers_a_save(terminal, folder, answer, files):
    game = terminal()
    game.type("e4\r")
    game.type("quit\r", then=r"\[Y/n\] ")
    game.type(answer + "\r", then="\n")
    assert game.finish() == 0
    assert [path.name for path in folder.iterdir()] == files


def test_save_asks_before_replacing_another_file(terminal, folder):
    (folder / "notes.pgn").write_text("kept")
    game = terminal()
    game.type("save notes.pgn\r", then=r"\[y/N\] ")
    game.type("\r")
    assert (folder / "notes.pgn").read_text() == "kept"


def test_colour_on_a_terminal_unless_it_is_declined(terminal):
    assert "\x1b[38;5;" in terminal(NO_COLOR="").opening
    assert "\x1b[38;5;" not in terminal().opening
