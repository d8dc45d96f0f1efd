/* A slot's file starts with `owner = N`: a random number for the process that wrote it. After a
 * dropped link the old process may live on for hours, and this is how it knows to stand aside. */
#include "ttyarcade/slot.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"

#define SLOT_LIMIT (1024 * 1024)
#define NAMES_SEARCHED 9 /* past these, the first name that is free ends the search */
#define NAMES_MAX 999
#define UNKNOWN_OWNER UINT64_MAX

static void use_name(Slot *slot, int number)
{
    snprintf(slot->name, sizeof slot->name, number == 1 ? "%s" : "%s.%d", slot->stem, number);
}

static bool is_blank(const Buffer *text)
{
    for (size_t i = 0; i < text->size; i++)
        if (!strchr(" \t\r\n", text->data[i])) /* or NUL, which a crash can leave */
            return false;
    return true;
}

static FileResult read_text(const Slot *slot, Buffer *text, Error *error)
{
    FileResult result =
        file_read(path_join(slot->folder, slot->name).text, SLOT_LIMIT, text, error);
    return result == FILE_READ && is_blank(text) ? FILE_ABSENT : result;
}

static uint64_t owner_in(const Buffer *text)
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

/* 0 if the slot is empty. */
static uint64_t owner_now(const Slot *slot)
{
    Buffer text = {0};
    Error ignored;
    FileResult result = read_text(slot, &text, &ignored);
    uint64_t owner = result == FILE_ABSENT ? 0 : owner_in(&text);
    free(text.data);
    return owner;
}

/* Tells of a file once for each time that it is changed. */
static void report(const Slot *slot, const Error *cause, Error *warning)
{
    Path path = path_join(slot->folder, slot->name);
    struct stat about;
    if (!warning || (!lstat(path.text, &about) &&
                     !receipt_take(slot->folder, about.st_ino ^ (uint64_t)about.st_mtime << 32)))
        return;
    fail(warning,
         "cannot use %s: %s. It is kept as it is, and play goes on without it; delete it, "
         "or mend it to have it back",
         path.text, cause->text);
}

bool slot_open(Slot *slot, const char *folder, const char *name, SlotReader *read, void *context,
               Error *warning)
{
    *slot = (Slot){.self = store_entropy() + 1};
    text_copy(slot->folder, sizeof slot->folder, folder);
    text_copy(slot->stem, sizeof slot->stem, name);
    int vacant = 0;
    for (int i = 1; i <= (vacant ? NAMES_SEARCHED : NAMES_MAX) && !slot->owner; i++) {
        use_name(slot, i);
        Buffer text = {0};
        Error cause;
        FileResult result = read_text(slot, &text, &cause);
        if (result == FILE_READ && read(context, text.data, text.size, &cause))
            slot->owner = owner_in(&text);
        else if (result != FILE_ABSENT)
            report(slot, &cause, warning);
        else if (!vacant)
            vacant = i;
        free(text.data);
    }
    if (vacant && !slot->owner)
        use_name(slot, vacant);
    return slot->owner;
}

bool slot_is_taken(const Slot *slot)
{
    return slot->owner == slot->self && owner_now(slot) != slot->self;
}

static SlotResult write_locked(Slot *slot, const Buffer *text, bool durable, Error *error)
{
    if (slot_is_taken(slot))
        return SLOT_TAKEN;
    for (int i = 1; !slot->owner && owner_now(slot); i++) {
        if (i > NAMES_MAX) {
            fail(error, "cannot save in %s: no name for a file there is free", slot->folder);
            return SLOT_FAILED;
        }
        use_name(slot, i);
    }
    Buffer whole = {0};
    buffer_print(&whole, "owner = %" PRIu64 "\n", slot->self);
    buffer_add(&whole, text->data, text->size);
    bool written = file_replace(path_join(slot->folder, slot->name).text, &whole, durable, error);
    free(whole.data);
    if (written)
        slot->owner = slot->self;
    return written ? SLOT_DONE : SLOT_FAILED;
}

/* A renaming or a removal is on the disk only once its folder is. */
static void unlock(int folder, bool durable)
{
    if (durable)
        fsync(folder);
    close(folder);
}

SlotResult slot_write(Slot *slot, const Buffer *text, bool durable, Error *error)
{
    int folder = folder_lock(slot->folder, error);
    if (folder < 0)
        return SLOT_FAILED;
    SlotResult result = write_locked(slot, text, durable, error);
    unlock(folder, durable);
    return result;
}

SlotResult slot_clear(Slot *slot)
{
    if (!slot->owner)
        return SLOT_DONE;
    Error ignored;
    int folder = folder_lock(slot->folder, &ignored);
    if (folder < 0)
        return SLOT_FAILED;
    SlotResult result = owner_now(slot) != slot->owner                     ? SLOT_TAKEN
                        : unlink(path_join(slot->folder, slot->name).text) ? SLOT_FAILED
                                                                           : SLOT_DONE;
    if (result == SLOT_DONE)
        slot->owner = 0;
    unlock(folder, true);
    return result;
}

void slot_update(const char *folder, const char *name, SlotReader *read, SlotChanger *change,
                 void *context, Error *warning)
{
    Error error;
    int lock = folder_lock(folder, &error);
    Slot slot;
    slot_open(&slot, folder, name, read, context, warning);
    Buffer text = {0};
    bool changed = change(context, &text);
    if (changed && (lock < 0 || write_locked(&slot, &text, true, &error) != SLOT_DONE))
        *warning = error;
    free(text.data);
    if (lock >= 0)
        unlock(lock, changed);
}

static Path receipt_path(const char *folder, uint64_t number)
{
    char name[32];
    snprintf(name, sizeof name, ".receipt-%016" PRIx64, number);
    return path_join(folder, name);
}

bool receipt_take(const char *folder, uint64_t number)
{
    Error ignored;
    folder_make(folder, &ignored);
    int descriptor = open(receipt_path(folder, number).text, O_WRONLY | O_CREAT | O_EXCL, 0600);
    return descriptor < 0 ? errno != EEXIST : !close(descriptor);
}

bool receipt_exists(const char *folder, uint64_t number)
{
    return !access(receipt_path(folder, number).text, F_OK);
}
