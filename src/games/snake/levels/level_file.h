/* A player's level, in nSnake's format. */
#ifndef SNAKE_LEVEL_FILE_H
#define SNAKE_LEVEL_FILE_H

#include "ttyarcade/grid.h"

#define LEVEL_NAME_SIZE 32

typedef struct {
    char name[LEVEL_NAME_SIZE];
    Grid grid; /* of '#' and ' ' */
    GridPlace head;
} LevelFile;

bool level_file_read(LevelFile *level, const char *text, size_t size, Error *error);

#endif
