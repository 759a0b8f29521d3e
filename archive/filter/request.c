/* What the readers of conditions share: naming the place of a fault, and compiling a pattern. */
#include "filter/conditions.h"

#include <stdio.h>
#include <stdlib.h>

fourfold_status fa_refuse_at(const Request *request, const Condition *condition, const char *at,
                             const char *wanted, const char *example)
{
    size_t character = 1;
    for (const char *before = condition->text; before < at; before++) {
        character += !fourfold_utf8_continues(*before);
    }
    return ft_fail(request->error, FOURFOLD_BAD_ARGUMENT,
                   "%s takes %s, at character %zu of '%.60s'; for example '%s'", request->name,
                   wanted, character, request->value, example);
}

/* The thread's locale is swapped, so that a pattern reads UTF-8 whatever the user's settings. */
fourfold_status fa_read_pattern(const Request *request, Condition *condition, const char *pattern,
                                int flags, const char *example)
{
    regex_t *compiled = malloc(sizeof *compiled);
    if (!compiled) {
        return ft_fail_memory(request->error);
    }
    condition->letters = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t usual = uselocale(condition->letters);
    int fault = regcomp(compiled, pattern, flags | REG_EXTENDED | REG_NOSUB);
    uselocale(usual);
    if (!fault) {
        condition->pattern = compiled;
        return FOURFOLD_OK;
    }
    char reason[60];
    char wanted[100];
    regerror(fault, compiled, reason, sizeof reason);
    snprintf(wanted, sizeof wanted, "a regular expression (%s)", reason);
    free(compiled);
    return fault == REG_ESPACE ? ft_fail_memory(request->error)
                               : fa_refuse_at(request, condition, pattern, wanted, example);
}

bool fa_pattern_matches(const Condition *condition, const char *text)
{
    locale_t usual = uselocale(condition->letters);
    bool matches = regexec(condition->pattern, text, 0, NULL, 0) == 0;
    uselocale(usual);
    return matches;
}
