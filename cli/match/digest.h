/* Mixing numbers and text into one number, the same on every machine. */
#ifndef CLI_MATCH_DIGEST_H
#define CLI_MATCH_DIGEST_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* SplitMix64's finish. A seed mixed with a counter also serves as a random number. */
static inline uint64_t mix(uint64_t digest, uint64_t number)
{
    uint64_t x = digest + (number + 1) * 0x9E3779B97F4A7C15;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
}

/* FNV-1a. */
static inline uint64_t mix_bytes(uint64_t digest, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        digest = (digest ^ (unsigned char)bytes[i]) * 0x100000001B3;
    }
    return mix(digest, length);
}

static inline uint64_t mix_text(uint64_t digest, const char *text)
{
    return mix_bytes(digest, text, text ? strlen(text) : 0);
}

#endif
