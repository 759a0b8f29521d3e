#include "input_paths.h"

#include "diagnostics.h"

#include <string.h>

bool collect_paths(const Arguments *arguments, fourfold_paths *paths)
{
    bool collected = arguments->operand_count > 0 || fourfold_paths_add(paths, "-") == FOURFOLD_OK;
    for (int i = 0; collected && i < arguments->operand_count; i++) {
        collected = fourfold_paths_add(paths, arguments->operands[i]) == FOURFOLD_OK;
    }
    if (!collected) {
        report_trouble("out of memory");
    }
    return collected;
}

int report_bad_position(const char *name, const char *text, const fourfold_error *error)
{
    return report_error(&(Origin){.name = name, .text = text, .length = strlen(text)}, error);
}
