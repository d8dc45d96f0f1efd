/* The folder of rooms. Each room, and each person who may be seen, posts a small file there, which
 * stays locked for as long as its process lives. A room's socket lies beside its file.
 *
 * The folder may be everyone's to write in. So names are random and never taken from a player,
 * nothing in it is followed or waited for, and each account clears away only its own leavings. */
#ifndef TTYARCADE_POSTING_H
#define TTYARCADE_POSTING_H

#include "ttyarcade/store.h"

#define POSTING_SIZE 2048
#define POSTING_ID_SIZE 24

typedef struct {
    int folder, file;         /* descriptors, or -1 */
    char id[POSTING_ID_SIZE]; /* the name for its socket */
} Posting;

bool posting_open(Posting *posting, const char *folder, Error *error);
/* The text's first lines should never change, since a reader may see half of a write. */
void posting_write(const Posting *posting, const char *text);
/* Removes the file and the socket. */
void posting_remove(Posting *posting);
/* Lets go of a posting that a child process has taken over. */
void posting_release(Posting *posting);

typedef void PostingVisitor(void *context, const char *id, uint64_t account, const char *text);
/* Visits those that are alive, and removes this account's dead ones. */
void postings_read(const char *folder, PostingVisitor *visit, void *context);

/* Keeps two people from opening one room at once, but waits a second at most. Close the result,
 * unless it is -1. */
int postings_lock(const char *folder);
/* A socket's path ends at about 100 bytes, so `use` is called with the folder as the working one.
 * Returns its result, or false with errno set. */
bool postings_enter(const char *folder, bool (*use)(void *context), void *context);
/* For a relay: closes every descriptor but the posting's and one more, and leaves the terminal and
 * the working folder behind. */
void posting_detach(const Posting *posting, int kept);

#endif
