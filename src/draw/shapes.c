#include "draw/shapes.h"

#include "draw/escape.h"

#define PLINTH "M26 79h48a6 6 0 0 1 6 6v2a2 2 0 0 1-2 2H22a2 2 0 0 1-2-2v-2a6 6 0 0 1 6-6z"
#define SMALL_PLINTH "M31 79h38a6 6 0 0 1 6 6v2a2 2 0 0 1-2 2H27a2 2 0 0 1-2-2v-2a6 6 0 0 1 6-6z"
#define BAND "M31 71h38a4 4 0 0 1 0 8H31a4 4 0 0 1 0-8z"
#define PEARL "a4.5 4.5 0 1 1 9 0 4.5 4.5 0 1 1-9 0z"

/* The parts of a body touch but do not overlap, so that one outline shows them all. */
static const struct {
    const char *id;
    const char *body;
    const char *engraving;
} SHAPES[] = {
    {"P",
     "M42 45a14 14 0 1 1 16 0zM38 45h24a3.5 3.5 0 0 1 0 7H38a3.5 3.5 0 0 1 0-7z"
     "M42 52h16c0 12 4 21 11 27H31c7-6 11-15 11-27z" SMALL_PLINTH,
     NULL},
    {"N",
     "M29 79c0-14 13-19 18-32-4 4-9 5-14 6l-6 6c-2 2-5 2-7 0l-4-4c-2-2-2-5 0-8l11-17"
     "c2-4 6-7 11-8l1-11 10 9c21 2 31 24 25 59z" PLINTH,
     "M35 34l1-1M56 30c9 7 12 21 10 39"},
    {"B",
     "M44.5 15.5a5.5 5.5 0 1 1 11 0 5.5 5.5 0 1 1-11 0z"
     "M50 21c10 8 19 17 19 28 0 6-3 10-7 13H38c-4-3-7-7-7-13 0-11 9-20 19-28z"
     "M37 62h26a3.5 3.5 0 0 1 0 7H37a3.5 3.5 0 0 1 0-7z"
     "M41 69h18c1 5 5 8 10 10H31c5-2 9-5 10-10z" PLINTH,
     "M57 36l-8 12"},
    {"R", "M26 16h11v9h7v-9h12v9h7v-9h11v17l-8 7H34l-8-7zM35 40h30l3 31H32z" BAND PLINTH,
     "M50 51v9"},
    {"Q",
     "M31 71L16 35l19 14-3-26 12 21 6-26 6 26 12-21-3 26 19-14-15 36z"
     "M9.5 31" PEARL "M26.5 19" PEARL "M45.5 14" PEARL "M64.5 19" PEARL
     "M81.5 31" PEARL BAND PLINTH,
     "M38 63q12-4 24 0"},
    {"K",
     "M46 6h8v7h7v8h-7v9h-8v-9h-7v-8h7z"
     "M31 71c-3-9-16-14-16-26 0-8 6-13 14-13 5 0 9 2 12 5 1-5 4-8 9-8s8 3 9 8c3-3 7-5 12-5 "
     "8 0 14 5 14 13 0 12-13 17-16 26z" BAND PLINTH,
     "M41 40c0 7 4 13 5 22M59 40c0 7-4 13-5 22"},
    {"fairy",
     "M50 10c8 6 18 9 28 9v24c0 14-6 23-16 28H38c-10-5-16-14-16-28V19c10 0 20-3 28-9z" BAND PLINTH,
     NULL},
    {"fairy-pawn", "M40 65a24 24 0 1 1 20 0zM40 65h20c1 6 4 11 9 14H31c5-3 8-8 9-14z" SMALL_PLINTH,
     NULL},
    {"Θ",
     "M44 52c-6-3-9-8-9-14l-17-1c-3-1-3-4 0-6l18-5c2-7 8-11 15-11 10 0 17 8 17 18 0 7-3 12-7 16 "
     "8 3 18 1 25-6 2-1 4 0 4 2 1 24-13 42-38 42H42c-13 0-21-7-21-17 0-11 10-17 23-18z",
     "M47 29l1-1M45 65c6 10 22 10 30-3"},
    {"royal", "M5 25L2 8l7 6 6-10 6 10 7-6-3 17z", NULL},
};

