/* Choosing games by chance. The chance comes from a game's own text, so that neither threads nor
 * the way that files are cut or compressed can change it. Spaces and all beyond ASCII are left out,
 * so line ends and encodings do not either. */
#include "filter/filter.h"

#include <xxhash.h>

bool fa_is_sampled(const Condition *condition, fourfold_record *record)
{
    size_t length = 0;
    const unsigned char *at = (const unsigned char *)fourfold_record_text(record, &length);
    const unsigned char *end = at + length;
    uint64_t hash = condition->filter->seed;
    unsigned char block[240];
    size_t count = 0;
    for (; at < end; at++) {
        block[count] = *at;
        count += *at > ' ' && *at < 0x80;
        if (count == sizeof block) {
            hash = XXH3_64bits_withSeed(block, count, hash);
            count = 0;
        }
    }
    hash = XXH3_64bits_withSeed(block, count, hash);
    return (double)(hash >> 11) * 0x1p-53 < condition->bounds.last;
}
