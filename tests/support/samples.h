/* Small clean games of both kinds, for tests to disturb. */
#ifndef SAMPLES_H
#define SAMPLES_H

#define PGN_TAGS "[Event \"Sample\"]\n[White \"bot-1\"]\n[Result \"*\"]\n"
#define PGN_MOVES "1. e4 c6 2. Nf3 d5 3. Bb5 cxb5\n4. O-O dxe4"
#define PGN_GAME PGN_TAGS "\n" PGN_MOVES " *\n"

#define PGN4_TAGS "[GameNr \"7\"]\n[Variant \"Teams\"]\n[Red \"bot-1\"]\n"
#define PGN4_MOVES                                                                                 \
    "1. h2-h3 .. b7-c7 .. g13-g12 .. m5-l5\n2. Qg1xm7+ .. b5-c5 .. Bf14-g13 .. Qn7xQm7"
#define PGN4_GAME PGN4_TAGS "\n" PGN4_MOVES "\n"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

#endif
