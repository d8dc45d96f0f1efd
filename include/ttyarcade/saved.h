/* The texts of a saved game and of progress, and the slots that hold them. */
#ifndef TTYARCADE_SAVED_H
#define TTYARCADE_SAVED_H

#include "ttyarcade/match.h"
#include "ttyarcade/request.h"
#include "ttyarcade/slot.h"

/* A match, with how it was asked for. The request's game and mode are set before reading. */
typedef struct {
    Request request;
    Match match;
} Saved;

bool saved_write(Saved *saved, Buffer *out, Error *error);
/* A SlotReader whose context is a Saved. If it succeeds, the caller frees the match. */
bool saved_read(void *saved, const char *text, size_t size, Error *error);
/* Opens the slot of the request's game and mode; true if it had a game. */
bool saved_open(Saved *saved, Slot *slot, const Places *places, Error *warning);

Progress progress_load(const Request *request, const Places *places);
/* Merges the match's progress with the file's, both ways. The warning is set only on trouble. */
void progress_sync(Saved *saved, Progress *kept, const Places *places, Error *warning);
/* A SlotReader whose context is a Progress. */
bool progress_read(void *progress, const char *text, size_t size, Error *error);

#endif
