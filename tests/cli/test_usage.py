"""Help, wrong usage, and the pages that list the options."""

import re
import subprocess

import pytest
from running import PROGRAM, ROOT, run

COMMANDS = re.findall(r"^  ([a-z]+)  ", run("--help").out, re.MULTILINE)


def options_of(command):
    return set(re.findall(r"^  (?:-., )?--([a-z-]+)", run(command, "--help").out, re.MULTILINE))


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
        ("check --variant atomic", "not 'atomic'"),
        ("check --piece-letters KD", "--piece-letters"),
        ("export --per ply", "game|move"),
        ("export --columns index,,ok", "no name"),
        ("export --columns ok,ok", "named twice"),
        ("export --columns clock", "row per move"),
        ("filter --tag White", "NAME=VALUE"),
        ("filter --tag White!=x", "--invert"),
        ("filter --tag WhiteElo>2000", "NAME>=VALUE"),
        ("filter --tag Date>=yesterday", "a date such as"),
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


@pytest.mark.parametrize(
    ("page", "spelling"),
    [
        ("cli/fourfold.1.scd", "--{}"),
        ("cli/completions/_fourfold", "--{}"),
        ("cli/completions/fourfold.fish", "-l {}"),
    ],
)
def test_pages_have_every_option(page, spelling):
    text = (ROOT / page).read_text()
    options = set().union(*map(options_of, COMMANDS))
    assert {o for o in options if not re.search(spelling.format(o) + r"(?![a-z-])", text)} == set()


def test_the_manual_has_every_option():
    text = (ROOT / "docs/command-line.md").read_text()
    options = set().union(*(options_of(c) for c in COMMANDS if c not in ("view", "play")))
    assert {option for option in options if f"`--{option}" not in text} == set()


def complete(*words):
    script = (
        'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _fourfold; echo ${COMPREPLY[*]}'
    )
    arguments = ["bash", "-c", script, ROOT / "cli/completions/fourfold.bash", PROGRAM, *words]
    return set(subprocess.check_output(arguments, text=True).split())


@pytest.mark.parametrize("command", COMMANDS)
def test_bash_completes_the_options(command):
    assert complete(command, "--") == {"--" + option for option in options_of(command)}


def test_bash_completes_commands_and_values():
    assert complete("f") == {"fen", "filter", "format"}
    assert complete("fen", "--to", "") == {"fen", "fen4"}
    assert complete("perft", "4PCr") == {"4PCrg"}
