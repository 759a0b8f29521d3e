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
} ConditionKind;

/* NULL if there is none. */
const ConditionKind *fa_condition_named(const char *name);

#endif
