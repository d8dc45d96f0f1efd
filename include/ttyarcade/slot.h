/* The files of saves and progress. */
#ifndef TTYARCADE_SLOT_H
#define TTYARCADE_SLOT_H

#include "ttyarcade/store.h"

/* A slot holds one text, such as a saved game, and belongs to the last process that took it: one
 * that has been overtaken can neither write nor clear it. */
typedef struct {
    char folder[PATH_SIZE], name[96];
    uint64_t owner; /* who held it when we last looked; 0 for nobody */
    uint64_t self;
} Slot;

typedef bool SlotReader(void *context, const char *text, size_t size, Error *error);

/* True if there was a text and `read` took it. A file that it refuses is named in the warning and
 * left alone for good; the slot moves to another name. */
bool slot_open(Slot *slot, const char *folder, const char *name, SlotReader *read, void *context,
               Error *warning);
/* Atomic. If `durable`, it also waits for the disk. */
bool slot_write(Slot *slot, const Buffer *text, bool durable, Error *error);
void slot_clear(Slot *slot);

#endif
