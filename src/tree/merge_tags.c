#include "tree/merge_tags.h"

#include "pgn/layout.h"
#include "pgn/tags.h"
#include "tree/tree.h"

static const char GAPS[] = " ,.?*";

static uint32_t folded(char c)
{
    return is_upper((unsigned char)c) ? (uint32_t)(c - 'A' + 'a') : (unsigned char)c;
}

/* Whether `whole` says all that `part` does, as "Ames, Jo" does of "AMES,J." and "2024.03.17" of
 * "2024.??.??", but "12" does not of "1". */
static bool completes(const char *whole, const char *part)
{
    for (bool in_number = false;; whole++, part++) {
        bool whole_goes_on = is_digit((unsigned char)*whole);
        if (in_number && whole_goes_on != is_digit((unsigned char)*part)) {
            return false;
        }
        whole += strspn(whole, GAPS);
        part += strspn(part, GAPS);
        if (!*part || folded(*whole) != folded(*part)) {
            return !*part;
        }
        in_number = is_digit((unsigned char)*part);
    }
}

/* False if the tree has a value that disagrees. */
static bool offer_value(Tree *tree, const char *name, const char *value)
{
    const char *held = ff_tree_find_tag(tree, name);
    if (held && completes(held, value)) {
        return true;
    }
    bool fits = !held || completes(value, held);
    if (fits) {
        ff_tree_set_tag(tree, name, value);
    }
    return fits;
}

/* Tries NAME, NAME_2 and so on to NAME_9, and then keeps the tag as a comment. */
static void merge_tag(Tree *tree, fourfold_tag tag, bool may_lead)
{
    Slice stem = slice_of(tag.name);
    const char *end = slice_end(stem);
    if (stem.length > 2 && end[-2] == '_' && end[-1] >= '2' && end[-1] <= '9') {
        stem.length -= 2;
        may_lead = ff_tag_id(stem) != TAG_ACTIONS;
    }
    Buffer text = {0};
    bool placed = false;
    for (int number = may_lead ? 1 : 2; number <= 9 && !placed; number++) {
        text.length = 0;
        buffer_add(&text, stem.data, stem.length);
        buffer_add(&text, (char[]){'_', (char)('0' + number)}, number > 1 ? 2 : 0);
        buffer_add_char(&text, '\0');
        placed = text.failed || offer_value(tree, text.data, tag.value);
    }
    if (!placed) {
        text.length = 0;
        ff_add_tag(&text, tag.name, tag.value, false);
        ff_tree_add_comment(tree, &node_at(tree, FOURFOLD_ROOT)->notes, NOTE_COMMENT,
                            (Slice){text.data, text.length});
    }
    tree->strings.failed |= text.failed;
    fourfold_buffer_free(&text);
}

static bool is_named(fourfold_tag tag, const char *name)
{
    return ff_equal_ignoring_case(slice_of(tag.name), name);
}

static bool has_at(const Tree *tree, size_t index, fourfold_tag tag)
{
    return index < tree_tag_count(tree) && is_named(tag, tree_tag_at(tree, index).name) &&
           strcmp(tag.value, tree_tag_at(tree, index).value) == 0;
}

static uint32_t plies_of(const Tree *tree)
{
    return node_at(tree, ff_last_of_main_line(tree))->depth;
}

void ff_merge_tags(Tree *into, const Tree *from)
{
    bool is_shorter = plies_of(from) < plies_of(into);
    for (size_t i = 0; i < tree_tag_count(from) && !tree_failed(into); i++) {
        fourfold_tag tag = tree_tag_at(from, i);
        TagId id = ff_tag_id(slice_of(tag.name));
        bool gives_start = fixes_game(id) || is_named(tag, "SetUp");
        bool gives_length = is_named(tag, "PlyCount") || is_named(tag, "CurrentMove");
        if (!gives_start && !(gives_length && is_shorter) && !has_at(into, i, tag)) {
            merge_tag(into, tag, id != TAG_ACTIONS || !is_shorter);
        }
    }
    if (into->result == NO_RESULT || into->result == UNFINISHED) {
        const char *tag = ff_tree_find_tag(into, "Result");
        into->result = tag && tag[strspn(tag, GAPS)] ? NO_RESULT : from->result;
    }
}
