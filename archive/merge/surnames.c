#include "merge/surnames.h"

#include <wctype.h>
#include <xxhash.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

enum { MAX_NAME_BYTES = 256, MAX_WORDS = 16 };

typedef struct Words {
    char letters[MAX_NAME_BYTES]; /* of all the words, with nothing between them */
    size_t starts[MAX_WORDS + 1];
    size_t count;
    size_t length;
} Words;

/* The plain letter for each character from U+00C0 to U+017F. */
static const char UNACCENTED[] = "aaaaaaaceeeeiiiidnoooooxouuuuyts"
                                 "aaaaaaaceeeeiiiidnoooooxouuuuyty"
                                 "aaaaaaccccccccddddeeeeeeeeeegggg"
                                 "gggghhhhiiiiiiiiiiiijjkkklllllll"
                                 "lllnnnnnnnnnoooooooorrrrrrssssss"
                                 "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
_Static_assert(sizeof UNACCENTED == 0x180 - 0xC0 + 1, "a letter for each character");

/* Takes a character, or a byte of a longer one. Returns 0 for what does not count. */
static char take_letter(const char **at)
{
    unsigned char first = (unsigned char)*(*at)++;
    unsigned char second = (unsigned char)**at;
    if (first >= 0xC3 && first <= 0xC5 && second) {
        ++*at;
        return UNACCENTED[((first - 0xC3) << 6) | (second & 0x3F)];
    }
    if (first == 0xC8 && second >= 0x98 && second <= 0x9B) { /* Romanian's ș and ț */
        ++*at;
        return second < 0x9A ? 's' : 't';
    }
    bool is_accent = first == 0xCC && second;
    bool is_punctuation = first == 0xE2 && second == 0x80 && (*at)[1];
    if (is_accent || is_punctuation) {
        *at += is_accent ? 1 : 2;
        return 0;
    }
    if (first >= 'A' && first <= 'Z') {
        return (char)(first - 'A' + 'a');
    }
    return (char)((first >= 'a' && first <= 'z') || ft_is_digit((char)first) || first > 0x7F ? first
                                                                                             : 0);
}

/* "ue" and "ss" are how "ü" and "ß" are spelled in ASCII. */
static void add_letters(Words *words, const char *at, const char *end)
{
    for (char last = 0; at < end && words->length < MAX_NAME_BYTES;) {
        char letter = take_letter(&at);
        bool is_second_half =
            last && ((letter == 'e' && strchr("aou", last)) || (letter == 's' && last == 's'));
        if (letter && !is_second_half) {
            words->letters[words->length++] = letter;
        }
        last = letter;
    }
}

/* Leaves out initials and what ends in a full stop. */
static void add_words(Words *words, const char *at, const char *end)
{
    while (at < end && words->count < MAX_WORDS) {
        const char *stop = at + ft_min(strcspn(at, " ."), (size_t)(end - at));
        size_t start = words->length;
        add_letters(words, at, stop);
        if (words->length - start <= (*stop == '.' ? 2U : 1U)) {
            words->length = start;
        } else {
            words->starts[++words->count] = words->length;
        }
        at = stop + 1;
    }
}

static uint32_t hash_letters(const Words *words, size_t start, size_t end, uint32_t seat)
{
    uint32_t hash = XXH32(words->letters + start, end - start, seat);
    return hash ? hash : 1;
}

/* Lowers the capitals from U+0380 to U+07FF: those of Greek, Cyrillic and Armenian. */
static void lower_other_scripts(char *name, locale_t letters)
{
    for (unsigned char *at = (unsigned char *)name; letters && *at; at++) {
        if (at[0] >= 0xCE && at[0] <= 0xDF && at[1]) {
            char small[4];
            wint_t letter = towlower_l((at[0] & 0x1FU) << 6 | (at[1] & 0x3FU), letters);
            memcpy(at, small, fourfold_utf8_encode(letter, small) == 2 ? 2 : 0);
        }
    }
}

Surname fa_surname_of(const char *spelling, uint32_t seat, locale_t letters)
{
    char name[MAX_NAME_BYTES] = "";
    size_t length = spelling ? strnlen(spelling, sizeof name - 1) : 0;
    memcpy(name, spelling ? spelling : "", length);
    lower_other_scripts(name, letters);
    const char *comma = strchr(name, ',');
    const char *remark = strstr(name, " (");
    const char *end = remark ? remark : name + length;
    end = comma && comma < end ? comma : end;
    Words words = {0};
    /* A handle or an engine's name is taken whole. */
    if (end != comma && name + strcspn(name, "0123456789_") >= end) {
        add_words(&words, name, end);
    }
    if (words.count == 0) {
        add_letters(&words, name, end);
    }
    uint32_t whole = hash_letters(&words, 0, words.length, seat);
    if (words.count < 2) {
        return (Surname){{whole}};
    }
    return (Surname){{hash_letters(&words, words.starts[words.count - 1], words.length, seat),
                      hash_letters(&words, words.starts[1], words.length, seat),
                      hash_letters(&words, 0, words.starts[1], seat), whole}};
}
