/* The tags of one game, as slices of its text. */
#pragma once

#include "base/buffer.h"
#include "pgn/tags.h"

typedef enum { FIRST_OF_NAME, OTHER_VALUE, SAME_VALUE } TagRank;

typedef struct {
    Slice name, value; /* the value with its backslashes */
    const char *start, *end;
    size_t decoded; /* for the header's owner; 0 at first */
    TagRank rank;
} HeaderTag;

typedef struct {
    Buffer tags; /* `count` with a name each, and then the repeats that give another value */
    uint32_t count;
    uint32_t known[OTHER_TAG + 1]; /* the index of each, plus one; 0 if it is missing */
    const char *moves;             /* the first thing that is no tag */
    const char *end;               /* of the last tag */
    const char *broken;            /* the first tag that is not whole, or NULL */
    TagShape broken_shape;
} Header;

/* Reuses the memory of `header`, which starts from all zeros. */
void ff_read_header(Header *header, Slice game);
/* Whether the tags, or failing them the first moves, show the game to be PGN4. `*decided` is
 * false if neither shows anything. */
bool ff_is_pgn4(const Header *header, Slice game, bool *decided);

static inline size_t header_count(const Header *header)
{
    return header->count;
}

static inline size_t header_count_with_repeats(const Header *header)
{
    return header->tags.length / sizeof(HeaderTag);
}

static inline HeaderTag *header_at(const Header *header, size_t index)
{
    return (HeaderTag *)(void *)header->tags.data + index;
}

/* NULL if the tag is missing. */
static inline const HeaderTag *header_find(const Header *header, TagId id)
{
    return header->known[id] ? header_at(header, header->known[id] - 1) : NULL;
}

/* The same, and NULL if the tag is empty or says `?`. */
static inline const HeaderTag *header_given(const Header *header, TagId id)
{
    const HeaderTag *tag = header_find(header, id);
    return tag && ff_trim(tag->value).length && !slice_is(tag->value, "?") ? tag : NULL;
}
