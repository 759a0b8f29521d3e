/* The workers' half of a scan. */
#include "scan/scan.h"
#include "table/columns.h"

#include <string.h>

static bool is_rejected(const Selection *selection, fourfold_record *record, bool may_be_chosen)
{
    if (may_be_chosen &&
        ((selection->filter->flags & FILTER_NEEDS_TREE) || selection->options.wants_tree)) {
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

/* A game that may have been cut short is always judged, so that it cannot pass as a whole one. */
static Decision choose(const Selection *selection, fourfold_record *record, bool may_be_cut)
{
    const fourfold_filter *filter = selection->filter;
    bool inverts = filter->flags & FILTER_INVERTS;
    bool holds = fa_filter_holds(filter, record, ON_TAGS);
    if (!(filter->flags & FILTER_JUDGES)) {
        if (holds == inverts) {
            return DECISION_LEFT_OUT;
        }
        bool judged_later = selection->options.wants_verdict || selection->options.wants_tree;
        bool refused = may_be_cut && !judged_later && is_rejected(selection, record, true);
        return refused ? DECISION_REFUSED : DECISION_CHOSEN;
    }
    if (!holds && !inverts) {
        return DECISION_LEFT_OUT;
    }
    holds = holds && fa_filter_holds(filter, record, ON_POSITIONS);
    if (is_rejected(selection, record, holds || inverts)) {
        return DECISION_REFUSED;
    }
    holds = holds && fa_filter_holds(filter, record, ON_MOVES);
    if (holds && (filter->flags & FILTER_DEDUPES)) {
        return DECISION_CHOSEN_IF_NEW;
    }
    return holds == inverts ? DECISION_LEFT_OUT : DECISION_CHOSEN;
}

typedef struct PlyChoice {
    Selection *selection;
    fourfold_buffer *output;
} PlyChoice;

static bool keeps_ply(void *context, const fourfold_ply_row *ply)
{
    const PlyChoice *choice = context;
    Selection *selection = choice->selection;
    bool keeps = fa_filter_keeps_ply(selection->filter, ply);
    if (keeps && selection->filter->flags & FILTER_UNIQUE_POSITIONS) {
        const fourfold_position *position =
            ply->before ? ply->before : fourfold_tree_position(ply->tree, ply->node);
        uint64_t hash = position ? fourfold_position_hash(position) : 0;
        Digest digest = fa_digest_of(hash, hash >> 32);
        choice->output->failed |=
            !position || fa_digest_set_add(&selection->positions, digest, &keeps) != FOURFOLD_OK;
    }
    return keeps;
}

static void visit(Selection *selection, fourfold_record *record, GameHeader header,
                  fourfold_buffer *output)
{
    bool refused = header.decision == DECISION_REFUSED;
    fourfold_entry entry = {.record = record,
                            .file = selection->file,
                            .numbered = selection->numbered,
                            .frame = selection->frame,
                            .judged = (selection->filter->flags & FILTER_JUDGES) || refused,
                            .refused = refused};
    PlyChoice choice = {selection, output};
    if (selection->filter->flags & FILTER_CHOOSES_PLIES) {
        entry.keeps_ply = keeps_ply;
        entry.context = &choice;
    }
    size_t start = output->length;
    fourfold_buffer_append(output, &header, sizeof header);
    selection->options.visit(selection->options.context, &entry, output);
    if (!output->failed) {
        header.length = output->length - start - sizeof header;
        memcpy(output->data + start, &header, sizeof header);
    }
}

void fa_select_game(void *context, fourfold_record *record, fourfold_buffer *output)
{
    Selection *selection = context;
    uint64_t offset = fourfold_record_place(record).offset;
    size_t length = 0;
    fourfold_record_text(record, &length);
    GameHeader header = {.decision = DECISION_LEFT_OUT,
                         .oversized = length >= FOURFOLD_MAX_GAME_BYTES};
    if (offset >= selection->end) {
        header.decision = DECISION_PAST_RANGE;
    } else if (offset >= selection->start) {
        bool cut = offset + length >= atomic_load(&selection->damage);
        note_tags(selection, record);
        header.decision = choose(selection, record, cut || header.oversized);
    }

    if (header.decision == DECISION_CHOSEN_IF_NEW &&
        !fa_digest_game(record, selection->filter->players, &header.digest)) {
        output->failed = true;
    } else if (header.decision != DECISION_LEFT_OUT && header.decision != DECISION_PAST_RANGE) {
        visit(selection, record, header, output);
    } else if (header.decision == DECISION_PAST_RANGE || header.oversized) {
        fourfold_buffer_append(output, &header, sizeof header);
    }
}

void fa_select_rest(void *context, const char *text, size_t length, fourfold_buffer *output)
{
    (void)context;
    GameHeader header = {.length = length, .decision = DECISION_REST};
    fourfold_buffer_append(output, &header, sizeof header);
    fourfold_buffer_append(output, text, length);
}
