/* Writing games again, as `format` and `merge` do: in a style, joined with their copies, sorted,
 * and shared out among files. It follows the conventions of fourfold_archive.h.
 *
 * Set the options and begin. Have a scan's visitor pack each game, and add what it wrote. After
 * each game, and after the end, take what is ready. Games that must wait for later ones do so in a
 * temporary file, and take 32 bytes of memory each. */
#ifndef FOURFOLD_REWRITER_H
#define FOURFOLD_REWRITER_H

#include <fourfold_archive.h>

typedef struct fourfold_rewriter fourfold_rewriter;

enum { FOURFOLD_MAX_REWRITER_OPTIONS = 24 };

/* Lists the options from index 0; NULL after the last. */
const fourfold_condition_info *fourfold_rewriter_option_at(size_t index);

fourfold_status fourfold_rewriter_new(bool merges, fourfold_rewriter **rewriter);
/* Sets an option by its name, with its value as text, or NULL if it takes none. */
fourfold_status fourfold_rewriter_set(fourfold_rewriter *rewriter, const char *name,
                                      const char *value, fourfold_error *error);
/* Whether the output is a folder of files. */
bool fourfold_rewriter_splits(const fourfold_rewriter *rewriter);
/* Adjusts the options that the games will be judged by. With `sets_aside`, no rejected game is
 * passed through, and each is handed back as such. */
fourfold_status fourfold_rewriter_begin(fourfold_rewriter *rewriter, fourfold_options *judging,
                                        uint32_t fen_flags, bool sets_aside, fourfold_error *error);

/* On any thread. Fails, with the game's place, for an accepted game that cannot be converted. */
fourfold_status fourfold_rewriter_pack(const fourfold_rewriter *rewriter,
                                       const fourfold_entry *entry, fourfold_buffer *out,
                                       fourfold_error *error);
/* For each FOURFOLD_SCAN_GAME, also one that packed to nothing; and for FOURFOLD_SCAN_REST. */
void fourfold_rewriter_add(fourfold_rewriter *rewriter, const char *data, size_t length);
void fourfold_rewriter_add_rest(fourfold_rewriter *rewriter, const char *text, size_t length);
void fourfold_rewriter_end(fourfold_rewriter *rewriter);

typedef enum fourfold_rewritten_kind {
    FOURFOLD_REWRITTEN_GAME,
    FOURFOLD_REWRITTEN_REJECT,
    FOURFOLD_REWRITTEN_REPORT, /* a line of JSON on the copies that were joined into one game */
    FOURFOLD_REWRITTEN_PAUSE   /* no text: a moment for signals */
} fourfold_rewritten_kind;

/* Its pointers hold until the next call. */
typedef struct fourfold_rewritten {
    fourfold_rewritten_kind kind;
    const char *text;
    size_t length;
    const char *file; /* if the game is the first of a file: its name, which holds no folder */
} fourfold_rewritten;

/* False if nothing is ready, or on failure. */
bool fourfold_rewriter_next(fourfold_rewriter *rewriter, fourfold_rewritten *next);
/* Why the output cannot be whole, or NULL. */
const fourfold_error *fourfold_rewriter_failure(const fourfold_rewriter *rewriter);

typedef struct fourfold_rewriter_counts {
    uint64_t written;
    uint64_t joined; /* copies that became part of another */
} fourfold_rewriter_counts;

fourfold_rewriter_counts fourfold_rewriter_count(const fourfold_rewriter *rewriter);
void fourfold_rewriter_free(fourfold_rewriter *rewriter);

/* The blank line to put after a game that is copied as it stood, in its own line ends. */
const char *fourfold_gap_after(const char *text, size_t length);

/* Appends a setup of the small board as EPD: its FEN without the counters, and the operations of
 * `source`, the FEN or EPD that it was read from. That may be empty. */
void fourfold_append_epd(fourfold_buffer *out, const fourfold_setup *setup, uint32_t fen_flags,
                         const char *source, size_t length);

#endif
