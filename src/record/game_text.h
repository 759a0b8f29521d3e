/* The text of one game, with what stands around it and its place in the stream. */
#pragma once

#include "cpu/kernel.h"

typedef enum {
    TEXT_GAME,
    TEXT_NOT_GAME,  /* a stream that holds nothing but prose */
    TEXT_CUT_OFF,   /* the stream failed within it */
    TEXT_OVERSIZED, /* the beginning of a game beyond the limit */
    TEXT_OVERFLOW   /* more of that game */
} TextType;

typedef struct {
    TextType type;
    Slice preamble, text, epilogue;
    size_t doubt;        /* as in GameSpan */
    bool is_open_ended;  /* the stream ends in its moves, with no result token or line break */
    bool adjoins_tagged; /* it has no tags, and begins on the line after a game that has */
    fourfold_place place;
    const char *readable_end; /* memory beyond the game that may be loaded, though not used */
} GameText;

/* The game that the splitter found at the start of `text`. Moves `place` past it. */
GameText ff_game_text_of(const Kernel *kernel, Slice text, GameSpan span, fourfold_place *place);
/* As ff_advance, but quick for a long text. */
void ff_advance_by_lines(const Kernel *kernel, fourfold_place *place, Slice text,
                         const char *readable_end);
