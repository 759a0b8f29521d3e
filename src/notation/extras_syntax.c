#include "notation/extras_syntax.h"

fourfold_status ff_reject_extra(const ExtrasScanner *scanner, const char *at, const char *expected)
{
    uint64_t offset = (uint64_t)(ff_skip_spaces(at, scanner->end) - scanner->text);
    if (!scanner->label.data) {
        return FAIL_AT(scanner->error, FOURFOLD_BAD_POSITION, offset, "the extras need %s here",
                       expected);
    }
    return FAIL_AT(scanner->error, FOURFOLD_BAD_POSITION, offset, "the extra '%s' needs %s here",
                   ff_quote(scanner->label).text, expected);
}

bool ff_accept_mark(ExtrasScanner *scanner, char mark)
{
    scanner->at = ff_skip_spaces(scanner->at, scanner->end);
    bool found = peek(scanner->at, scanner->end) == (unsigned char)mark;
    scanner->at += found;
    return found;
}

/* Word processors curl the quotes. A string that opens with a curled one may close with either. */
static bool is_curled_quote(uint32_t character)
{
    return character == 0x2018 || character == 0x2019;
}

static const char *scan_string(const char *at, const char *end, Slice *content)
{
    uint32_t opening;
    const char *begin = ff_decode(at, end, &opening);
    if (opening != '\'' && !is_curled_quote(opening)) {
        return NULL;
    }
    bool escaped = false;
    for (at = begin; at < end;) {
        uint32_t character;
        const char *next = ff_decode(at, end, &character);
        if (is_control(character)) {
            return NULL;
        }
        if (!escaped && (character == '\'' || (opening != '\'' && is_curled_quote(character)))) {
            *content = slice_between(begin, at);
            return next;
        }
        escaped = !escaped && character == '\\';
        at = next;
    }
    return NULL;
}

static const char *skip_digits(const char *at, const char *end)
{
    while (is_digit(peek(at, end))) {
        at++;
    }
    return at;
}

static const char *scan_number(const char *at, const char *end)
{
    at += *at == '-';
    const char *after = skip_digits(at, end);
    uint64_t whole;
    if (!ff_parse_number(slice_between(at, after), &whole)) {
        return NULL;
    }
    if (peek(after, end) == '.' && is_digit(peek(after + 1, end))) {
        after = skip_digits(after + 1, end);
    }
    return after;
}

Atom ff_scan_atom(ExtrasScanner *scanner)
{
    static const char *const WORDS[] = {
        [ATOM_TRUE] = "true", [ATOM_FALSE] = "false", [ATOM_NULL] = "null"};
    const char *at = ff_skip_spaces(scanner->at, scanner->end);
    Atom atom = {ATOM_NONE, {at, 0}, {at, 0}};
    if (at == scanner->end) {
        return atom;
    }
    AtomType type = ATOM_STRING;
    const char *after = scan_string(at, scanner->end, &atom.content);
    if (!after) {
        type = ATOM_NUMBER;
        after = scan_number(at, scanner->end);
    }
    while (!after && ++type < ATOM_NONE) {
        if (starts_with(at, scanner->end, WORDS[type])) {
            after = at + strlen(WORDS[type]);
        }
    }
    if (after) {
        atom.type = type;
        atom.text = slice_between(at, after);
        scanner->at = after;
    }
    return atom;
}

static bool copy_atom(ExtrasScanner *scanner, Buffer *out, bool must_be_string)
{
    Atom atom = ff_scan_atom(scanner);
    if (atom.type == ATOM_STRING) {
        buffer_add_char(out, '\'');
        fourfold_buffer_append_utf8(out, atom.content.data, atom.content.length);
        buffer_add_char(out, '\'');
        return true;
    }
    buffer_add(out, atom.text.data, atom.text.length);
    return atom.type != ATOM_NONE && !must_be_string;
}

static bool copy_mark(ExtrasScanner *scanner, Buffer *out, char mark)
{
    bool found = ff_accept_mark(scanner, mark);
    if (found) {
        buffer_add_char(out, mark);
    }
    return found;
}

fourfold_status ff_copy_value(ExtrasScanner *scanner, Buffer *out)
{
    char closers[FOURFOLD_MAX_EXTRAS_DEPTH + 1] = {0};
    size_t depth = 0; /* within the block, which is itself the first level */
    do {
        const char *at = scanner->at;
        if (closers[depth] == '}' &&
            !(copy_atom(scanner, out, true) && copy_mark(scanner, out, ':'))) {
            return ff_reject_extra(scanner, at, "a 'label' and a colon");
        }
        at = scanner->at;
        bool is_tuple = copy_mark(scanner, out, '(');
        if (is_tuple || copy_mark(scanner, out, '{')) {
            closers[++depth] = is_tuple ? ')' : '}';
            if (depth == FOURFOLD_MAX_EXTRAS_DEPTH) {
                return FAIL_AT(scanner->error, FOURFOLD_LIMIT, (uint64_t)(at - scanner->text),
                               "the extra '%s' nests beyond %d levels",
                               ff_quote(scanner->label).text, FOURFOLD_MAX_EXTRAS_DEPTH);
            }
            if (!copy_mark(scanner, out, closers[depth])) {
                continue;
            }
            depth--;
        } else if (!copy_atom(scanner, out, false)) {
            return ff_reject_extra(
                scanner, at,
                "a 'string', a number below 2^64, true, false, null, a (tuple) or a {map}");
        }
        while (depth && copy_mark(scanner, out, closers[depth])) {
            depth--;
        }
        if (depth && !copy_mark(scanner, out, ',')) {
            return ff_reject_extra(scanner, scanner->at,
                                   closers[depth] == ')' ? "a comma or )" : "a comma or }");
        }
    } while (depth);
    return FOURFOLD_OK;
}

bool ff_next_entry(Slice *rest, Slice *label, Slice *value)
{
    if (!rest->length) {
        return false;
    }
    ExtrasScanner scanner = {rest->data, rest->data, slice_end(*rest), {0}, NULL};
    *label = ff_scan_atom(&scanner).content;
    ff_accept_mark(&scanner, ':');
    const char *begin = scanner.at;
    for (int depth = 0; scanner.at < scanner.end && (depth || *scanner.at != ',');) {
        if (ff_scan_atom(&scanner).type == ATOM_NONE) {
            char mark = *scanner.at++;
            depth += (mark == '(' || mark == '{') - (mark == ')' || mark == '}');
        }
    }
    *value = slice_between(begin, scanner.at);
    ff_accept_mark(&scanner, ',');
    *rest = slice_between(scanner.at, scanner.end);
    return true;
}
