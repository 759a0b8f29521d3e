/* One face for the four compression libraries, in both directions. */
#ifndef ARCHIVE_CODEC_H
#define ARCHIVE_CODEC_H

#include "common.h"

/* A step moves the pointers on, and lowers the counts. Counts fit in 32 bits. */
typedef struct Flow {
    const char *in;
    size_t in_left;
    char *out;
    size_t out_left;
    bool last;          /* packing: no input follows this */
    const char *damage; /* unpacking: the reason for STEP_FAILED, or NULL for lack of memory */
} Flow;

typedef enum Step { STEP_MORE, STEP_END, STEP_FAILED } Step;

typedef struct Coder Coder;

typedef struct Codec {
    const char *name;
    const char *extension;
    bool (*recognise)(const unsigned char *first); /* CODEC_MAGIC_BYTES of them */
    bool (*start)(Coder *coder);
    Step (*step)(Coder *coder, Flow *flow);
    void (*stop)(Coder *coder);
} Codec;

enum { CODEC_MAGIC_BYTES = 6, CODEC_MAX_STEP_BYTES = 1 << 20 };

/* Whether some codec's signature begins so. */
bool fa_may_begin_stream(char byte);
/* Each returns NULL if there is none. */
const Codec *fa_codec_of_content(const char *first, size_t length);
const Codec *fa_codec_of_path(const char *path);
bool fa_has_extension(const char *path, const char *extension);

/* A coder serves one stream. NULL if memory ran out. */
Coder *fa_coder_new(const Codec *codec, bool packing);
Step fa_coder_step(Coder *coder, Flow *flow);
void fa_coder_free(Coder *coder);

#endif
