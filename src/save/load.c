/* Reading a text that holds one game, as a tree or as a game to play on. */
#include "record/record.h"

#include <stdlib.h>

static fourfold_status load_only_game(fourfold_record *record, Slice text, fourfold_error *error)
{
    GameSpan span;
    if (record->kernel->split_game(text, true, &span) != SPLIT_GAME) {
        return FAIL(error, FOURFOLD_TRUNCATED, "the text holds no game");
    }
    fourfold_place place = {1, 0, 1, 1};
    GameText game = ff_game_text_of(record->kernel, text, span, &place);
    ff_record_load(record, &game);
    if (span.next == text.length || fourfold_record_judge(record)->error) {
        return FOURFOLD_OK;
    }
    const char *second = ff_skip_spaces(text.data + span.next, slice_end(text));
    ff_report(error, FOURFOLD_BAD_MOVE, (uint64_t)(second - text.data),
              "the text holds more than one game");
    ff_locate_in(error, text);
    return FOURFOLD_BAD_MOVE;
}

fourfold_status fourfold_tree_parse(const char *text, size_t length,
                                    const fourfold_options *options, fourfold_tree **tree,
                                    fourfold_error *error)
{
    fourfold_record *record = malloc(sizeof *record);
    if (!record) {
        return FAIL_NO_MEMORY(error);
    }
    fourfold_status status = ff_record_init(record, options, error);
    if (!status) {
        status = load_only_game(record, (Slice){length ? text : "", length}, error);
    }
    if (!status) {
        const fourfold_tree *lent = fourfold_record_tree(record);
        const fourfold_error *fault = fourfold_record_judge(record)->error;
        fourfold_tree *copy = fault ? NULL : ff_tree_clone(lent);
        if (fault && error) {
            *error = *fault;
        }
        if (copy) {
            *tree = copy;
        } else {
            status = fault ? fault->code : FAIL_NO_MEMORY(error);
        }
    }
    ff_record_release(record);
    free(record);
    return status;
}

fourfold_status fourfold_game_load(const char *text, size_t length, const fourfold_options *options,
                                   fourfold_game **game, fourfold_error *error)
{
    fourfold_tree *tree = NULL;
    fourfold_status status = fourfold_tree_parse(text, length, options, &tree, error);
    if (!status) {
        status = fourfold_tree_game(tree, ff_last_of_main_line(&tree->data), game, error);
    }
    fourfold_tree_free(tree);
    return status;
}
