#include "game_output.h"

#include "diagnostics.h"

#include <string.h>

/* Follows the three spans. */
typedef struct Trailer {
    size_t result_length;
    size_t diagnostics_length;
    size_t warnings;
    bool rejected;
    const char *gap;
} Trailer;

static void copy_text(const fourfold_record *record, fourfold_buffer *out)
{
    size_t length = 0;
    const char *text = fourfold_record_text(record, &length);
    const char *gap = fourfold_gap_after(text, length);
    fourfold_buffer_append_utf8(out, text, length);
    fourfold_buffer_append(out, gap, strlen(gap));
}

static const fourfold_verdict *verdict_of(const Job *job, const fourfold_entry *entry)
{
    static const fourfold_verdict unjudged = {0};
    if (job->needs & FOURFOLD_NEEDS_TREE) {
        fourfold_record_tree(entry->record);
    }
    bool judged = entry->judged || job->needs & FOURFOLD_NEEDS_VERDICT;
    return judged ? fourfold_record_judge(entry->record) : &unjudged;
}

void pack_game_output(void *context, const fourfold_entry *entry, fourfold_buffer *out)
{
    const Job *job = context;
    fourfold_verdict verdict = *verdict_of(job, entry);
    size_t start = out->length;
    Outcome outcome;
    outcome.error.code = FOURFOLD_OK;
    outcome.copies_text = false;
    if (!entry->refused || job->sees_refused) {
        job->work(job, entry, out, &outcome);
    }
    if (outcome.copies_text) {
        copy_text(entry->record, out);
    }
    if (outcome.error.code != FOURFOLD_OK) {
        verdict.error = &outcome.error;
    }
    out->failed |= verdict.error && verdict.error->code == FOURFOLD_NO_MEMORY;
    Trailer trailer = {.result_length = out->length - start,
                       .warnings = verdict.warning_count,
                       .rejected = verdict.error != NULL};

    if (trailer.rejected || trailer.warnings > 0) {
        Origin origin = record_origin(entry->file, entry->record);
        origin.unnumbered = !entry->numbered;
        origin.frame = entry->frame;
        append_verdict(out, &origin, &verdict);
        trailer.diagnostics_length = out->length - start - trailer.result_length;
        if (trailer.rejected && job->arguments.rejects) {
            Span text = {origin.text, origin.length};
            if (job->merges) {
                text.data = fourfold_record_full_text(entry->record, &text.length);
            }
            fourfold_buffer_append(out, text.data, text.length);
            trailer.gap = fourfold_gap_after(text.data, text.length);
        }
    }
    fourfold_buffer_append(out, &trailer, sizeof trailer);
}

GameOutput unpack_game_output(const fourfold_scan_item *item)
{
    Trailer trailer;
    const char *end = item->data + item->length - sizeof trailer;
    memcpy(&trailer, end, sizeof trailer);
    const char *diagnostics = item->data + trailer.result_length;
    const char *reject = diagnostics + trailer.diagnostics_length;
    return (GameOutput){.result = {item->data, trailer.result_length},
                        .diagnostics = {diagnostics, trailer.diagnostics_length},
                        .reject = {reject, (size_t)(end - reject)},
                        .warnings = trailer.warnings,
                        .rejected = trailer.rejected,
                        .gap = trailer.gap};
}
