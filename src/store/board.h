/* The files on a board that hold a game's scores. */
#ifndef STORE_BOARD_H
#define STORE_BOARD_H

#include <sys/stat.h>

#include "files.h"

typedef struct {
    char name[64];
    int64_t account; /* the one in its name, or -1 */
    int64_t size;
    bool own; /* it is named for this account, belongs to it, and is no link that another made */
} ScoreFile;

typedef struct {
    ScoreFile *files; /* this account's first, and then the smallest. Free them. */
    int count;
} ScoreFiles;

/* A board that does not exist has none. Anything else that lies there is passed over in silence:
 * sockets, pipes, links, and, where others can write, a file that is named for one account and
 * belongs to another. */
bool board_list(ScoreFiles *list, const char *board, const char *game, Error *error);

#endif
