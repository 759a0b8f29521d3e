#include "rewrite.h"

#include "diagnostics.h"
#include "exit_status.h"
#include "file_names.h"
#include "job.h"

#include <string.h>

static bool take_option(void *context, const char *name, const char *value)
{
    fourfold_error error;
    bool taken = fourfold_rewriter_set(context, name, value, &error) == FOURFOLD_OK;
    if (!taken) {
        usage_error("--%s", error.message);
    }
    return taken;
}

static void work(const Job *job, const fourfold_entry *entry, fourfold_buffer *out,
                 Outcome *outcome)
{
    fourfold_rewriter_pack(job->rewriter, entry, out, &outcome->error);
}

static int run(Job *job)
{
    Arguments *arguments = &job->arguments;
    fourfold_error error;
    if (fourfold_rewriter_begin(job->rewriter, &arguments->options, arguments->fen_flags,
                                arguments->rejects, &error) != FOURFOLD_OK) {
        return usage_error("--%s", error.message);
    }
    const char *folder = arguments->output;
    if (fourfold_rewriter_splits(job->rewriter) &&
        (!folder || strcmp(folder, "-") == 0 || fourfold_name_ends_in(folder, GAME_SUFFIXES))) {
        return usage_error("a split writes many files: name their folder, as in -o parts");
    }
    if (!check_output_name("--report", job->report, ".jsonl .ndjson .json")) {
        return EXIT_TROUBLE;
    }
    return job_run(job);
}

int run_rewrite(Syntax syntax, bool merges, int argc, char **argv)
{
    Job job = {.needs = FOURFOLD_NEEDS_VERDICT | FOURFOLD_NEEDS_TREE,
               .growth = 3,
               .reports_tally = true,
               .writes_games = true,
               .merges = merges,
               .work = work};
    if (fourfold_rewriter_new(merges, &job.rewriter) != FOURFOLD_OK) {
        return report_trouble("out of memory");
    }
    Option options[FOURFOLD_MAX_REWRITER_OPTIONS + 2] = {0};
    Option *option = options;
    if (merges) {
        *option++ = (Option){"report", "FILE", "list the copies of each game, as JSON Lines",
                             .text = &job.report};
    }
    const fourfold_condition_info *info = NULL;
    for (size_t i = 0; (info = fourfold_rewriter_option_at(i)) != NULL; i++) {
        *option++ = (Option){info->name, info->value, info->help, .take = take_option,
                             .context = job.rewriter};
    }
    syntax.synopsis = "[FILE...]";
    syntax.options = options;
    syntax.shared = JOB_OPTIONS | TAKES_FEN_STYLE;
    int status = job_parse(&job, &syntax, argc, argv) ? run(&job) : job.arguments.exit_status;
    job_free(&job);
    fourfold_rewriter_free(job.rewriter);
    return status;
}
