/* A slot's file starts with `owner = N`: a random number for the process that wrote it. After a
 * dropped link the old process may live on for hours, and this is how it knows to stand aside. */
#include "ttyarcade/slot.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"

#define SLOT_LIMIT (1024 * 1024)
#define SPARE_NAMES 9
#define UNKNOWN_OWNER UINT64_MAX

static uint64_t owner_of(const Buffer *text)
{
    Error ignored;
    Lines lines = lines_of(text->data, text->size, &ignored);
    uint64_t owner = UNKNOWN_OWNER;
    char *key, *value;
    while (lines_next(&lines))
        if (lines_pair(&lines, &key, &value) && value && !strcmp(key, "owner") &&
            text_u64(value, &owner))
            break;
    return owner;
}

static FileResult try_name(Slot *slot, SlotReader *read, void *context, Error *warning)
{
    Path path = path_join(slot->folder, slot->name);
    Buffer text = {0};
    Error cause;
    FileResult result = file_read(path.text, SLOT_LIMIT, &text, &cause);
    if (result == FILE_FAILED) {
        *warning = cause;
    } else if (result == FILE_READ && !read(context, text.data, text.size, &cause)) {
        fail(warning, "cannot use %s, which is kept as it is: %s", path.text, cause.text);
        result = FILE_FAILED;
    }
    slot->owner = result == FILE_READ ? owner_of(&text) : 0;
    free(text.data);
    return result;
}

bool slot_open(Slot *slot, const char *folder, const char *name, SlotReader *read, void *context,
               Error *warning)
{
    *slot = (Slot){.self = store_entropy() + 1};
    text_copy(slot->folder, sizeof slot->folder, folder);
    char vacant[sizeof slot->name] = "";
    for (int i = 1; i <= SPARE_NAMES; i++) {
        snprintf(slot->name, sizeof slot->name, i == 1 ? "%s" : "%s.%d", name, i);
        FileResult result = try_name(slot, read, context, warning);
        if (result == FILE_READ)
            return true;
        if (result == FILE_ABSENT && !*vacant)
            memcpy(vacant, slot->name, sizeof vacant);
    }
    if (*vacant)
        memcpy(slot->name, vacant, sizeof vacant);
    return false;
}

/* An empty slot is free, unless it was ours: then someone else has finished the game. */
static bool still_ours(const Slot *slot, const char *path)
{
    Buffer text = {0};
    Error ignored;
    FileResult result = file_read(path, SLOT_LIMIT, &text, &ignored);
    bool ours = result == FILE_ABSENT ? slot->owner != slot->self
                                      : result == FILE_READ && owner_of(&text) == slot->owner;
    free(text.data);
    return ours;
}

bool slot_write(Slot *slot, const Buffer *text, bool durable, Error *error)
{
    int lock = folder_lock(slot->folder, error);
    if (lock < 0)
        return false;
    Path path = path_join(slot->folder, slot->name);
    Buffer whole = {0};
    buffer_print(&whole, "owner = %" PRIu64 "\n", slot->self);
    buffer_add(&whole, text->data, text->size);
    bool written = still_ours(slot, path.text)
                       ? file_replace(path.text, &whole, durable, error)
                       : fail(error, "cannot save: another terminal has taken over %s", path.text);
    if (written)
        slot->owner = slot->self;
    free(whole.data);
    close(lock);
    return written;
}

void slot_clear(Slot *slot)
{
    Error ignored;
    int lock = folder_lock(slot->folder, &ignored);
    if (lock < 0)
        return;
    Path path = path_join(slot->folder, slot->name);
    if (still_ours(slot, path.text))
        unlink(path.text);
    slot->owner = 0;
    close(lock);
}
