/* All that the page shows of one position, and how it differs from the one before. */
#ifndef CLI_VIEW_SNAPSHOT_H
#define CLI_VIEW_SNAPSHOT_H

#include <fourfold_archive.h>

/* All zeros is the snapshot before the start, from which everything differs. */
typedef struct Snapshot {
    fourfold_state state;
    /* By square: "" if empty, "X" or "x" for a wall; or an army's initial ('k' for Black, 'd' for
     * dead, 'n' for neutral) and a letter, then '*' for a royal that is no king, '+' for check. */
    char cells[256][8];
    fourfold_buffer pockets; /* each player's letters, and a NUL */
    fourfold_reserves reserves;
    /* By square: 'f' if frozen, 'j' if jumped, and then the initial of a gate's army. */
    char marks[256][4];
    fourfold_buffer fen;
    fourfold_buffer status; /* "Blue to move" */
} Snapshot;

/* False if memory ran out. */
bool snapshot_take(Snapshot *snapshot, const fourfold_position *position);
void snapshot_free(Snapshot *snapshot);

/* Writes three values: the status, the cells that changed, and the parts of the FEN that did.
 * A part ends after '/', '-' or a space. Parts are numbered from the last, as only the first
 * ones come and go. */
void snapshot_write_position(const Snapshot *snapshot, const Snapshot *before, fourfold_sink *sink);
/* Writes fields of an open object: `turn`, `checked` and `winners` where there are any, and
 * `points`, `lives`, `pockets`, `reserves`, `marks` and `fates` where they changed. */
void snapshot_write_players(const Snapshot *snapshot, const Snapshot *before, fourfold_sink *sink);

#endif
