/* The texts of a saved game and of progress, and the slots that hold them. */
#ifndef TTYARCADE_SAVED_H
#define TTYARCADE_SAVED_H

#include "ttyarcade/match.h"
#include "ttyarcade/request.h"
#include "ttyarcade/slot.h"

/* A match, with how it was asked for and how it has been played. */
typedef struct {
    Request request;
    Match match;
    bool practice; /* a day's challenge that has been tried before */
    int lag;       /* the most milliseconds allowed for by the setting, beyond what was measured */
    int returns;   /* how often it has gone back from its end to the last key */
} Saved;

bool saved_write(Saved *saved, Buffer *out, Error *error);
/* A SlotReader whose context is a Saved, with the request set. If it succeeds, the caller frees the
 * match. A daily game may turn out to be in another mode. */
bool saved_read(void *saved, const char *text, size_t size, Error *error);
/* Opens the request's slot; true if it had a game that has not been finished. */
bool saved_open(Saved *saved, Slot *slot, const Places *places, Error *warning);
/* Takes a finished game out of its slot. False if it has been, or will be, finished elsewhere. */
bool saved_strike(Slot *slot, const Places *places);

/* The warning may be NULL, as for slot_open. */
Progress progress_load(const Game *game, const Mode *mode, const Places *places, Error *warning);
/* Merges `kept` with the file, both ways. The warning is set only on trouble. */
void progress_sync(const Game *game, const Mode *mode, Progress *kept, const Places *places,
                   Error *warning);
/* A SlotReader whose context is a Progress. */
bool progress_read(void *progress, const char *text, size_t size, Error *error);

#endif
