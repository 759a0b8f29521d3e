#include "game_output.h"

#include "diagnostics.h"

#include <string.h>

/* Follows the three pieces. */
typedef struct Label {
    size_t result_length;
    size_t diagnostics_length;
    size_t warnings;
    bool rejected;
    const char *gap;
} Label;

static const char *gap_after(const char *text, size_t length)
{
    const char *feed = memchr(text, '\n', length);
    return feed && feed > text && feed[-1] == '\r' ? "\r\n\r\n" : "\n\n";
}

static void copy_text(const fourfold_record *record, fourfold_buffer *out)
{
    size_t length = 0;
    const char *text = fourfold_record_text(record, &length);
    const char *gap = gap_after(text, length);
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

void pack_parcel(void *context, const fourfold_entry *entry, fourfold_buffer *out)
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
    Label label = {.result_length = out->length - start,
                   .warnings = verdict.warning_count,
                   .rejected = verdict.error != NULL};

    if (label.rejected || label.warnings > 0) {
        Origin origin = record_origin(entry->file, entry->record);
        origin.unnumbered = !entry->numbered;
        append_verdict(out, &origin, &verdict);
        label.diagnostics_length = out->length - start - label.result_length;
        if (label.rejected && job->rejects) {
            fourfold_buffer_append(out, origin.text, origin.length);
            label.gap = gap_after(origin.text, origin.length);
        }
    }
    fourfold_buffer_append(out, &label, sizeof label);
}

Parcel unpack_parcel(const fourfold_scan_item *item)
{
    Label label;
    const char *end = item->data + item->length - sizeof label;
    memcpy(&label, end, sizeof label);
    const char *diagnostics = item->data + label.result_length;
    const char *reject = diagnostics + label.diagnostics_length;
    return (Parcel){.result = {item->data, label.result_length},
                    .diagnostics = {diagnostics, label.diagnostics_length},
                    .reject = {reject, (size_t)(end - reject)},
                    .warnings = label.warnings,
                    .rejected = label.rejected,
                    .gap = label.gap};
}
