/* From a position back to a setup, with every extra brought up to date. */
#include "board14/castling14.h"
#include "board14/reserves14.h"
#include "board14/setup14.h"
#include "model/names.h"

fourfold_piece ff_piece14(const Position14 *position, const Setup14 *start, unsigned square)
{
    Cell cell = position->cells[square];
    if (!cell) {
        return is_wall(start->cells[square]) && contains(&position->rules->walls, square)
                   ? start->cells[square]
                   : no_piece();
    }
    if (!cell_kind(cell)) {
        return (fourfold_piece){ff_kinds[blocker_kind(cell)].letter, FOURFOLD_NOBODY, false};
    }
    bool dead = cell & CELL_DEAD && !is_bounty(position, square);
    bool ownerless = dead && contains(&position->ownerless, square);
    return (fourfold_piece){ff_kinds[cell_kind(cell)].letter,
                            (int8_t)(ownerless ? FOURFOLD_NOBODY : (int)cell_seat(cell)), dead};
}

/* Whether a reader who looks for the seat's only king would miss its royal. */
static bool must_name_royal(const Position14 *position, Seat seat)
{
    unsigned royal = position->royal[seat];
    for (Walk walk = walk_over(position->army[seat]); royal != NO_SQUARE && step_on(&walk);) {
        if ((cell_kind(position->cells[walk.square]) == KING) != (walk.square == royal)) {
            return true;
        }
    }
    return false;
}

static void write_royals(const Position14 *position, fourfold_extras *extras)
{
    bool named = false;
    for (Seat seat = 0; seat < SEATS; seat++) {
        named |= extras->royal[seat] != NO_SQUARE || must_name_royal(position, seat);
    }
    if (named) {
        memcpy(extras->royal, position->royal, sizeof extras->royal);
    }
}

static bool had_king(const Setup14 *start, Seat seat)
{
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        if (start->cells[square].letter == 'K' && start->cells[square].owner == (int)seat) {
            return true;
        }
    }
    return false;
}

static void write_seat(const Position14 *position, const Setup14 *start, Setup14 *setup, Seat seat)
{
    fourfold_fields *fields = &setup->fields;
    fields->dead[seat] = has_seat(position->gone, seat);
    fields->points[seat] = (uint64_t)position->points[seat];
    /* A seat that never took part keeps the rights that it was written with, as in 2PC. */
    if (!start->fields.dead[seat] || had_king(start, seat)) {
        fields->kingside[seat] = has_castling_right(position, seat, KINGSIDE);
        fields->queenside[seat] = has_castling_right(position, seat, QUEENSIDE);
    }

    fourfold_extras *extras = &setup->extras.values;
    extras->lives[seat] = (uint64_t)position->lives[seat];
    extras->resigned[seat] |= position->fate[seat] == FOURFOLD_PLAYER_RESIGNED;
    extras->flagged[seat] |= position->fate[seat] == FOURFOLD_PLAYER_FLAGGED;
    extras->stalemated[seat] |=
        position->fate[seat] == FOURFOLD_PLAYER_STALEMATED ||
        (is_active(position, seat) && !is_over14(position) && !has_pieces(position, seat) &&
         !has_seat(position->rules->veiled, seat));
    extras->en_passant_target[seat] = position->skipped[seat];
    extras->en_passant_pawn[seat] = position->pushed[seat];
}

static Phrase closing_message(const Position14 *position)
{
    Phrase message = ff_phrase("%s.", position->ending == FOURFOLD_LAST_PLAYER
                                          ? "game over"
                                          : ff_ending_phrase(position->ending));
    message.text[0] = (char)(message.text[0] - 'a' + 'A');
    if (!has_two_sides(position)) {
        return message;
    }
    const char *result = has_seat(position->winners, FOURFOLD_RED) ? "1-0" : "0-1";
    return ff_phrase("%s %s", message.text, position->winners ? result : "1/2-1/2");
}

void ff_position14_to_setup(const Position14 *position, const Setup14 *start, Setup14 *setup,
                            SetupText *room)
{
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        setup->cells[square] = ff_piece14(position, start, square);
    }
    setup->fields = start->fields;
    setup->fields.turn = position->turn;
    setup->fields.halfmove_clock = position->halfmove_clock;
    setup->extras = start->extras;
    setup->extras.strings = NULL;

    fourfold_extras *extras = &setup->extras.values;
    extras->has_lives = has_rule(position, RULE_LIVES);
    write_royals(position, extras);
    for (Seat seat = 0; seat < SEATS; seat++) {
        write_seat(position, start, setup, seat);
    }
    if (is_over14(position) && position->ending != FOURFOLD_GAME_OVER) {
        room->message = closing_message(position);
        extras->game_over = room->message.text;
    }
    if (has_rule(position, RULE_RESERVES)) {
        ff_write_reserves(&setup->extras, ff_reserve_labels(position->rules),
                          &position->rules->bank_kinds, &position->reserves, &room->reserves);
    }
}
