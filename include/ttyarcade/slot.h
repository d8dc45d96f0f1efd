/* The files of saves and progress. */
#ifndef TTYARCADE_SLOT_H
#define TTYARCADE_SLOT_H

#include "ttyarcade/store.h"

/* A slot holds one text, such as a saved game, and belongs to the last process that wrote it: one
 * that has been overtaken can neither write nor clear it. */
typedef struct {
    char folder[PATH_SIZE], stem[80];
    char name[96];  /* the stem, or a spare name after it */
    uint64_t owner; /* who held it when we last looked; 0 for nobody */
    uint64_t self;
} Slot;

typedef enum { SLOT_DONE, SLOT_TAKEN, SLOT_FAILED } SlotResult;
typedef bool SlotReader(void *context, const char *text, size_t size, Error *error);

/* True if there was a text and `read` took it. An empty file is no text. One that `read` refuses is
 * left alone for good, and the slot moves to a spare name. It is named in the warning, but only
 * once ever, so pass NULL unless the player will see it. */
bool slot_open(Slot *slot, const char *folder, const char *name, SlotReader *read, void *context,
               Error *warning);
/* Whether another process has written or cleared it since this one did. */
bool slot_is_taken(const Slot *slot);
/* Atomic. If `durable`, it also waits for the disk. If the slot was empty and has been filled
 * meanwhile, that is another text altogether, and this one goes under a spare name. */
SlotResult slot_write(Slot *slot, const Buffer *text, bool durable, Error *error);
SlotResult slot_clear(Slot *slot);

/* Reads, changes and writes a text that all of a player's terminals add to, as one step. `change`
 * returns whether it added the new text to `out`. The warning is set only on trouble. */
typedef bool SlotChanger(void *context, Buffer *out);
void slot_update(const char *folder, const char *name, SlotReader *read, SlotChanger *change,
                 void *context, Error *warning);

/* Receipts are empty files that show that something has been done, where a slot cannot. Only the
 * first process to ask for one gets true. */
bool receipt_take(const char *folder, uint64_t number);
bool receipt_exists(const char *folder, uint64_t number);

#endif
