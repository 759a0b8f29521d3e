/* All that the page shows of one position, and how it differs from the one before. */
#ifndef CLI_VIEW_SNAPSHOT_H
#define CLI_VIEW_SNAPSHOT_H

#include <fourfold_archive.h>

/* All zeros is the frame before the start, from which everything differs. */
typedef struct Frame {
    fourfold_state state;
    /* By square: "" if empty, "X" or "x" for a wall; or an army's initial ('k' for Black, 'd' for
     * dead, 'n' for neutral) and a letter, then '*' for a royal that is no king, '+' for check. */
    char cells[256][8];
    fourfold_buffer fen;
    fourfold_buffer status; /* "Blue to move" */
} Frame;

/* False if memory ran out. */
bool frame_take(Frame *frame, const fourfold_position *position);
void frame_free(Frame *frame);

/* Writes three values: the status, the cells that changed, and the parts of the FEN that did.
 * A part ends after '/', '-' or a space. Parts are numbered from the last, as only the first
 * ones come and go. */
void frame_write_position(const Frame *frame, const Frame *before, fourfold_sink *sink);
/* Writes fields of an open object: `turn`, `checked` and `winners` where there are any, and
 * `points`, `lives` and `fates` where they changed. */
void frame_write_players(const Frame *frame, const Frame *before, fourfold_sink *sink);

#endif
