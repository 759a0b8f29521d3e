/* An ordinary two-player game, from one board to the other. */
#include "convert/setup.h"
#include "model/centre_squares.h"
#include "model/names.h"
#include "pgn/tags.h"
#include "pgn/words.h"
#include "tree/tree.h"

#include <stdlib.h>

#define REFUSE(error, ...)                                                                         \
    FAIL(error, FOURFOLD_UNSUPPORTED_RULE, "this is no ordinary two-player game: " __VA_ARGS__)

static fourfold_status open_other_start(const fourfold_position *start, fourfold_position *other,
                                        fourfold_error *error)
{
    /* Even variants of one name differ between the boards, as in the material that can win. */
    if (is_small(start) && start->small.rules) {
        return REFUSE(error, "it is %s, and each board has its own rules for variants",
                      fourfold_variant_title(variant_of(start)));
    }
    if (!is_small(start) && !start->large.rules->two_player) {
        return REFUSE(error, "its start has neither 'wb' nor 'std2pc'");
    }
    if (!is_small(start) && !ff_is_ordinary_chess(start->large.rules)) {
        return REFUSE(error,
                      "its pieces or its rules \"%s\" make it a variant, and each board has its "
                      "own rules for variants",
                      ff_quote(slice_of(start->origin->tokens)).text);
    }
    fourfold_setup setup;
    fourfold_setup converted;
    SetupText room;
    ff_snapshot(start, &setup, &room);
    fourfold_status status = ff_convert_setup(&setup, &converted, error);
    Faults faults = {error, error != NULL, 0, FOURFOLD_OK};
    return status || ff_open_position(other, &converted, NULL, &faults) ? status : faults.first;
}

/* The same move on the other board, as coordinates. */
static void write_moved(Move move, char text[FOURFOLD_MAX_MOVE_TEXT])
{
    Writer writer = writer_into(text, FOURFOLD_MAX_MOVE_TEXT);
    unsigned squares[] = {move_from(move), move_to(move)};
    for (size_t i = 0; i < COUNT_OF(squares); i++) {
        put_square(&writer, move & MOVE_LARGE ? to_grid(onto_small_board(squares[i]))
                                              : onto_large_board(squares[i]));
    }
    if (fourfold_move_promotion(move)) {
        put_char(&writer, (int)fourfold_move_promotion(move) + ('a' - 'A'));
    }
    finish_writing(&writer);
}

static void copy_notes(Tree *to, NoteList *list, const Tree *from, NoteList notes)
{
    for (const Note *note = note_at(from, notes.first); note; note = note_at(from, note->next)) {
        if (note->type == NOTE_NAG) {
            ff_tree_add_nag(to, list, note->value);
        } else {
            ff_tree_add_comment(to, list, note->type, slice_of(string_at(from, note->value)));
        }
    }
}

/* PGN has no token for leaving or agreeing, so that of the main line becomes an action. */
static fourfold_status convert_action(Tree *to, const Tree *from, NodeId id, fourfold_error *error)
{
    Move ply = node_at(from, id)->move;
    if (move_type(ply) == MOVE_NULL) {
        return REFUSE(error, "PGN4 has no null move");
    }
    if (move_action(ply) != ACTION_RESIGN && move_action(ply) != ACTION_FLAG &&
        move_action(ply) != ACTION_AGREE) {
        return FOURFOLD_OK;
    }
    if (id != ff_last_of_main_line(from) || node_at(from, id)->alternative) {
        return REFUSE(error,
                      "PGN cannot show a resignation, a timeout or an agreement among variations");
    }
    Phrase action =
        ff_phrase("%s:%s", move_action(ply) == ACTION_FLAG ? "flag" : "resign",
                  fourfold_player_name(FOURFOLD_BOARD_8, (fourfold_player)move_seat(ply) / 2));
    ff_tree_set_tag(to, "Actions", move_action(ply) == ACTION_AGREE ? "agree" : action.text);
    return FOURFOLD_OK;
}

/* Where a line of the new tree stands, while its alternatives wait. */
typedef struct {
    NodeId source, parent;
    fourfold_position position;
} Branch;

static fourfold_status convert_line(fourfold_tree *to, const Tree *from, Branch line,
                                    Buffer *waiting, fourfold_error *error)
{
    for (NodeId id = line.source; id; id = node_at(from, id)->next) {
        const Node *node = node_at(from, id);
        line.source = node->alternative;
        if (node->alternative) {
            buffer_add(waiting, &line, sizeof line);
        }
        char text[FOURFOLD_MAX_MOVE_TEXT];
        Move move = FOURFOLD_NO_MOVE;
        if (moves_a_piece(node->move)) {
            write_moved(node->move, text);
        }
        fourfold_status status = moves_a_piece(node->move)
                                     ? ff_read_ply(&line.position, text, false, &move, error)
                                     : convert_action(&to->data, from, id, error);
        if (status) {
            return status;
        }
        if (move) {
            line.parent = ff_tree_append(to, line.parent, &line.position, &(Turn){{move}});
            ff_apply_ply(&line.position, move);
        }
        if (tree_failed(&to->data) || waiting->failed) {
            return FAIL_NO_MEMORY(error);
        }
        copy_notes(&to->data, &node_at(&to->data, line.parent)->notes, from, node->notes);
    }
    return FOURFOLD_OK;
}

