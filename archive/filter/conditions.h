/* A row of the list of conditions. */
#ifndef ARCHIVE_CONDITIONS_H
#define ARCHIVE_CONDITIONS_H

#include "filter/filter.h"

/* The arguments of fourfold_filter_add. `value` is never NULL. */
typedef struct Request {
    fourfold_filter *filter;
    const char *name;
    const char *value;
    const fourfold_options *options;
    fourfold_error *error;
} Request;

typedef struct ConditionKind {
    fourfold_condition_info info;
    /* Stores the value in the condition or the filter. NULL if it takes none. */
    fourfold_status (*read)(const Request *request, Condition *condition);
    Test *test;      /* NULL if it only changes how the filter works */
    uint32_t flags;  /* FILTER_ flags. With FILTER_JUDGES, `test` sees only accepted games. */
    Test *finds_tag; /* for the warning that no game has `tag`; or NULL */
    const char *tag;
    PlyTest *on_ply; /* one of these two may stand in place of `test` */
    PositionTest *on_position;
} ConditionKind;

/* Says what was wanted at this byte of the condition's `text`, and gives the example. */
fourfold_status fa_refuse_at(const Request *request, const Condition *condition, const char *at,
                             const char *wanted, const char *example);

/* These read the condition's `text`. */
fourfold_status fa_read_tag_condition(const Request *request, Condition *condition);
fourfold_status fa_read_material(const Request *request, Condition *condition);
fourfold_status fa_read_pieces(const Request *request, Condition *condition);
/* Compiles the end of `text`, from `pattern` on, with regcomp's `flags`. */
fourfold_status fa_read_pattern(const Request *request, Condition *condition, const char *pattern,
                                int flags, const char *example);

/* NULL if there is none. */
const ConditionKind *fa_condition_named(const char *name);

#endif
