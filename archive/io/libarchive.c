#include "io/libarchive.h"

#include <dlfcn.h>
#include <string.h>

#ifdef FOURFOLD_LINK_LIBARCHIVE
fourfold_status fa_libarchive_load(Libarchive *library, fourfold_error *error)
{
    (void)error;
#define ADDRESS(name) archive_##name,
    *library = (Libarchive){LIBARCHIVE_FUNCTIONS(ADDRESS)};
    return FOURFOLD_OK;
}
#else
fourfold_status fa_libarchive_load(Libarchive *library, fourfold_error *error)
{
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {
#define DESCRIBE(name) {"archive_" #name, offsetof(Libarchive, name)},
        LIBARCHIVE_FUNCTIONS(DESCRIBE)
#undef DESCRIBE
    };
    void *handle = dlopen("libarchive.so.13", RTLD_LAZY | RTLD_LOCAL);
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        void *address = handle ? dlsym(handle, functions[i].name) : NULL;
        if (!address) {
            return ft_fail(error, FOURFOLD_READ_FAILED, "this kind of file needs libarchive: %s",
                           dlerror());
        }
        memcpy((char *)library + functions[i].offset, &address, sizeof address);
    }
    return FOURFOLD_OK;
}
#endif

locale_t fa_enter_utf8(void)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return utf8 ? uselocale(utf8) : (locale_t)0;
}

void fa_leave_utf8(locale_t before)
{
    if (before) {
        freelocale(uselocale(before));
    }
}
