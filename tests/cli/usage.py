"""The commands and options, as --help lists them."""

import re

from running import run

COMMANDS = re.findall(r"^  ([a-z]+)  ", run("--help").out, re.MULTILINE)


def options_of(command):
    return set(re.findall(r"^  (?:-., )?--([a-z-]+)", run(command, "--help").out, re.MULTILINE))
