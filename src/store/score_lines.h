/* The lines of a score file. */
#ifndef STORE_SCORE_LINES_H
#define STORE_SCORE_LINES_H

#include "ttyarcade/store.h"

/* A file is thinned when it reaches the first size. Those of version 1.0 may be of the second. */
#define SCORES_FULL (4 * 1024 * 1024)
#define SCORES_LIMIT (32 * 1024 * 1024)

void score_print(Buffer *out, const Score *score);

/* Reads one file, in as many pieces as suits the caller. */
typedef struct {
    const ScoreQuery *query;
    int lines;   /* so far */
    int damaged; /* the first line that was, or 0 */
} ScoreReader;

/* The text is whole lines. */
void score_lines_read(ScoreReader *reader, const char *text, size_t size);

/* Leaves what is most worth keeping of a file's text, in at most that many bytes. */
void score_lines_thin(Buffer *text, size_t size);

#endif