static fourfold_status convert_moves(fourfold_tree *to, const Tree *from, fourfold_error *error)
{
    Branch line = {.source = node_at(from, FOURFOLD_ROOT)->next, .parent = FOURFOLD_ROOT};
    borrow_position(&line.position, &to->start);
    copy_notes(&to->data, &node_at(&to->data, FOURFOLD_ROOT)->notes, from,
               node_at(from, FOURFOLD_ROOT)->notes);
    Buffer waiting = {0};
    fourfold_status status;
    while (!(status = convert_line(to, from, line, &waiting, error)) && waiting.length) {
        waiting.length -= sizeof line;
        memcpy(&line, waiting.data + waiting.length, sizeof line);
    }
    fourfold_buffer_free(&waiting);
    return status;
}

/* On the large board a draw needs no claim, and both boards know White and Black. */
static void convert_actions(Tree *to, const char *actions)
{
    Slice rest = slice_of(actions);
    Slice action = ff_next_word(&rest);
    const char *colon = memchr(action.data, ':', action.length);
    Slice player = colon ? slice_between(colon + 1, slice_end(action)) : (Slice){"", 0};
    bool is_red = ff_equal_ignoring_case(player, ff_player_title(FOURFOLD_BOARD_14, FOURFOLD_RED));
    if (is_red ||
        ff_equal_ignoring_case(player, ff_player_title(FOURFOLD_BOARD_14, FOURFOLD_YELLOW))) {
        ff_tree_set_tag(to, "Actions",
                        ff_phrase("%s:%s", ff_quote(slice_between(action.data, colon)).text,
                                  fourfold_player_name(FOURFOLD_BOARD_8,
                                                       is_red ? FOURFOLD_WHITE : FOURFOLD_BLACK))
                            .text);
    } else if (!starts_with(action.data, slice_end(action), "claim")) {
        ff_tree_set_tag(to, "Actions", actions);
    }
}

static void convert_tags(fourfold_tree *to, const Tree *from)
{
    ff_tag_start(to, NULL);
    for (size_t i = 0; i < tree_tag_count(from); i++) {
        fourfold_tag tag = tree_tag_at(from, i);
        TagId id = ff_tag_id(slice_of(tag.name));
        bool fixes_start = id == TAG_VARIANT || id == TAG_FEN || id == TAG_START_FEN4 ||
                           id == TAG_RULE_VARIANTS ||
                           ff_equal_ignoring_case(slice_of(tag.name), "SetUp");
        if (id == TAG_ACTIONS) {
            convert_actions(&to->data, tag.value);
        } else if (id == TAG_RED || id == TAG_YELLOW) {
            ff_tree_set_tag(&to->data, id == TAG_RED ? "White" : "Black", tag.value);
        } else if (!fixes_start && id != TAG_BLUE && id != TAG_GREEN) {
            ff_tree_add_tag(&to->data, slice_of(tag.name), slice_of(tag.value), false);
        }
    }
    if (is_small(&to->start)) {
        to->data.result = from->result;
    } else if (from->result && !ff_tree_find_tag(&to->data, "Result")) {
        ff_tree_set_tag(&to->data, "Result", ff_result_text(from->result));
    }
    copy_notes(&to->data, &to->data.preamble, from, from->preamble);
}

fourfold_status fourfold_tree_convert(const fourfold_tree *tree, fourfold_board board,
                                      fourfold_tree **converted, fourfold_error *error)
{
    if (board != FOURFOLD_BOARD_8 && board != FOURFOLD_BOARD_14) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT, "there is no board of width %d", (int)board);
    }
    fourfold_tree *made = board == tree->data.board ? ff_tree_clone(tree) : calloc(1, sizeof *made);
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    fourfold_status status = FOURFOLD_OK;
    fourfold_position start;
    if (board != tree->data.board && !(status = open_other_start(&tree->start, &start, error))) {
        ff_tree_begin(made, &start);
        ff_release_position(&start);
        convert_tags(made, &tree->data);
        status = tree_failed(&made->data) ? FOURFOLD_OK : convert_moves(made, &tree->data, error);
    }
    if (!status && tree_failed(&made->data)) {
        status = FAIL_NO_MEMORY(error);
    }
    if (status) {
        fourfold_tree_free(made);
    } else {
        *converted = made;
    }
    return status;
}
