/* How each type of zombie chooses its move. */
#include "base/writer.h"
#include "bot/search.h"

#include <stdlib.h>

typedef bool Preference(const fourfold_position *position, Move move);
typedef enum { AT_RANDOM, BEST, WORST, RANDOM_OR_BEST } Chooser;

static bool moves_pawn(const fourfold_position *position, Move move)
{
    return is_pawn_kind(ff_kind_of_letter(fourfold_position_moved_piece(position, move)));
}

typedef struct {
    const char *name;
    Preference *prefers;
    Chooser chooser;
} ZombieType;

static const ZombieType TYPES[] = {
    {"rando", NULL, AT_RANDOM},
    {"muncher", ff_is_capture, AT_RANDOM},
    {"checker", fourfold_position_gives_check, AT_RANDOM},
    {"pusher", moves_pawn, AT_RANDOM},
    {"comfuter", NULL, BEST},
    {"patzer", NULL, WORST},
    {"ranter", NULL, RANDOM_OR_BEST},
    {"muncher_comfuter", ff_is_capture, BEST},
    {"checker_comfuter", fourfold_position_gives_check, BEST},
    {"pusher_comfuter", moves_pawn, BEST},
};

const char *fourfold_zombie_name(size_t index)
{
    return index < COUNT_OF(TYPES) ? TYPES[index].name : NULL;
}

static fourfold_status refuse_type(const char *name, fourfold_error *error)
{
    char names[sizeof error->message];
    Writer writer = writer_into(names, sizeof names);
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        if (i > 0) {
            put_text(&writer, i + 1 < COUNT_OF(TYPES) ? ", " : " and ");
        }
        put_text(&writer, TYPES[i].name);
    }
    finish_writing(&writer);
    return FAIL(error, FOURFOLD_BAD_ARGUMENT, "\"%s\" is no type of zombie; those are %s",
                ff_quote(slice_of(name)).text, names);
}

static const ZombieType *find_type(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        if (ff_equal_ignoring_case(slice_of(name), TYPES[i].name)) {
            return &TYPES[i];
        }
    }
    return name[0] ? NULL : &TYPES[0];
}

/* Each of these moves the chosen moves to the front, and returns their number. */
static size_t keep_preferred(const fourfold_position *position, Preference *prefers, Move *moves,
                             size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (prefers(position, moves[i])) {
            moves[kept++] = moves[i];
        }
    }
    return kept ? kept : count;
}

static size_t keep_extreme(const fourfold_position *position, bool best, Move *moves, size_t count)
{
    size_t kept = 0;
    int32_t record = -INT32_MAX;
    for (size_t i = 0; i < count; i++) {
        int32_t value = best ? ff_value_of_move(position, moves[i], record)
                             : -ff_value_of_move(position, moves[i], -INT32_MAX);
        if (value > record) {
            kept = 0;
        }
        if (value >= record) {
            record = value;
            moves[kept++] = moves[i];
        }
    }
    return kept;
}

static int compare_moves(const void *a, const void *b)
{
    Move first = *(const Move *)a;
    Move second = *(const Move *)b;
    return (first > second) - (first < second);
}

fourfold_status fourfold_position_choose_move(const fourfold_position *position, const char *type,
                                              uint64_t *seed, fourfold_move *move,
                                              fourfold_error *error)
{
    const char *declared =
        is_small(position) ? ""
                           : position->origin->start.extras.values.zombie_type[turn_of(position)];
    const ZombieType *zombie = find_type(type ? type : declared);
    if (!seed) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "a zombie needs a seed");
    }
    if (!zombie && type) {
        return refuse_type(type, error);
    }
    zombie = zombie ? zombie : &TYPES[0];

    Move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(position, moves, COUNT_OF(moves));
    if (count == 0) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "there is no move to choose: the game is over");
    }
    /* The choice must not depend on which generator listed the moves. */
    qsort(moves, count, sizeof *moves, compare_moves);
    Chooser chooser = zombie->chooser;
    if (chooser == RANDOM_OR_BEST) {
        chooser = next_random(seed) % 2 ? BEST : AT_RANDOM;
    }
    if (zombie->prefers) {
        count = keep_preferred(position, zombie->prefers, moves, count);
    }
    if (chooser != AT_RANDOM) {
        count = keep_extreme(position, chooser == BEST, moves, count);
    }
    *move = moves[multiply_wide(next_random(seed), count).high];
    return FOURFOLD_OK;
}
