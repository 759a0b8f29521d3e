#include "io/spool.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

Packed fa_unpack(const char *data)
{
    Packed game;
    memcpy(&game.head, data, sizeof game.head);
    game.key = (Bytes){data + sizeof game.head, game.head.key_length};
    game.facts = (Bytes){game.key.data + game.key.length, game.head.facts_length};
    game.text = (Bytes){game.facts.data + game.facts.length, game.head.text_length};
    game.whole = (Bytes){data, (size_t)(game.text.data - data) + game.text.length};
    return game;
}

/* Not /tmp, which is often held in memory. */
static const char *temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");
    if (folder && *folder) {
        return folder;
    }
    return access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
}

static void fail(Spool *spool, int cause)
{
    if (spool->failure.code != FOURFOLD_OK) {
        return;
    }
    if (cause == ENOMEM) {
        ft_fail_memory(&spool->failure);
        return;
    }
    ft_fail(&spool->failure, FOURFOLD_READ_FAILED,
            "cannot keep the games in a temporary file in %s: %s; TMPDIR names another folder",
            temporary_folder(), strerror(cause));
}

static void open_file(Spool *spool)
{
    char *name = NULL;
    if (asprintf(&name, "%s/fourfold-XXXXXX", temporary_folder()) < 0) {
        fail(spool, ENOMEM);
        return;
    }
    int descriptor = mkostemp(name, O_CLOEXEC);
    spool->file = descriptor >= 0 && unlink(name) == 0 ? fdopen(descriptor, "w") : NULL;
    if (!spool->file) {
        fail(spool, errno);
    }
    if (!spool->file && descriptor >= 0) {
        close(descriptor);
    }
    free(name);
}

void fa_spool_add(Spool *spool, const Packed *game, SpoolEntry entry)
{
    if (!spool->file && spool->failure.code == FOURFOLD_OK) {
        open_file(spool);
    }
    if (!spool->file || spool->failure.code != FOURFOLD_OK) {
        return;
    }
    entry.offset = spool->size;
    spool->size += game->whole.length;
    spool->is_flushed = false;
    fourfold_buffer_append(&spool->entries, &entry, sizeof entry);
    if (spool->entries.failed ||
        fwrite(game->whole.data, game->whole.length, 1, spool->file) != 1) {
        fail(spool, spool->entries.failed ? ENOMEM : errno);
    }
}

/* Makes the buffer hold `length` bytes from `offset`; it may have the first of them already. */
static bool fill(Spool *spool, fourfold_buffer *buffer, uint64_t offset, size_t length)
{
    while (buffer->length < length && spool->failure.code == FOURFOLD_OK) {
        char *into = ft_reserve(buffer, length - buffer->length);
        ssize_t count = into ? pread(fileno(spool->file), into, length - buffer->length,
                                     (off_t)(offset + buffer->length))
                             : 0;
        if (count > 0) {
            buffer->length += (size_t)count;
        } else if (count == 0) {
            fail(spool, into ? EIO : ENOMEM);
        } else if (errno != EINTR) {
            fail(spool, errno);
        }
    }
    return spool->failure.code == FOURFOLD_OK;
}

static Packed read_game(Spool *spool, uint64_t offset, int slot, bool with_text)
{
    enum { USUAL_BYTES = 2048 };
    static const PackedHead EMPTY = {0};
    if (!spool->is_flushed && fflush(spool->file) != 0) {
        fail(spool, errno);
    }
    spool->is_flushed = true;
    fourfold_buffer *buffer = &spool->read[slot];
    buffer->length = 0;
    if (fill(spool, buffer, offset, ft_min(USUAL_BYTES, spool->size - offset))) {
        PackedHead head;
        memcpy(&head, buffer->data, sizeof head);
        size_t front = sizeof head + head.key_length + head.facts_length;
        if (fill(spool, buffer, offset, front + (with_text ? head.text_length : 0))) {
            return fa_unpack(buffer->data);
        }
    }
    return fa_unpack((const char *)&EMPTY);
}

Packed fa_spool_read(Spool *spool, const SpoolEntry *entry, int slot)
{
    return read_game(spool, entry->offset, slot, true);
}

Packed fa_spool_read_front(Spool *spool, const SpoolEntry *entry, int slot)
{
    return read_game(spool, entry->offset, slot, false);
}

/* qsort passes no context, and qsort_r differs between systems. */
static _Thread_local Spool *being_sorted;

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_entries(const void *first, const void *second)
{
    const SpoolEntry *a = first;
    const SpoolEntry *b = second;
    int order = compare_numbers(a->rank[0], b->rank[0]);
    order = order ? order : compare_numbers(a->rank[1], b->rank[1]);
    if (order == 0 && a->key_hash != b->key_hash) {
        Bytes ours = fa_spool_read_front(being_sorted, a, 0).key;
        Bytes theirs = fa_spool_read_front(being_sorted, b, 1).key;
        order = memcmp(ours.data, theirs.data, ft_min(ours.length, theirs.length));
        order = order ? order : compare_numbers(ours.length, theirs.length);
    }
    return order ? order : compare_numbers(a->offset, b->offset);
}

void fa_spool_sort(Spool *spool, SpoolEntry *entries, size_t count)
{
    if (count > 1) {
        being_sorted = spool;
        qsort(entries, count, sizeof *entries, compare_entries);
        being_sorted = NULL;
    }
}

void fa_spool_free(Spool *spool)
{
    if (spool->file) {
        fclose(spool->file);
    }
    fourfold_buffer_free(&spool->entries);
    fourfold_buffer_free(&spool->read[0]);
    fourfold_buffer_free(&spool->read[1]);
    *spool = (Spool){.failure = spool->failure};
}
