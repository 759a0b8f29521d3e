#include "commands.h"
#include "support/job.h"

enum { KEEP_BOARD = -1, TO_PGN, TO_PGN4 };

typedef struct Format {
    int to;
    bool no_comments;
    bool no_nags;
    bool no_variations;
} Format;

static uint32_t flags_of(const Format *format)
{
    return (format->no_comments ? FOURFOLD_WRITE_NO_COMMENTS : 0) |
           (format->no_nags ? FOURFOLD_WRITE_NO_NAGS : 0);
}

static void locate_at_game(fourfold_error *error, const fourfold_record *record)
{
    fourfold_place place = fourfold_record_place(record);
    error->offset = place.offset;
    error->line = place.line;
    error->column = place.column;
}

static void work(const Job *job, const fourfold_entry *entry, fourfold_buffer *out,
                 Outcome *outcome)
{
    const Format *format = job->context;
    fourfold_board board = format->to == TO_PGN ? FOURFOLD_BOARD_8 : FOURFOLD_BOARD_14;
    bool converts = format->to != KEEP_BOARD && board != fourfold_record_board(entry->record);
    const fourfold_tree *tree = fourfold_record_tree(entry->record);
    const fourfold_error *error = fourfold_record_judge(entry->record)->error;
    if (error) {
        outcome->copies_text =
            error->code == FOURFOLD_UNSUPPORTED_RULE && !job->arguments.rejects && !converts;
        return;
    }
    fourfold_tree *converted = NULL;
    if (converts &&
        fourfold_tree_convert(tree, board, &converted, &outcome->error) != FOURFOLD_OK) {
        locate_at_game(&outcome->error, entry->record);
        return;
    }
    if (fourfold_tree_write(converts ? converted : tree, flags_of(format), out) != FOURFOLD_OK) {
        out->failed = true;
    }
    fourfold_tree_free(converted);
}

int command_format(int argc, char **argv)
{
    Format format = {.to = KEEP_BOARD};
    const Option options[] = {
        {"to", "pgn|pgn4", "convert two-player games", .choice = &format.to},
        {"no-comments", NULL, "leave out comments, clocks too", .flag = &format.no_comments},
        {"no-nags", NULL, "leave out glyphs such as !? and $14", .flag = &format.no_nags},
        {"no-variations", NULL, "leave out variations", .flag = &format.no_variations},
        {0},
    };
    const Syntax syntax = {
        .synopsis = "[FILE...]",
        .about = "Writes the games again: PGN in export form, PGN4 in the site's own form.\n"
                 "Rejected games are reported and left out, but one whose rules are not judged\n"
                 "is passed through as it stood.\n",
        .example = "fourfold format messy.pgn -o clean.pgn --rejects bad.pgn",
        .options = options,
        .shared = JOB_OPTIONS,
    };
    Job job = {.needs = FOURFOLD_NEEDS_VERDICT | FOURFOLD_NEEDS_TREE,
               .growth = 3,
               .reports_tally = true,
               .writes_games = true,
               .context = &format,
               .work = work};
    bool parsed = job_parse(&job, &syntax, argc, argv);
    job.arguments.options.flags |= format.no_variations ? FOURFOLD_READ_NO_VARIATIONS : 0;
    int status = parsed ? job_run(&job) : job.arguments.exit_status;
    job_free(&job);
    return status;
}
