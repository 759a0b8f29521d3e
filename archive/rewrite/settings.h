/* What the options of a rewriter have asked for. */
#ifndef ARCHIVE_SETTINGS_H
#define ARCHIVE_SETTINGS_H

#include "common.h"

/* Texts one after another, each with its NUL. */
typedef fourfold_buffer TextList;

/* The text after this one, or the first for NULL; NULL after the last. */
static inline const char *fa_next_text(const TextList *list, const char *text)
{
    size_t at = text ? (size_t)(text - list->data) + strlen(text) + 1 : 0;
    return at < list->length ? list->data + at : NULL;
}

enum { NO_TAGS = 1, FEN_COMMENTS = 2, MENDS_RESULT = 4, NAMES_OPENINGS = 8 };

/* Starts from all zeros. */
typedef struct Settings {
    fourfold_board board; /* to convert to, or 0 */
    fourfold_style style;
    uint32_t switches;
    bool changes_text; /* some option does, apart from `board` */
    TextList openings_path;
    fourfold_openings *openings;
    TextList kept_tags;
    TextList dropped_tags;
    TextList set_tags;  /* names and values in turn */
    TextList sort_tags; /* with a leading '-' to descend */
    TextList split_tag;
    uint64_t split_games;
    char compression[8]; /* ".zst" or the like, for the files of a split */
} Settings;

fourfold_status fa_settings_set(Settings *settings, const char *name, const char *value,
                                fourfold_error *error);
/* Refuses options that do not go together, reads the openings, and completes the style. */
fourfold_status fa_settings_finish(Settings *settings, fourfold_error *error);
void fa_settings_free(Settings *settings);

#endif
