/* The workers' half of a scan. */
#include "scan/scan.h"
#include "table/columns.h"

#include <string.h>

static bool is_rejected(const Selection *selection, fourfold_record *record)
{
    if (selection->filter->needs_tree || selection->options.wants_tree) {
        fourfold_record_tree(record);
    }
    return fourfold_record_judge(record)->error != NULL;
}

/* Each flag is written only until it is set, so that the workers do not contend for it. */
static void note_tags(Selection *selection, fourfold_record *record)
{
    if (!selection->has_read_game) {
        selection->has_read_game = true;
    }
    for (size_t i = 0; i < selection->filter->count; i++) {
        const Condition *condition = &selection->filter->conditions[i];
        if (condition->finds_tag && !selection->has_found_tag[i] &&
            condition->finds_tag(condition, record)) {
            selection->has_found_tag[i] = true;
        }
    }
    atomic_bool *found = selection->has_found_tag + selection->filter->count;
    for (size_t i = 0; i < selection->column_count; i++) {
        const char *tag = found[i] ? NULL : ft_chosen_tag(selection->options.columns, i);
        if (tag && fourfold_record_tag(record, tag)) {
            found[i] = true;
        }
    }
}

/* `suspect` is a game that may not be whole, which must not pass for want of being judged. */
static FrameKind choose(const Selection *selection, fourfold_record *record, bool suspect)
{
    const fourfold_filter *filter = selection->filter;
    bool holds = fa_filter_holds(filter, record, false);
    if (!filter->judges) {
        if (holds == filter->invert) {
            return FRAME_LEFT_OUT;
        }
        bool judged_later = selection->options.wants_verdict || selection->options.wants_tree;
        bool refused = suspect && !judged_later && is_rejected(selection, record);
        return refused ? FRAME_REFUSED : FRAME_CHOSEN;
    }
    if (!holds && !filter->invert) {
        return FRAME_LEFT_OUT;
    }
    if (is_rejected(selection, record)) {
        return FRAME_REFUSED;
    }
    holds = holds && fa_filter_holds(filter, record, true);
    if (holds && filter->dedupe) {
        return FRAME_CHOSEN_IF_NEW;
    }
    return holds == filter->invert ? FRAME_LEFT_OUT : FRAME_CHOSEN;
}

static void visit(const Selection *selection, fourfold_record *record, Frame frame,
                  fourfold_buffer *output)
{
    fourfold_entry entry = {.record = record,
                            .file = selection->file,
                            .numbered = selection->numbered,
                            .judged = selection->filter->judges || frame.kind == FRAME_REFUSED,
                            .refused = frame.kind == FRAME_REFUSED};
    size_t start = output->length;
    fourfold_buffer_append(output, &frame, sizeof frame);
    selection->options.visit(selection->options.context, &entry, output);
    if (!output->failed) {
        frame.length = output->length - start - sizeof frame;
        memcpy(output->data + start, &frame, sizeof frame);
    }
}

void fa_select_game(void *context, fourfold_record *record, fourfold_buffer *output)
{
    Selection *selection = context;
    uint64_t offset = fourfold_record_place(record).offset;
    size_t length = 0;
    fourfold_record_text(record, &length);
    Frame frame = {.kind = FRAME_LEFT_OUT, .oversized = length >= FOURFOLD_MAX_GAME_BYTES};
    if (offset >= selection->range.end) {
        frame.kind = FRAME_PAST_RANGE;
    } else if (offset >= selection->range.start) {
        bool cut = offset + length >= atomic_load(&selection->damage);
        note_tags(selection, record);
        frame.kind = choose(selection, record, cut || frame.oversized);
    }

    if (frame.kind == FRAME_CHOSEN_IF_NEW && !fa_digest_game(record, &frame.digest)) {
        output->failed = true;
    } else if (frame.kind != FRAME_LEFT_OUT && frame.kind != FRAME_PAST_RANGE) {
        visit(selection, record, frame, output);
    } else if (frame.kind == FRAME_PAST_RANGE || frame.oversized) {
        fourfold_buffer_append(output, &frame, sizeof frame);
    }
}

void fa_select_rest(void *context, const char *text, size_t length, fourfold_buffer *output)
{
    (void)context;
    Frame frame = {.length = length, .kind = FRAME_REST};
    fourfold_buffer_append(output, &frame, sizeof frame);
    fourfold_buffer_append(output, text, length);
}
