"""The completion scripts that the build writes, each run by its own shell."""

import re
import subprocess
from pathlib import Path

import pytest
from running import PROGRAM
from usage import COMMANDS, options_of

BUILD = Path(PROGRAM).parent

# An interactive zsh on a terminal of its own, which prints every match and leaves.
ZSH = r"""
zmodload zsh/zpty
setup='fpath=($FOLDER $fpath); autoload compinit; compinit -u -D
compadd() {
  if (( ${@[(I)-(O|A|D)]} )); then builtin compadd "$@"; return; fi
  local -a found; builtin compadd -O found "$@"; print -l -- "" MATCH:${^found}
  builtin compadd "$@"
}
comppostfuncs=(exit); bindkey "^I" complete-word'
export FOLDER=$1 SETUP=$setup
zpty shell zsh -f -i
zpty -w shell 'eval $SETUP'
zpty -w -n shell "$2"$'\t'
while zpty -r shell line; do print -rn -- $line; done
"""


def output_of(*arguments):
    return subprocess.check_output(arguments, text=True, timeout=60)


def in_bash(line, _folder):
    script = (
        'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _fourfold; echo ${COMPREPLY[*]}'
    )
    words = re.findall(r"=|[^ =]+|(?<= )$", line)
    return set(output_of("bash", "-c", script, BUILD / "fourfold.bash", *words).split())


def in_zsh(line, folder):
    (folder / "_fourfold").write_text((BUILD / "fourfold.zsh").read_text())
    return set(re.findall(r"^MATCH:(\S+)", output_of("zsh", "-fc", ZSH, "-", folder, line), re.M))


def in_fish(line, _folder):
    script = "source $argv[1]; complete -C $argv[2]"
    listing = output_of("fish", "--no-config", "-c", script, BUILD / "fourfold.fish", line)
    return {row.split("\t")[0] for row in listing.splitlines()}


@pytest.fixture(params=[in_bash, in_zsh, in_fish])
def complete(request, tmp_path):
    return lambda line: request.param(f"fourfold {line}", tmp_path)


@pytest.mark.parametrize("command", COMMANDS)
def test_options(complete, command):
    assert complete(f"{command} --") == {"--" + option for option in options_of(command)}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("f", "fen filter format"),
        ("fen --to ", "epd fen fen4"),
        ("perft 4PCr", "4PCrg"),
        ("perft --hash 16 --divide 4PCr", "4PCrg"),
        ("position start ag", "agree"),
        ("check --variant tea", "teams"),
        ("filter --has-variant chess9", "chess960"),
        ("filter --status stale", "stalemate"),
        ("view --seat bl", "black blue"),
    ],
)
def test_commands_and_values(complete, line, words):
    assert complete(line) == set(words.split())


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("check --variant=tea", "teams"),
        ("play --seat blue=patz", "patzer"),
        ("export --columns White,halfm", "halfmove_clock"),
    ],
)
def test_the_last_part_of_a_word(complete, line, word):
    assert [re.split("[=,]", each)[-1] for each in complete(line)] == [word]
