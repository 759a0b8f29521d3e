#include "job.h"

#include "diagnostics.h"
#include "exit_status.h"
#include "file_names.h"
#include "game_output.h"
#include "input_paths.h"
#include "output.h"
#include "progress.h"
#include "rejects.h"
#include "rewritten.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct Run {
    const Job *job;
    fourfold_paths paths;
    fourfold_filter *filter;
    fourfold_scan *scan;
    Output *output;
    fourfold_buffer last_game; /* for fourfold_separator */
    Rejects rejects;
    Rewritten rewritten;
    Tally tally;
    size_t unread_files;
    bool broken; /* the output is not whole */
    int status;
} Run;

bool job_parse(Job *job, const Syntax *syntax, int argc, char **argv)
{
    conditions_init(&job->conditions);
    Syntax whole = *syntax;
    whole.conditions = job->conditions.options;
    whole.writes = job->writes_games ? GAME_SUFFIXES : syntax->writes;
    return parse_arguments(&whole, argc, argv, &job->arguments);
}

void job_free(Job *job)
{
    conditions_free(&job->conditions);
}

void append_tally(fourfold_buffer *out, const Tally *tally)
{
    append_format(out,
                  "%" PRIu64 " games, %" PRIu64 " accepted, %" PRIu64 " rejected, %" PRIu64
                  " warnings\n",
                  tally->games, tally->games - tally->rejected, tally->rejected, tally->warnings);
}

static void write_bytes(Run *run, const char *data, size_t length)
{
    run->broken |= length > 0 && !output_write(run->output, data, length);
}

static void write_game(Run *run, const fourfold_scan_item *item)
{
    GameOutput game = unpack_game_output(item);
    run->tally.games++;
    run->tally.rejected += game.rejected;
    run->tally.warnings += game.warnings;
    report_text(game.diagnostics.data, game.diagnostics.length);
    if (run->job->rewriter) {
        fourfold_rewriter_add(run->job->rewriter, game.result.data, game.result.length);
        run->broken |= !rewritten_write(&run->rewritten, run->output);
    } else if (run->job->take) {
        run->job->take(run->job, game.result.data, game.result.length);
    } else {
        if (run->job->writes_games) {
            const char *separator =
                fourfold_separator(&run->last_game, game.result.data, game.result.length);
            write_bytes(run, separator, strlen(separator));
            if (run->last_game.failed) {
                report_trouble("out of memory");
                run->broken = true;
            }
        }
        write_bytes(run, game.result.data, game.result.length);
    }
    run->broken |= !rejects_add_game(&run->rejects, &game);
}

static void write_rest(Run *run, const fourfold_scan_item *item)
{
    if (run->rejects.output) {
        run->broken |= !rejects_add_rest(&run->rejects, (Span){item->data, item->length});
    } else {
        fourfold_rewriter_add_rest(run->job->rewriter, item->data, item->length);
    }
}

static void report_problem(Run *run, const fourfold_scan_item *item)
{
    if (item->left_out && !run->job->arguments.options.strict) {
        report_left_out(item->file, item->error);
        return;
    }
    int status = report_error(&(Origin){.name = item->file}, item->error);
    run->status = worse_status(run->status, status);
    run->unread_files++;
    run->broken |= item->error->code == FOURFOLD_NO_MEMORY;
}

static void drain(Run *run)
{
    fourfold_scan_item item;
    while (!run->broken) {
        switch (fourfold_scan_next(run->scan, &item)) {
        case FOURFOLD_SCAN_GAME:
            write_game(run, &item);
            break;
        case FOURFOLD_SCAN_REST:
            write_rest(run, &item);
            break;
        case FOURFOLD_SCAN_PROBLEM:
            report_problem(run, &item);
            break;
        case FOURFOLD_SCAN_PAUSE:
            run->broken |= !output_flush(run->output);
            progress_update(fourfold_scan_consumed(run->scan));
            break;
        case FOURFOLD_SCAN_END:
            return;
        }
    }
}

/* Numbering a range means skimming all that is before it. That is done if a column asks for it,
 * or if it costs next to nothing. */
static fourfold_numbering choose_numbering(const Job *job)
{
    enum { CHEAP_BYTES = 64 << 20 };
    bool counts = job->needs & FOURFOLD_NEEDS_NUMBERS || job->conditions.range.start <= CHEAP_BYTES;
    return counts ? FOURFOLD_NUMBER_BY_READING : FOURFOLD_NUMBER_NOTHING;
}

/* For tests, which show that it changes nothing. */
static size_t chosen_chunk_bytes(void)
{
    const char *text = getenv("FOURFOLD_CHUNK_BYTES");
    uint64_t bytes = 0;
    return text && parse_number(text, &bytes) ? (size_t)bytes : 0;
}

/* Opens a file beside the output, if `path` names one. */
static int open_beside(Run *run, const char *option, const char *path, Output **file)
{
    if (!path) {
        return EXIT_ACCEPTED;
    }
    Output *rejects = run->rejects.output;
    *file = output_open(path, &run->paths);
    if (!*file) {
        return EXIT_TROUBLE;
    }
    bool is_shared = (!run->rewritten.folder && output_same(run->output, *file)) ||
                     (rejects && output_same(rejects, *file));
    return is_shared ? usage_error("%s needs a file of its own", option) : EXIT_ACCEPTED;
}