static const uint32_t FAIRY_PAWNS[] = {0x3B1, 0x3B2, 0x3B3, 0x3B4};

/* The four colours differ in lightness as well as in hue, for readers who are colour-blind. */
static const struct {
    const char *fill, *outline, *engraving;
} ARMIES[] = {
    [ARMY_RED] = {"#c3281c", "#430d08", "#ffe9e4"},
    [ARMY_BLUE] = {"#244fc9", "#0b1c4a", "#e6eeff"},
    [ARMY_YELLOW] = {"#ffce1a", "#4d3a00", "#4d3a00"},
    [ARMY_GREEN] = {"#3cc076", "#05351f", "#05351f"},
    [ARMY_WHITE] = {"#fdfbf6", "#2b2622", "#2b2622"},
    [ARMY_BLACK] = {"#3a3633", "#151210", "#d9d2c5"},
    [ARMY_DEAD] = {"#d2d0cc", "#8f8b84", "#7d7972"},
    [ARMY_NONE] = {"#f2a7d8", "#4a1238", "#4a1238"},
};

static const char STYLE[] =
    ".ff-light{fill:#f0eadd}.ff-dark{fill:#c9bfaa}.ff-wall{fill:url(#ff-bricks)}"
    ".ff-moved{fill:#4aa3df;fill-opacity:.42}.ff-check{fill:url(#ff-glow)}\n"
    ".ff-fog{fill:#292724;fill-opacity:.72}"
    ".ff-light,.ff-dark,.ff-wall,.ff-fog,.ff-moved,.ff-check{shape-rendering:crispEdges}\n"
    ".ff-letter{fill:currentColor;stroke:none;font:700 42px sans-serif;text-anchor:middle}\n";

static const char PAINTS[] =
    "<linearGradient id=\"ff-shade\" gradientUnits=\"userSpaceOnUse\" x1=\"30\" x2=\"75\">"
    "<stop stop-color=\"#fff\" stop-opacity=\".16\"/>"
    "<stop offset=\".45\" stop-color=\"#fff\" stop-opacity=\"0\"/>"
    "<stop offset=\".45\" stop-opacity=\"0\"/><stop offset=\"1\" stop-opacity=\".16\"/>"
    "</linearGradient>\n"
    "<radialGradient id=\"ff-glow\" r=\".72\"><stop offset=\".52\" stop-color=\"#fff\"/>"
    "<stop offset=\".72\" stop-color=\"#ff6a4d\"/><stop offset=\"1\" stop-color=\"#b80f1f\"/>"
    "</radialGradient>\n"
    "<pattern id=\"ff-bricks\" width=\"50\" height=\"50\" patternUnits=\"userSpaceOnUse\">"
    "<path d=\"M0 0h50v50H0z\" fill=\"#77726a\"/>"
    "<path d=\"M0 12h50M0 37h50M12 12v25M37 0v12M37 37v13\" stroke=\"#67625b\" stroke-width=\"3\"/>"
    "</pattern>\n";

/* A promoted queen is worth less than a true one, so it has a badge. */
static const char PROMOTED_QUEEN[] =
    "<g id=\"ff-D\"><use href=\"#ff-Q\"/><circle cx=\"50\" cy=\"68\" r=\"19\" stroke-width=\"3\"/>"
    "<text class=\"ff-letter\" transform=\"translate(51 79)scale(.7)\">D</text></g>\n";

