/* A table of openings: positions by their hashes, in order, with their names. */
#include "table/openings.h"

#include <stdlib.h>
#include <string.h>

typedef struct Named {
    uint64_t hash;
    size_t strings; /* where its code, name and variation stand, each closed by a NUL */
} Named;

struct fourfold_openings {
    fourfold_buffer positions; /* of Named */
    fourfold_buffer strings;
    bool has_large_board;
};

fourfold_openings *ft_openings_new(void)
{
    return calloc(1, sizeof(fourfold_openings));
}

void fourfold_openings_free(fourfold_openings *openings)
{
    if (openings) {
        fourfold_buffer_free(&openings->positions);
        fourfold_buffer_free(&openings->strings);
        free(openings);
    }
}

static fourfold_state state_of(const fourfold_position *position)
{
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);
    return state;
}

/* A variant of the small board with openings of its own has its positions to itself. */
static uint64_t salt_of(const fourfold_state *state)
{
    return state->board == FOURFOLD_BOARD_8 && !fourfold_variant_has_usual_openings(state->variant)
               ? (uint64_t)state->variant
               : 0;
}

bool ft_openings_add(fourfold_openings *openings, fourfold_tree *line, fourfold_opening opening)
{
    const fourfold_position *position = fourfold_tree_position(line, ft_last_ply(line));
    if (!position) {
        return false;
    }
    fourfold_state state = state_of(position);
    openings->has_large_board |= state.board == FOURFOLD_BOARD_14;
    Named named = {fourfold_position_hash(position) ^ salt_of(&state), openings->strings.length};
    fourfold_buffer_append(&openings->positions, &named, sizeof named);
    const char *parts[] = {opening.eco, opening.name, opening.variation};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const char *part = parts[i] ? parts[i] : "";
        fourfold_buffer_append_utf8(&openings->strings, part, strlen(part));
        fourfold_buffer_append(&openings->strings, "", 1);
    }
    return !openings->positions.failed && !openings->strings.failed;
}

static int compare_hashes(const void *a, const void *b)
{
    const Named *first = a;
    const Named *second = b;
    return (first->hash > second->hash) - (first->hash < second->hash);
}

size_t ft_openings_finish(fourfold_openings *openings)
{
    Named *all = (Named *)(void *)openings->positions.data;
    size_t count = openings->positions.length / sizeof *all;
    if (count == 0) {
        return 0;
    }
    qsort(all, count, sizeof *all, compare_hashes);
    Named *last = all;
    for (size_t i = 1; i < count; i++) {
        if (all[i].hash != last->hash) {
            *++last = all[i];
        } else if (all[i].strings < last->strings) {
            *last = all[i];
        }
    }
    openings->positions.length = (size_t)(last + 1 - all) * sizeof *all;
    return count;
}

static const char *take_part(const char **strings)
{
    const char *part = *strings;
    *strings += strlen(part) + 1;
    return *part ? part : NULL;
}

static void look_up(const fourfold_openings *openings, uint64_t hash, fourfold_opening *opening)
{
    const Named *found =
        bsearch(&(Named){.hash = hash}, openings->positions.data,
                openings->positions.length / sizeof *found, sizeof *found, compare_hashes);
    if (found) {
        const char *strings = openings->strings.data + found->strings;
        opening->eco = take_part(&strings);
        opening->name = take_part(&strings);
        opening->variation = take_part(&strings);
    }
}

/* Pockets and checks change a position's hash, but not its opening. So a game that has them, and
 * the usual start, is also followed as ordinary chess. */
static bool needs_twin(const fourfold_position *start, const fourfold_state *state)
{
    if (!fourfold_variant_has_usual_openings(state->variant) ||
        !(state->has_pockets || state->has_lives)) {
        return false;
    }
    char fen[128];
    fourfold_position_fen(start, 0, fen, sizeof fen);
    return strcmp(fen, fourfold_variant_start(state->variant)) == 0;
}

static bool search_line(const fourfold_openings *openings, fourfold_tree *tree,
                        fourfold_opening *opening)
{
    const fourfold_position *position = fourfold_tree_position(tree, FOURFOLD_ROOT);
    if (!position) {
        return false;
    }
    fourfold_state state = state_of(position);
    fourfold_position *twin = NULL;
    if (needs_twin(position, &state) && fourfold_position_new("start", NULL, &twin, NULL)) {
        return false;
    }
    for (fourfold_node node = FOURFOLD_ROOT;
         node && (position = fourfold_tree_position(tree, node)) != NULL;
         node = fourfold_tree_next(tree, node)) {
        fourfold_move move = fourfold_tree_move(tree, node);
        if (twin && node != FOURFOLD_ROOT && fourfold_move_from(move) == FOURFOLD_NO_SQUARE) {
            fourfold_position_free(twin); /* ordinary chess has no drop */
            twin = NULL;
        } else if (twin && node != FOURFOLD_ROOT) {
            fourfold_position_make(twin, move, NULL);
            look_up(openings, fourfold_position_hash(twin), opening);
        }
        look_up(openings, fourfold_position_hash(position) ^ salt_of(&state), opening);
    }
    fourfold_position_free(twin);
    return position != NULL;
}

/* Ordinary chess that is written as PGN4 has the names that it has in PGN. */
bool fourfold_openings_find(const fourfold_openings *openings, fourfold_tree *tree,
                            fourfold_opening *opening)
{
    *opening = (fourfold_opening){0};
    const fourfold_position *start = fourfold_tree_position(tree, FOURFOLD_ROOT);
    if (!start) {
        return false;
    }
    fourfold_state state = state_of(start);
    if (state.board == FOURFOLD_BOARD_8) {
        return search_line(openings, tree, opening);
    }
    fourfold_tree *small = NULL;
    bool whole = !state.two_player ||
                 fourfold_tree_convert(tree, FOURFOLD_BOARD_8, &small, NULL) != FOURFOLD_NO_MEMORY;
    whole = whole && (!small || search_line(openings, small, opening));
    fourfold_tree_free(small);
    return whole && (!openings->has_large_board || search_line(openings, tree, opening));
}
