#include "rewrite/pack.h"

#include "merge/copies.h"
#include "rewrite/order.h"

#include <fourfold_rewriter.h>

/* Returns where the game begins. */
static size_t begin_game(fourfold_buffer *out)
{
    size_t start = out->length;
    fourfold_buffer_append(out, &(PackedHead){0}, sizeof(PackedHead));
    return start;
}

/* The text is all that follows the key and the facts. */
static void end_game(fourfold_buffer *out, size_t start, PackedHead head)
{
    if (!out->failed) {
        head.text_length = out->length - start - sizeof head - head.key_length - head.facts_length;
        memcpy(out->data + start, &head, sizeof head);
    }
}

/* A game that the table does not name keeps its tags. */
static bool tag_opening(const fourfold_openings *openings, fourfold_tree *tree)
{
    fourfold_opening opening;
    if (!fourfold_openings_find(openings, tree, &opening)) {
        return false;
    }
    bool tagged =
        !opening.eco || fourfold_tree_set_tag(tree, "ECO", opening.eco, NULL) == FOURFOLD_OK;
    return tagged &&
           (!opening.name ||
            (fourfold_tree_set_tag(tree, "Opening", opening.name, NULL) == FOURFOLD_OK &&
             fourfold_tree_set_tag(tree, "Variation", opening.variation, NULL) == FOURFOLD_OK));
}

static bool edit_tags(const Settings *settings, fourfold_tree *tree)
{
    bool edited =
        !(settings->switches & MENDS_RESULT) || fourfold_tree_mend_result(tree) == FOURFOLD_OK;
    edited = edited && (!settings->openings || tag_opening(settings->openings, tree));
    const char *value = NULL;
    for (const char *name; edited && (name = fa_next_text(&settings->set_tags, value));) {
        value = fa_next_text(&settings->set_tags, name);
        edited = fourfold_tree_set_tag(tree, name, value, NULL) == FOURFOLD_OK;
    }
    return edited;
}

void fa_pack_finished(const Settings *settings, fourfold_tree *tree, fourfold_board board,
                      Bytes text, fourfold_buffer *out)
{
    bool whole = !tree || edit_tags(settings, tree);
    size_t start = begin_game(out);
    fa_append_order(out, settings, tree, NULL);
    PackedHead head = {.key_length = out->length - start - sizeof head, .board = board};
    whole =
        whole && (!tree || fourfold_tree_write_styled(tree, &settings->style, out) == FOURFOLD_OK);
    fourfold_buffer_append(out, text.data, text.length);
    out->failed |= !whole;
    end_game(out, start, head);
}

const char *fourfold_gap_after(const char *text, size_t length)
{
    const char *feed = memchr(text, '\n', length);
    return feed && feed > text && feed[-1] == '\r' ? "\r\n\r\n" : "\n\n";
}

void fa_pack_closed(const Packed *game, Bytes bytes, fourfold_buffer *out)
{
    const char *gap = fourfold_gap_after(bytes.data, bytes.length);
    size_t start = begin_game(out);
    fourfold_buffer_append(out, game->key.data, game->key.length);
    fourfold_buffer_append_utf8(out, bytes.data, bytes.length);
    fourfold_buffer_append(out, gap, strlen(gap));
    end_game(out, start, game->head);
}

static void pack_rejected(const Packer *packer, fourfold_record *record, bool passes,
                          fourfold_buffer *out)
{
    if (!passes && !packer->sets_aside) {
        return;
    }
    size_t start = begin_game(out);
    fa_append_order(out, &packer->settings, NULL, record);
    PackedHead head = {.key_length = out->length - start - sizeof head,
                       .kind = packer->sets_aside ? PACKED_SET_ASIDE : PACKED_PASSED,
                       .board = fourfold_record_board(record)};
    size_t length = 0;
    const char *text =
        (packer->merges ? fourfold_record_full_text : fourfold_record_text)(record, &length);
    fourfold_buffer_append(out, text, length);
    end_game(out, start, head);
}

static void pack_copy(const Packer *packer, const fourfold_entry *entry, fourfold_tree *tree,
                      fourfold_board board, fourfold_buffer *out)
{
    size_t start = begin_game(out);
    PackedHead head = {.kind = PACKED_COPY, .board = board};
    fa_describe_copy(entry, tree, packer->players, packer->letters, out, &head);
    bool written = fourfold_tree_write(tree, 0, out) == FOURFOLD_OK;
    out->failed |= !written;
    end_game(out, start, head);
}

fourfold_status fa_pack_game(const Packer *packer, const fourfold_entry *entry,
                             fourfold_buffer *out, fourfold_error *error)
{
    fourfold_record *record = entry->record;
    fourfold_board own_board = fourfold_record_board(record);
    fourfold_board board = packer->settings.board ? packer->settings.board : own_board;
    fourfold_tree *tree = fourfold_record_tree(record);
    const fourfold_error *fault = fourfold_record_judge(record)->error;
    if (fault) {
        bool is_unjudged = fault->code == FOURFOLD_UNSUPPORTED_RULE && board == own_board;
        pack_rejected(packer, record, !entry->refused && (packer->merges || is_unjudged), out);
        return FOURFOLD_OK;
    }
    fourfold_tree *converted = NULL;
    if (board != own_board &&
        fourfold_tree_convert(tree, board, &converted, error) != FOURFOLD_OK) {
        fourfold_place place = fourfold_record_place(record);
        error->offset = place.offset;
        error->line = place.line;
        error->column = place.column;
        pack_rejected(packer, record, packer->merges, out);
        return error->code;
    }
    tree = converted ? converted : tree;
    if (packer->merges) {
        pack_copy(packer, entry, tree, board, out);
    } else {
        fa_pack_finished(&packer->settings, tree, board, (Bytes){"", 0}, out);
    }
    fourfold_tree_free(converted);
    return FOURFOLD_OK;
}
