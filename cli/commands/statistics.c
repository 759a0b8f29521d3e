#include "statistics.h"

#include "support/diagnostics.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef enum Topic { VARIANTS, RESULTS, ENDINGS, ERRORS, WARNINGS } Topic;

/* A label is one of a fixed few, and lives as long as the program. */
typedef struct Note {
    size_t topic;
    const char *label;
} Note;

static void note(fourfold_buffer *out, Topic topic, const char *label)
{
    fourfold_buffer_append(out, &(Note){topic, label}, sizeof(Note));
}

static const char *kind_of_result(const char *result)
{
    static const char *const kinds[][2] = {
        {"1-0", "1-0"},     {"0-1", "0-1"},      {"1/2-1/2", "1/2-1/2"}, {"1/2", "1/2-1/2"},
        {"½-½", "1/2-1/2"}, {"Draw", "1/2-1/2"}, {"Aborted", "Aborted"}, {"*", "*"},
    };
    if (!result || !*result) {
        return "none";
    }
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        if (strcmp(result, kinds[i][0]) == 0) {
            return kinds[i][1];
        }
    }
    return strstr(result, ": ") ? "points" : "other";
}

void statistics_note(fourfold_record *record, fourfold_buffer *out)
{
    const fourfold_verdict *verdict = fourfold_record_judge(record);
    fourfold_variant variant = fourfold_record_variant(record);
    note(out, VARIANTS,
         variant == FOURFOLD_DEFAULT_VARIANT ? "other" : fourfold_variant_name(variant));
    note(out, RESULTS, kind_of_result(fourfold_record_tag(record, "Result")));
    if (verdict->error) {
        note(out, ERRORS, fourfold_status_name(verdict->error->code));
    } else {
        fourfold_state state = FOURFOLD_INIT(fourfold_state);
        fourfold_position_state(verdict->position, &state);
        note(out, ENDINGS, fourfold_ending_name(state.ending));
    }
    for (size_t i = 0; i < verdict->warning_count; i++) {
        size_t first = 0;
        while (verdict->warnings[first].code != verdict->warnings[i].code) {
            first++;
        }
        if (first == i) {
            note(out, WARNINGS, fourfold_status_name(verdict->warnings[i].code));
        }
    }
}

void statistics_add(Statistics *statistics, const char *notes, size_t length)
{
    for (size_t at = 0; at < length; at += sizeof(Note)) {
        Note next;
        memcpy(&next, notes + at, sizeof next);
        Count *count = statistics->topics[next.topic];
        for (const Count *last = count + MAX_LABELS - 1;
             count < last && count->label && strcmp(count->label, next.label) != 0;) {
            count++;
        }
        count->label = next.label;
        count->games++;
    }
}

static int commonest_first(const void *left, const void *right)
{
    const Count *a = left;
    const Count *b = right;
    if (a->games != b->games) {
        return a->games > b->games ? -1 : 1;
    }
    return a->games > 0 ? strcmp(a->label, b->label) : 0;
}

void statistics_write(Statistics *statistics, uint64_t games, fourfold_buffer *out)
{
    static const char *const titles[TOPIC_COUNT] = {"Variants", "Results", "Endings", "Errors",
                                                    "Warnings"};
    for (size_t topic = 0; topic < TOPIC_COUNT; topic++) {
        Count *counts = statistics->topics[topic];
        qsort(counts, MAX_LABELS, sizeof *counts, commonest_first);
        if (counts[0].games == 0) {
            continue;
        }
        append_format(out, "%s\n", titles[topic]);
        for (size_t i = 0; i < MAX_LABELS && counts[i].games > 0; i++) {
            append_format(out, "  %-24s%10" PRIu64 "%7.1f%%\n", counts[i].label, counts[i].games,
                          100.0 * (double)counts[i].games / (double)games);
        }
        append_format(out, "\n");
    }
}
