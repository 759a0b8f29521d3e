#include "commands.h"
#include "support/rewrite.h"

int command_merge(int argc, char **argv)
{
    const Syntax syntax = {
        .about =
            "Writes each game once, with the comments, variations and tags of all its copies.\n"
            "Copies have the same start, surnames and main line; from 40 plies, one may be\n"
            "cut short. Rejected games are reported, and passed through as they stood.\n",
        .example = "fourfold merge club/ --sort Date,Round -o all.pgn --report joined.jsonl",
    };
    return run_rewrite(syntax, true, argc, argv);
}