/* What a rule puts on a square. A gate takes its army's colour. */
static const char SQUARE_MARKS[] =
    "<path id=\"ff-gate\" d=\"M3 97V73l24 24z\" stroke-width=\"2.5\" stroke-linejoin=\"round\"/>\n"
    "<g id=\"ff-frozen\"><path d=\"M0 0h100v100H0z\" fill=\"#8fdcff\" fill-opacity=\".6\" "
    "stroke=\"none\" shape-rendering=\"crispEdges\"/>"
    "<path d=\"M87 3v20M78 8l18 10M96 8L78 18\" stroke=\"#145c8a\" stroke-width=\"2.5\"/></g>\n"
    "<circle id=\"ff-jumped\" cx=\"50\" cy=\"50\" r=\"46\" fill=\"#c9a2ff\" fill-opacity=\".6\" "
    "stroke=\"#6a2fc2\" stroke-width=\"5\" stroke-dasharray=\"12 6\"/>\n";

static void define_shape(Buffer *out, const char *id, const char *body, const char *engraving)
{
    ff_buffer_add_format(out,
                         "<g id=\"ff-%s\" stroke-width=\"3\" stroke-linejoin=\"round\">"
                         "<path id=\"ff-%s-body\" d=\"%s\"/>"
                         "<use href=\"#ff-%s-body\" fill=\"url(#ff-shade)\"/>",
                         id, id, body, id);
    if (engraving != NULL) {
        ff_buffer_add_format(out,
                             "<path d=\"%s\" fill=\"none\" stroke=\"currentColor\" "
                             "stroke-linecap=\"round\"/>",
                             engraving);
    }
    buffer_add_text(out, "</g>\n");
}

static void put_lettered(Buffer *out, const char *shape, uint32_t letter)
{
    ff_buffer_add_format(out, "<use href=\"#ff-%s\"/><text class=\"ff-letter\" x=\"50\" y=\"56\">",
                         shape);
    ff_add_escaped(out, letter, CHARSET_XML);
    buffer_add_text(out, "</text>");
}

void ff_define_shapes(Buffer *out)
{
    ff_buffer_add_format(out, "<defs>\n<style>\n%s", STYLE);
    for (size_t i = 0; i < COUNT_OF(ARMIES); i++) {
        ff_buffer_add_format(out, ".ff-%s{fill:%s;stroke:%s;color:%s;--army:%s}\n",
                             ff_army_name((Army)i), ARMIES[i].fill, ARMIES[i].outline,
                             ARMIES[i].engraving, ARMIES[i].fill);
    }
    ff_buffer_add_format(out, "</style>\n%s", PAINTS);
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        define_shape(out, SHAPES[i].id, SHAPES[i].body, SHAPES[i].engraving);
    }
    buffer_add_text(out, PROMOTED_QUEEN);
    buffer_add_text(out, SQUARE_MARKS);
    for (size_t i = 0; i < COUNT_OF(FAIRY_PAWNS); i++) {
        buffer_add_text(out, "<g id=\"ff-");
        ff_add_escaped(out, FAIRY_PAWNS[i], CHARSET_XML);
        buffer_add_text(out, "\">");
        put_lettered(out, "fairy-pawn", FAIRY_PAWNS[i]);
        buffer_add_text(out, "</g>\n");
    }
    buffer_add_text(out, "</defs>\n");
}

static bool has_own_shape(uint32_t letter)
{
    bool found = letter == 'D' || letter == u'Θ';
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        found |= (uint32_t)SHAPES[i].id[0] == letter && SHAPES[i].id[1] == '\0';
    }
    for (size_t i = 0; i < COUNT_OF(FAIRY_PAWNS); i++) {
        found |= FAIRY_PAWNS[i] == letter;
    }
    return found;
}

void ff_place_shape(Buffer *out, const Cell *cell, int x, int y)
{
    ff_buffer_add_format(out, "<g class=\"ff-%s\" transform=\"translate(%d %d)\">",
                         ff_army_name(cell->army), x, y);
    if (has_own_shape(cell->letter)) {
        buffer_add_text(out, "<use href=\"#ff-");
        ff_add_escaped(out, cell->letter, CHARSET_XML);
        buffer_add_text(out, "\"/>");
    } else {
        put_lettered(out, "fairy", cell->letter);
    }
    if (cell->royal && cell->letter != 'K') {
        buffer_add_text(out, "<use href=\"#ff-royal\"/>");
    }
    buffer_add_text(out, "</g>\n");
}
