#include "record/result.h"

#include "model/names.h"
#include "pgn/words.h"
#include "proof/proof.h"
#include "proof/screen.h"

Result ff_result_of(const fourfold_position *position)
{
    unsigned winners = is_small(position) ? position->outcome.winners : position->large.winners;
    if (!winners) {
        return DRAWN;
    }
    return winners & 1 ? FIRST_WINS : SECOND_WINS;
}

typedef struct {
    Slice name;
    uint64_t points;
} Score;

/* `name: 68 - name: 55 - ...`. A name may hold anything, so a score is a colon and a number that
 * the end or a dash follows. */
static size_t read_scores(Slice text, Score scores[SEATS])
{
    const char *end = slice_end(text);
    const char *name = text.data;
    size_t count = 0;
    for (const char *at = name;
         count < SEATS && (at = memchr(at, ':', (size_t)(end - at))) != NULL;) {
        const char *colon = at++;
        Slice rest = slice_between(at, end);
        Slice number = ff_next_word(&rest);
        Slice link = ff_next_word(&rest);
        uint32_t dash = '-';
        if (link.length && ff_decode(link.data, end, &dash) != slice_end(link)) {
            continue;
        }
        if (is_dash(dash) && ff_parse_number(number, &scores[count].points)) {
            scores[count++].name = ff_trim(slice_between(name, colon));
            name = at = rest.data;
        }
    }
    return count;
}

static bool is_player_named(const Header *header, Seat seat, Slice name)
{
    const HeaderTag *tag = header_find(header, (TagId)(TAG_RED + seat));
    return tag ? slice_equal(ff_trim(tag->value), name)
               : slice_is(name, ff_player_title(FOURFOLD_BOARD_14, seat));
}

/* The scores are not always in seat order. One whose name is no seat's may belong to any. */
static bool scores_agree(const Header *header, const Position14 *position, const Score *scores,
                         size_t count)
{
    unsigned unmatched = ALL_SEATS;
    for (int by_name = 1; by_name >= 0; by_name--) {
        for (size_t i = 0; i < count; i++) {
            unsigned named = 0;
            unsigned level = 0;
            for (Seat seat = 0; seat < SEATS; seat++) {
                named |= (unsigned)is_player_named(header, seat, scores[i].name) << seat;
                level |= (unsigned)((uint64_t)position->points[seat] == scores[i].points) << seat;
            }
            if ((named != 0) != by_name) {
                continue;
            }
            unsigned fitting = unmatched & level & (named ? named : ALL_SEATS);
            if (!fitting) {
                return false;
            }
            /* x & -x is the lowest set bit: the first seat that fits. */
            unmatched &= ~(fitting & -fitting);
        }
    }
    return true;
}

static void check_scores(Findings *findings, const Header *header, const HeaderTag *tag,
                         const Position14 *position)
{
    Score scores[SEATS];
    size_t count = read_scores(tag->value, scores);
    const int32_t *points = position->points;
    if (count && !is_over14(position)) {
        WARN(findings, FOURFOLD_RESULT_MISMATCH, tag->start,
             "the record stops short of its Result: the game is not over, and stands at %d, %d, "
             "%d, %d",
             points[0], points[1], points[2], points[3]);
    } else if (!scores_agree(header, position, scores, count)) {
        WARN(findings, FOURFOLD_RESULT_MISMATCH, tag->start,
             "the Result differs from the scores of the replay: Red %d, Blue %d, Yellow %d, Green "
             "%d",
             points[0], points[1], points[2], points[3]);
    }
}

bool ff_is_forfeit(Slice termination)
{
    static const char *const KINDS[] = {"abandoned", "rules infraction"};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        size_t length = strlen(KINDS[i]);
        if (termination.length >= length &&
            ff_equal_ignoring_case((Slice){termination.data, length}, KINDS[i])) {
            return true;
        }
    }
    return false;
}

static bool is_forfeit(const Header *header)
{
    for (size_t i = 0; i < header_count(header); i++) {
        const HeaderTag *tag = header_at(header, i);
        if (ff_equal_ignoring_case(tag->name, "Termination")) {
            return ff_is_forfeit(tag->value);
        }
    }
    return false;
}

static void check_win(Findings *findings, const Header *header, const char *place, Result stated,
                      const VariantPosition8 *position)
{
    Colour winner = stated == FIRST_WINS ? WHITE : BLACK;
    if (stated != DRAWN && is_provable(position) &&
        ff_plainly_cannot_mate(&position->board, winner) && !is_forfeit(header)) {
        WARN(findings, FOURFOLD_RESULT_MISMATCH, place,
             "the Result is %s, but %s cannot mate from the last position by any series of moves",
             ff_result_text(stated), ff_player_title(FOURFOLD_BOARD_8, winner));
    }
}

void ff_check_result(Replay *replay, const Header *header, const fourfold_position *position)
{
    Findings *findings = &replay->findings;
    const HeaderTag *tag = header_find(header, TAG_RESULT);
    Result tagged = tag ? ff_result_of_tag(tag->value) : NO_RESULT;
    if (tagged && replay->result && tagged != replay->result) {
        WARN(findings, FOURFOLD_RESULT_MISMATCH, replay->result_token,
             "the moves end with %s, but the Result is %s", ff_result_text(replay->result),
             ff_result_text(tagged));
        return;
    }
    fourfold_ending ending = known_ending(position);
    if (ending == FOURFOLD_GAME_OVER) {
        return;
    }
    if (tag && !tagged && !is_small(position)) {
        check_scores(findings, header, tag, &position->large);
    }

    Result stated = is_decided(tagged) ? tagged : replay->result;
    const char *place = is_decided(tagged) ? tag->start : replay->result_token;
    if (!is_decided(stated)) {
        return;
    }
    if (!ending && is_small(position)) {
        check_win(findings, header, place, stated, &position->small);
    } else if (!ending && !is_forfeit(header)) {
        WARN(findings, FOURFOLD_RESULT_MISMATCH, place,
             "the record stops short of its Result, %s: the game is not over",
             ff_result_text(stated));
    } else if (ending && (is_small(position) || has_two_sides(&position->large)) &&
               stated != ff_result_of(position)) {
        WARN(findings, FOURFOLD_RESULT_MISMATCH, place,
             "the Result is %s, but the game ends %s by %s", ff_result_text(stated),
             ff_result_text(ff_result_of(position)), ff_ending_phrase(ending));
    }
}