static int open_files(const Job *job, Run *run)
{
    bool splits = job->rewriter && fourfold_rewriter_splits(job->rewriter);
    run->rewritten.rewriter = job->rewriter;
    run->output = output_open(splits ? NULL : job->arguments.output, &run->paths);
    if (!run->output || (splits && !rewritten_use_folder(&run->rewritten, job->arguments.output))) {
        return EXIT_TROUBLE;
    }
    int status = open_beside(run, "--rejects", job->arguments.rejects, &run->rejects.output);
    return status != EXIT_ACCEPTED
               ? status
               : open_beside(run, "--report", job->report, &run->rewritten.report);
}

static int prepare(Job *job, Run *run)
{
    const Arguments *arguments = &job->arguments;
    int status = conditions_build(&job->conditions, &arguments->options, &run->filter);
    if (status != EXIT_ACCEPTED || !collect_paths(arguments, &run->paths)) {
        return status != EXIT_ACCEPTED ? status : EXIT_TROUBLE;
    }
    status = open_files(job, run);
    if (status != EXIT_ACCEPTED) {
        return status;
    }
    job->needs |= job->arguments.rejects || arguments->options.strict ? FOURFOLD_NEEDS_VERDICT : 0;
    job->conditions.range.numbering = choose_numbering(job);
    fourfold_scan_options options = {
        .paths = &run->paths,
        .encoding = arguments->encoding,
        .options = &arguments->options,
        .filter = run->filter,
        .columns = job->columns,
        .range = job->conditions.has_range ? &job->conditions.range : NULL,
        .threads = (uint32_t)arguments->threads,
        .chunk_bytes = chosen_chunk_bytes(),
        .growth = job->growth,
        .wants_verdict = job->needs & FOURFOLD_NEEDS_VERDICT,
        .wants_tree = job->needs & FOURFOLD_NEEDS_TREE,
        .wants_originals = job->arguments.rejects || job->merges,
        .context = job,
        .visit = pack_game_output,
    };
    progress_begin(&run->paths, options.range);
    bool made = fourfold_scan_new(&options, &run->scan) == FOURFOLD_OK;
    return made ? EXIT_ACCEPTED : report_trouble("out of memory");
}

static void write_command_text(Run *run, fourfold_buffer *text)
{
    if (text->failed) {
        report_trouble("out of memory");
        run->broken = true;
    }
    write_bytes(run, text->data, text->length);
    fourfold_buffer_free(text);
}

static void end_rewriting(const Job *job, Run *run)
{
    fourfold_rewriter_end(job->rewriter);
    run->broken = !rewritten_write(&run->rewritten, run->output);
    if (job->merges && !run->broken) {
        fourfold_rewriter_counts counts = fourfold_rewriter_count(job->rewriter);
        fourfold_buffer text = {0};
        append_format(
            &text, "%" PRIu64 " games read, %" PRIu64 " copies joined, %" PRIu64 " games written\n",
            run->tally.games, counts.joined, counts.written);
        report_text(text.data, text.length);
        fourfold_buffer_free(&text);
    }
}

static void write_games(const Job *job, Run *run)
{
    fourfold_buffer text = {0};
    if (job->begin) {
        job->begin(job, &text);
        write_command_text(run, &text);
    }
    drain(run);
    run->broken = run->broken || !rejects_end_game(&run->rejects);
    progress_clear();
    if (job->rewriter && !run->broken) {
        end_rewriting(job, run);
    }
    if (!run->broken) {
        warn_of_missing_tags(run->scan);
    }
    if (job->end && !run->broken) {
        job->end(job, &run->tally, &text);
        write_command_text(run, &text);
    }
    if (job->reports_tally && run->tally.rejected > 0 && !run->broken) {
        append_tally(&text, &run->tally);
        report_text(text.data, text.length);
        fourfold_buffer_free(&text);
    }
}

/* No file gets its name unless all are whole, nor if no input could be read. */
static int finish_files(Run *run)
{
    bool whole = !run->broken && output_finish(run->output) && output_finish(run->rejects.output) &&
                 output_finish(run->rewritten.report);
    if (!whole) {
        return EXIT_TROUBLE;
    }
    if (run->unread_files > 0 && run->unread_files >= run->paths.count && run->tally.games == 0) {
        return run->status;
    }
    whole = output_commit(run->rejects.output);
    run->rejects.output = NULL;
    whole = whole && rewritten_commit(&run->rewritten);
    if (whole) {
        whole = output_commit(run->output);
        run->output = NULL;
    }
    int judgement = run->tally.rejected > 0 ? EXIT_REJECTED : EXIT_ACCEPTED;
    return whole ? worse_status(run->status, judgement) : EXIT_TROUBLE;
}

int job_run(Job *job)
{
    Run run = {.job = job};
    int status = prepare(job, &run);
    if (status == EXIT_ACCEPTED) {
        write_games(job, &run);
        status = finish_files(&run);
    }
    output_discard(run.output);
    rejects_free(&run.rejects);
    rewritten_free(&run.rewritten);
    fourfold_buffer_free(&run.last_game);
    fourfold_scan_free(run.scan);
    fourfold_filter_free(run.filter);
    fourfold_paths_free(&run.paths);
    return status;
}
