/* Running the real program, and others, from a test. */
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include "ttyarcade/base.h"

/* The texts last until the next call. */
typedef struct {
    int status;
    const char *out, *err;
} Ran;

/* Runs a shell command in the test's folder, where `ttyarcade` is the program under test. */
Ran shell(const char *format, ...) PRINTF(1);
/* Runs a command there when the test ends, even if it fails. */
void shell_at_end(const char *command);
/* Writes a file under the test's folder, making the folders on the way. */
void shell_write(const char *path, const char *text);

#endif
