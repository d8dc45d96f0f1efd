/* Whole-file reading and atomic writing, for the rest of the store. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include "ttyarcade/store.h"

/* Room for any of the Places with a file's name after it. */
typedef struct {
    char text[PATH_SIZE + 272];
} Path;

typedef enum { FILE_READ, FILE_ABSENT, FILE_FAILED } FileResult;

Path path_join(const char *folder, const char *name);
/* Fails with the path and errno's words. */
bool file_fail(Error *error, const char *doing, const char *path);

/* Never waits on a pipe that has been put in the file's place. Leaves `out` a string. */
FileResult file_read(const char *path, size_t limit, Buffer *out, Error *error);
bool file_write_all(int descriptor, const Buffer *text);
/* By renaming a new file over the old. Call it with the folder locked. */
bool file_replace(const char *path, const Buffer *text, bool durable, Error *error);

/* Makes the folder if need be, and returns a descriptor that locks it until closed; or -1. */
int folder_lock(const char *folder, Error *error);
bool folder_make(const char *folder, Error *error);

#endif
