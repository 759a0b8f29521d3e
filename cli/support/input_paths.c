#include "input_paths.h"

#include "diagnostics.h"

bool collect_paths(const Arguments *arguments, fourfold_paths *paths)
{
    bool collected =
        arguments->positional_count > 0 || fourfold_paths_add(paths, "-") == FOURFOLD_OK;
    for (int i = 0; collected && i < arguments->positional_count; i++) {
        collected = fourfold_paths_add(paths, arguments->positional[i]) == FOURFOLD_OK;
    }
    if (!collected) {
        report_trouble("out of memory");
    }
    return collected;
}
