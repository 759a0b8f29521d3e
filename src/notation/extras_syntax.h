/* The grammar of FEN4's extras, apart from what any label means. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    const char *text, *at, *end;
    Slice label; /* the one being read, for messages */
    fourfold_error *error;
} ExtrasScanner;

typedef enum { ATOM_STRING, ATOM_NUMBER, ATOM_TRUE, ATOM_FALSE, ATOM_NULL, ATOM_NONE } AtomType;

typedef struct {
    AtomType type;
    Slice text;    /* as written, with any quotes */
    Slice content; /* a string's, with its backslashes */
} Atom;

/* Reports that the current label's value, at `at`, is not what `expected` describes. */
fourfold_status ff_reject_extra(const ExtrasScanner *scanner, const char *at, const char *expected);
/* Takes the character, after any spaces. */
bool ff_accept_mark(ExtrasScanner *scanner, char mark);
/* Takes a value that has no parts. If there is none, the type is ATOM_NONE. */
Atom ff_scan_atom(ExtrasScanner *scanner);
/* Takes any value, and appends it without the spaces between its parts. */
fourfold_status ff_copy_value(ExtrasScanner *scanner, Buffer *out);
/* Takes `'label':value` and its comma from entries that ff_copy_value wrote. False at the end. */
bool ff_next_entry(Slice *rest, Slice *label, Slice *value);
