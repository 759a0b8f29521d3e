/* libarchive, loaded when a file that needs it is met, unless FOURFOLD_LINK_LIBARCHIVE is set. On
 * Linux, linking it would triple the start-up time of every command, through the XML and Unicode
 * libraries that it brings. */
#ifndef ARCHIVE_LIBARCHIVE_H
#define ARCHIVE_LIBARCHIVE_H

#include "common.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

// clang-format off
#define LIBARCHIVE_FUNCTIONS(X)                                                                    \
    X(error_string) X(filter_bytes) X(filter_count)                                                \
    X(entry_new) X(entry_free) X(entry_pathname) X(entry_set_pathname)                             \
    X(entry_filetype) X(entry_set_mode)                                                            \
    X(read_new) X(read_free) X(read_support_format_zip_streamable) X(read_open)                    \
    X(read_support_format_tar) X(read_next_header) X(read_data_block) X(read_open_fd)              \
    X(read_support_format_7zip) X(read_support_format_rar) X(read_support_format_rar5)             \
    X(read_support_format_raw) X(read_support_format_empty) X(read_support_filter_lz4)             \
    X(read_support_filter_lzip) X(read_support_filter_lzma) X(read_support_filter_compress)        \
    X(write_new) X(write_free) X(write_set_format_zip) X(write_set_bytes_per_block)                \
    X(write_open) X(write_header) X(write_data) X(write_close)
// clang-format on

typedef struct Libarchive {
#define DECLARE(name) __typeof__(archive_##name) *(name);
    LIBARCHIVE_FUNCTIONS(DECLARE)
#undef DECLARE
} Libarchive;

/* The library stays loaded. */
fourfold_status fa_libarchive_load(Libarchive *library, fourfold_error *error);

/* libarchive spells members' names in the thread's locale. These make that UTF-8 for a while. */
locale_t fa_enter_utf8(void);
void fa_leave_utf8(locale_t before);

#endif
