"""Help, wrong usage, and the pages that list the options."""

import re

import pytest
from running import ROOT, run
from usage import COMMANDS, options_of


def test_every_command_is_listed():
    assert {"check", "export", "format", "filter", "position", "fen", "perft"} <= set(COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example_and_fits_a_terminal(command):
    text = run(command, "--help").out
    assert re.search(rf"Example:\n  .*fourfold {command}", text)
    assert max(map(len, text.splitlines())) <= 80
    assert run("help", command).out == run(command, "-h").out == text


def test_version_names_the_cpu_path():
    version = run("--version", env={"FOURFOLD_CPU": "portable"}).out
    assert re.fullmatch(r"fourfold \d+\.\d+\.\d+ \(portable\)\n", version)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Usage"),
        ("judge", "no command 'judge'"),
        ("check --fast", "no option --fast"),
        ("check -x", "no option -x"),
        ("check --threads", "--threads needs a value"),
        ("check --stats=1", "--stats takes no value"),
        ("check --threads 0", "from 1 to"),
        ("check --threads 2x", "not '2x'"),
        ("check --variant bughouse", "not 'bughouse'"),
        ("check --piece-letters KD", "--piece-letters"),
        ("export --per ply", "game|move"),
        ("export --columns index,,ok", "no name"),
        ("export --columns ok,ok", "named twice"),
        ("export --columns clock", "row per move"),
        ("filter --tag White", "Result=1-0"),
        ("filter --tag WhiteElo>2000", ">="),
        ("filter --tag Date>=yesterday", "Date>=2024.03.17"),
        ("filter --status won", "not 'won'"),
        ("filter --min-elo -5", "whole number"),
        ("filter --range 9:3", "START:END"),
        ("filter --range 9", "START:END"),
        ("position", "needs a FEN"),
        ("position 7k/8/8/8/8/8/8/K7 w - - 0 1", "needs quotes"),
        ("perft start", "a depth"),
        ("perft start 33", "from 0 to 32"),
    ],
)
def test_wrong_usage_names_its_cause(arguments, cause):
    done = run(*arguments.split(), status=2)
    assert cause in done.err
    assert done.out == ""


def man_page_options(heading):
    """The options that head an entry of that section."""
    text = (ROOT / "cli/fourfold.1.scd").read_text()
    section = re.search(rf"^#+ {heading}\n(.*?)^#", text, re.MULTILINE | re.DOTALL)[1]
    return set(
        re.findall(r"\*--([a-z-]+)\*", " ".join(re.findall(r"^\*-.*", section, re.MULTILINE)))
    )


def test_the_man_page_has_the_options_of_each_command_and_no_others():
    shared = man_page_options("SHARED OPTIONS") | {"help"}
    conditions = man_page_options("CONDITIONS")
    for command in COMMANDS:
        own = options_of(command) - shared - (conditions if "tag" in options_of(command) else set())
        own -= man_page_options("format") if command == "merge" else set()
        assert own == man_page_options(command), command
    assert shared | conditions <= set().union(*map(options_of, COMMANDS))


def test_the_man_page_has_the_same_choices():
    helps = "".join(run(command, "--help").out for command in COMMANDS)
    page = (ROOT / "cli/fourfold.1.scd").read_text()
    choices = r"(--[a-z-]+)\*? (\w+(?:\|\w+)+)"
    assert set(re.findall(choices, page)) == set(re.findall(choices, helps))


def test_help_and_messages_list_what_the_library_has():
    text = " ".join(run("play", "--help").out.split())
    assert "VARIANT is one of: standard, chess960, ffa, solo, teams" in text
    assert "a name: start, 4PC, 4PCo," in text
    assert "zombie: rando, muncher," in text
    assert re.search(r"takes standard, .* or \w+, not", run("check", "--variant=x", status=2).err)


def test_the_manual_has_every_option():
    text = "".join((ROOT / "docs" / page).read_text() for page in ["command-line.md", "matches.md"])
    options = set().union(*(options_of(c) for c in COMMANDS if c not in ("view", "play")))
    assert {option for option in options if f"`--{option}" not in text} == set()
