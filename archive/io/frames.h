/* A .zst as pzstd writes it: independent frames, each after a head that gives its size. Such
 * frames can be found from anywhere in the file, and decoded side by side. */
#ifndef ARCHIVE_FRAMES_H
#define ARCHIVE_FRAMES_H

#include "io/source.h"

/* The signature is the head and the frame's first four bytes. */
enum { FRAME_HEAD_BYTES = 12, FRAME_SIGNATURE_BYTES = 16, FRAME_FIRST_BYTE = 0x50 };

/* It waits for more of a pipe only if the first byte fits. */
static inline bool fa_is_at_frame(Source *source)
{
    return fa_source_peek(source, 1) > 0 && source->ahead[0] == FRAME_FIRST_BYTE &&
           fa_source_peek(source, FRAME_SIGNATURE_BYTES) >= FRAME_SIGNATURE_BYTES &&
           memcmp(source->ahead + 1, "\x2A\x4D\x18\x04\0\0\0", 7) == 0 &&
           memcmp(source->ahead + FRAME_HEAD_BYTES, "\x28\xB5\x2F\xFD", 4) == 0;
}

/* Puts a source on top that gives the same bytes, but reads ahead and decodes frames on other
 * threads. It does not run ahead beyond byte `end`. False if memory ran out. */
bool fa_add_frames_ahead(Source **top, uint32_t threads, uint64_t end);
/* If that source stands at a frame which it has decoded: passes over the frame, and gives its text,
 * which holds until the source is next used. A damaged or huge frame is left to the caller. */
bool fa_take_decoded_frame(Source *source, Bytes *text);

#endif
