/* The two things that every file needs: array lengths and errors. */
#ifndef TTYARCADE_BASE_H
#define TTYARCADE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* One line for the player that names the cause. It is always safe to print. */
typedef struct {
    char text[400];
} Error;

/* Fills the error, with '?' for any control character, and returns false: `return fail(...)`. */
bool fail(Error *error, const char *format, ...) PRINTF(2);

/* Zeroed memory, or the end of the program. Pages that are never touched cost nothing. */
void *allocate(size_t size) __attribute__((returns_nonnull));
void *reallocate(void *memory, size_t size) __attribute__((returns_nonnull));

#endif
