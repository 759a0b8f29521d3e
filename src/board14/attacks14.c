#include "board14/attacks14.h"

#include <stdlib.h>

static bool is_blocked(const Position14 *position, int file, int rank)
{
    return contains(&position->blocked, square_at(file, rank));
}

/* One of a stride's turns, from the square at `file` and `rank`. */
static void add_stride(const Position14 *position, Manner manner, int file, int rank, int files,
                       int ranks, Bits *attacks)
{
    if (manner == BLOCKED_LEAP && is_within(file + files, rank + ranks, LARGE_WIDTH) &&
        is_blocked(position, file + files / 2, rank + ranks / 2)) {
        return;
    }
    bool may_land = manner != HOP;
    for (;;) {
        file += files;
        rank += ranks;
        if (!is_within(file, rank, LARGE_WIDTH)) {
            return;
        }
        bool blocked = is_blocked(position, file, rank);
        if (may_land) {
            *attacks |= only(square_at(file, rank));
            if (manner != RIDE || blocked) {
                return;
            }
        }
        may_land |= blocked;
    }
}

static void add_strides(const Position14 *position, Stride stride, unsigned from, Bits *attacks)
{
    bool has_mirror = stride.across != 0 && stride.across != stride.along;
    int files = stride.along;
    int ranks = stride.across;
    for (int turn = 0; turn < 4; turn++) {
        add_stride(position, stride.manner, file_of(from), rank_of(from), files, ranks, attacks);
        if (has_mirror) {
            add_stride(position, stride.manner, file_of(from), rank_of(from), files, -ranks,
                       attacks);
        }
        /* A quarter turn. */
        int turned = -ranks;
        ranks = files;
        files = turned;
    }
}

void ff_attacks14(const Position14 *position, unsigned from, Bits *attacks)
{
    Cell cell = position->cells[from];
    Kind kind = cell_kind(cell);
    Bits obstacles = obstacles14(position);
    Bits reach = NO_BITS;
    if (has_trait(kind, TRAIT_KNIGHT)) {
        reach |= ff_tables14.knight[from];
    }
    if (has_trait(kind, TRAIT_KING)) {
        reach |= ff_tables14.king[from];
    }
    if (has_trait(kind, TRAIT_DIAGONAL)) {
        reach |= diagonal_reach(from, &obstacles);
    }
    if (has_trait(kind, TRAIT_STRAIGHT)) {
        reach |= straight_reach(from, &obstacles);
    }

    const KindData *data = &ff_kinds[kind];
    for (size_t i = 0; i < COUNT_OF(data->strides) && data->strides[i].manner; i++) {
        add_strides(position, data->strides[i], from, &reach);
    }
    int steps[3];
    for (unsigned i = pawn_steps14(cell_seat(cell), data->pawn_takes, steps); i-- > 0;) {
        reach |= only(step_from(from, steps[i]));
    }
    *attacks = reach & ~only(from) & ~position->rules->walls;
}

bool ff_fairy_path14(const Position14 *position, unsigned from, unsigned to, Bits *path)
{
    const KindData *data = &ff_kinds[cell_kind(position->cells[from])];
    int files = file_of(to) - file_of(from);
    int ranks = rank_of(to) - rank_of(from);
    int along = abs(files) > abs(ranks) ? abs(files) : abs(ranks);
    int across = abs(files) + abs(ranks) - along;
    bool may_attack = data->pawn_takes && along == 1;
    for (size_t i = 0; i < COUNT_OF(data->strides) && data->strides[i].manner; i++) {
        Stride stride = data->strides[i];
        int count = stride.manner == RIDE || stride.manner == HOP ? along / stride.along : 1;
        if (along != count * stride.along || across != count * stride.across) {
            continue;
        }
        may_attack = true;
        for (int done = 1; done < count; done++) {
            *path |= only(step_from(from, ((int)to - (int)from) / count * done));
        }
        if (stride.manner == BLOCKED_LEAP) {
            *path |= only(square_at(file_of(from) + files / 2, rank_of(from) + ranks / 2));
        }
    }
    return may_attack;
}

void ff_attackers14(const Position14 *position, unsigned square, const Bits *by, Bits *attackers)
{
    Bits awake = *by & ~frozen14(position);
    Bits obstacles = obstacles14(position);
    Bits found = ordinary_attackers14(position, square, awake, &obstacles);
    for (Walk walk = walk_over(awake & position->traits[TRAIT_FAIRY]); step_on(&walk);) {
        Bits attacks = NO_BITS;
        Bits path = NO_BITS;
        if (ff_fairy_path14(position, walk.square, square, &path)) {
            ff_attacks14(position, walk.square, &attacks);
        }
        if (contains(&attacks, square)) {
            found |= only(walk.square);
        }
    }
    *attackers = found;
}

void ff_tested_checkers14(const Position14 *position, unsigned square, Seat seat, Bits *checkers)
{
    Bits enemies = enemies_of(position, seat);
    for (Seat other = 0; has_rule(position, RULE_PEACEFUL_ROYALS) && other < SEATS; other++) {
        enemies &= ~only(position->royal[other]);
    }
    ff_attackers14(position, square, &enemies, checkers);
    run_limit_attackers(position, square, seat, checkers);
}
