#include "file_names.h"

#include "diagnostics.h"

bool check_output_name(const char *option, const char *path, const char *written)
{
    fourfold_error error;
    if (fourfold_check_output_name(path, written, &error) == FOURFOLD_OK) {
        return true;
    }
    usage_error("%s %s: %s", option, path, error.message);
    return false;
}
