/* The viewer page: the template, the library's shapes, and each game's data between them. */
#ifndef CLI_VIEW_PAGE_H
#define CLI_VIEW_PAGE_H

#include "support/inputs.h"

/* Well below what a browser can open. */
enum { MAX_PAGE_MIB = 128 };

/* The page opens with the board turned this many seats on from Red's or White's, and at this ply
 * of the first game. */
fourfold_status page_begin(fourfold_buffer *page, int quarter_turns, uint64_t ply);
/* Gives FOURFOLD_LIMIT when the page grows past MAX_PAGE_MIB. */
fourfold_status page_add(fourfold_buffer *page, const Input *input);
void page_end(fourfold_buffer *page);

#endif
