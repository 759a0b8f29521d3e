#include "commands.h"
#include "support/diagnostics.h"
#include "support/file_names.h"
#include "support/job.h"

enum { BY_NAME = -1, JSON_LINES, CSV };

static void write_json(const Job *job, const fourfold_entry *entry, fourfold_buffer *out,
                       Outcome *outcome)
{
    (void)outcome;
    fourfold_json_rows(job->context, entry, out);
}

static void write_csv(const Job *job, const fourfold_entry *entry, fourfold_buffer *out,
                      Outcome *outcome)
{
    (void)outcome;
    fourfold_csv_rows(job->context, entry, out);
}

static void write_header(const Job *job, fourfold_buffer *out)
{
    fourfold_csv_header(job->context, out);
}

static void warn_of_unknown_keys(const fourfold_columns *columns)
{
    for (size_t i = 0; i < fourfold_columns_count(columns); i++) {
        if (fourfold_columns_is_unknown_key(columns, i)) {
            report_warning("there is no key '%s', so that column is read as a tag",
                           fourfold_columns_name(columns, i));
        }
    }
}

static void list_keys_of(fourfold_buffer *text, fourfold_per per, const char *subject)
{
    append_format(text, "\nKeys of %s:\n", subject);
    for (size_t i = 0; fourfold_key_at(per, i); i++) {
        const fourfold_key_info *key = fourfold_key_at(per, i);
        const char *only_for = key->board == FOURFOLD_BOARD_8 ? "two-player: " : "four-player: ";
        append_format(text, "  %-21s  %s%s\n", key->name, key->board ? only_for : "", key->help);
    }
}

static void list_keys(fourfold_buffer *text)
{
    list_keys_of(text, FOURFOLD_PER_GAME, "the game");
    list_keys_of(text, FOURFOLD_PER_MOVE, "a move, with --per move");
    list_keys_of(text, FOURFOLD_PER_POSITION, "the state, after the game or the move");
}

static int export_rows(Job *job, fourfold_columns_options *wanted, int format, const char *openings)
{
    enum { GROWTH_PER_GAME = 8, GROWTH_PER_MOVE = 64 };
    wanted->flat = format == CSV;
    wanted->fen_flags = job->arguments.fen_flags;
    fourfold_columns *columns = NULL;
    fourfold_error error;
    if (fourfold_columns_new(wanted, &columns, &error) != FOURFOLD_OK) {
        return usage_error("--columns: %s", error.message);
    }
    if (fourfold_columns_read_openings(columns, openings, &error) != FOURFOLD_OK) {
        fourfold_columns_free(columns);
        return report_trouble("--openings: %s", error.message);
    }
    warn_of_unknown_keys(columns);
    job->conditions.per_move = wanted->per == FOURFOLD_PER_MOVE;
    job->context = columns;
    job->columns = columns;
    job->needs = fourfold_columns_needs(columns);
    job->growth = wanted->per == FOURFOLD_PER_MOVE ? GROWTH_PER_MOVE : GROWTH_PER_GAME;
    job->work = format == CSV ? write_csv : write_json;
    job->begin = format == CSV ? write_header : NULL;
    int status = job_run(job);
    fourfold_columns_free(columns);
    return status;
}

int command_export(int argc, char **argv)
{
    fourfold_columns_options wanted = {0};
    int per = FOURFOLD_PER_GAME;
    int format = BY_NAME;
    const char *openings = NULL;
    const Option options[] = {
        {"per", "game|move", "what a row stands for; game by default", .choice = &per},
        {"format", "jsonl|csv", "by default CSV for -o NAME.csv, or else JSON Lines",
         .choice = &format},
        {"columns", "A,B,C", "only these keys and tags, as a flat record", .text = &wanted.names},
        {"openings", "PATH", "the table for eco and opening; by default pgn-extract's",
         .text = &openings},
        {0},
    };
    const Syntax syntax = {
        .synopsis = "[FILE...]",
        .about =
            "Writes a row for each game, or for each ply. A column is a tag's name, or one of\n"
            "the keys below.\n",
        .more_help = list_keys,
        .example = "fourfold export games.pgn --format csv --columns White,Black,plies,status",
        .writes = ".csv .jsonl .ndjson .json",
        .options = options,
        .shared = JOB_OPTIONS | TAKES_FEN_STYLE,
    };
    Job job = {0};
    bool parsed = job_parse(&job, &syntax, argc, argv);
    if (format == BY_NAME) {
        format = fourfold_name_ends_in(job.arguments.output, ".csv") ? CSV : JSON_LINES;
    }
    wanted.per = (fourfold_per)per;
    int status = parsed ? export_rows(&job, &wanted, format, openings) : job.arguments.exit_status;
    job_free(&job);
    return status;
}
