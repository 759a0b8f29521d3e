#include "commands.h"
#include "support/rewrite.h"

int command_format(int argc, char **argv)
{
    const Syntax syntax = {
        .about = "Writes the games again: PGN in export form, PGN4 in the site's own form.\n"
                 "Rejected games are reported and left out, but one whose rules are not judged\n"
                 "is passed through as it stood.\n",
        .example = "fourfold format messy.pgn -o clean.pgn --rejects bad.pgn",
    };
    return run_rewrite(syntax, false, argc, argv);
}
