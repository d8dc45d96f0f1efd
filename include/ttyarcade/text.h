/* The one line reader behind settings, rules, levels, saves and scores, and a growing string. */
#ifndef TTYARCADE_TEXT_H
#define TTYARCADE_TEXT_H

#include "ttyarcade/base.h"

#define LINE_LIMIT 4096
#define NAME_LENGTH 16                  /* characters of a player's name */
#define NAME_SIZE (4 * NAME_LENGTH + 1) /* bytes of UTF-8 */

/* Takes text as people save it: LF, CRLF or CR, a BOM, no last newline.
 *
 *     Lines lines = lines_of(text, size, error);
 *     while (lines_next(&lines)) ...;
 *     return !lines.failed;
 */
typedef struct {
    const char *next, *end;
    Error *error;
    bool failed;
    bool no_titles;            /* set it if "#2" is a comment like any other */
    int number;                /* of the current line, from 1 */
    char line[LINE_LIMIT + 1]; /* without its ending; the caller may change it */
    const char *comment;       /* what lines_pair cut off it, less the first blank; or "" */
} Lines;

Lines lines_of(const char *text, size_t size, Error *error);
/* False at the end, and with `failed` set at a line that is too long or is not text. Calling it
 * again goes on with the line after. */
bool lines_next(Lines *lines);
/* Fails with "line N: ..." and returns false. */
bool lines_fail(Lines *lines, const char *format, ...) PRINTF(2);

/* Splits the line as `key = value`, both trimmed and the key in lower case. With no '=', the key
 * is the whole line and the value NULL. False for a blank line or a comment (# or ; first). */
bool lines_split(Lines *lines, char **key, char **value);
/* The same, for every file that people write. It also cuts off a comment, takes the value out of
 * straight or curly quotes, and spells "color" in a key as "colour". A comment starts at a # or ;
 * that follows a blank, but not within quotes, as the whole value, or in a title: "Maze #2". */
bool lines_pair(Lines *lines, char **key, char **value);

/* Trims spaces, tabs and no-break spaces in place. */
char *text_trim(char *text);
/* Cuts the next word off *rest, at spaces, tabs or commas. NULL when there is none. */
char *text_word(char **rest);
/* Each takes the whole text as one decimal number within the range, or returns false. */
bool text_int(const char *text, int low, int high, int *out);
bool text_real(const char *text, double low, double high, double *out);
bool text_u64(const char *text, uint64_t *out);
/* The place of the word in a NULL-ended list, in any letter case, or -1. */
int text_choice(const char *word, const char *const *choices);
/* Copies as much as fits, always terminated. */
void text_copy(char *out, size_t size, const char *text);

/* The ending of a noun that is so many. */
static inline const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

/* FNV-1a of the text and its terminator, going on from `hash` unless that is 0. Not for secrets. */
uint64_t text_digest(uint64_t hash, const char *text);

/* Decodes and passes one UTF-8 character. At a malformed one, passes a byte and returns -1. */
int text_character(const char **text);
/* Writes one as a string, and returns its length. */
size_t text_encode(char out[5], int character);
/* Its small letter, in the Latin, Greek, Cyrillic and Armenian alphabets; else itself. */
int text_lower(int character);
/* One that could command a terminal or reorder its text; or -1, for a malformed one. */
bool text_is_control(int character);
/* In place: '?' for each of those. */
void text_scrub(char *text);
/* One that combines with the character before it. */
bool text_is_accent(int character);
/* Copies UTF-8 as printable ASCII: accents are dropped, and the rest becomes '?'. */
void text_ascii(char *out, size_t size, const char *text);

/* A string that grows. Start from {0}, and free `data`. */
typedef struct {
    char *data;
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF(2);
/* Adds an item to a list, after ", " unless it is the first. */
void buffer_list(Buffer *buffer, const char *item);
/* As a JSON string, quotes included, in ASCII. */
void buffer_json(Buffer *buffer, const char *text);

#endif
