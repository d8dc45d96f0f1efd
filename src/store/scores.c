/* Scores are only ever appended, a line each, to GAME.UID.scores. Each account writes its own file
 * and reads everyone's, so a shared board needs a sticky folder and no setgid. */
#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"

#define SCORES_LIMIT (32 * 1024 * 1024)

static bool append(int descriptor, const char *path, const Score *score, Error *error)
{
    struct stat about;
    if (fstat(descriptor, &about) || !S_ISREG(about.st_mode) || about.st_uid != geteuid() ||
        about.st_nlink != 1)
        return fail(error, "cannot save the score: %s is not a plain file of yours", path);
    if (about.st_size > SCORES_LIMIT - LINE_LIMIT)
        return fail(error, "cannot save the score: %s is at its limit of 32 MiB", path);
    if (!about.st_size)
        fchmod(descriptor, 0644); /* whatever the umask, the others must read it */

    /* If the last writer was killed in mid-line, do not join its line. */
    char last = '\n';
    bool torn =
        about.st_size && pread(descriptor, &last, 1, about.st_size - 1) == 1 && last != '\n';
    Buffer line = {0};
    buffer_print(&line, "%s%s %s %d %s \"%s\"\n", torn ? "\n" : "", score->mode, score->table,
                 score->score, score->date, score->name);
    bool written = file_write_all(descriptor, &line) || file_fail(error, "save", path);
    free(line.data);
    return written;
}

/* One write with O_APPEND needs no lock, which another account could hold for ever. */
bool scores_add(const Places *places, const char *game, const Score *score, Error *error)
{
    if (!folder_make(places->board, error))
        return false;
    char name[64];
    snprintf(name, sizeof name, "%s.%lu.scores", game, (unsigned long)geteuid());
    Path path = path_join(places->board, name);
    int descriptor = open(path.text, O_RDWR | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK, 0644);
    if (descriptor < 0)
        return file_fail(error, "save", path.text);
    bool added = append(descriptor, path.text, score, error);
    close(descriptor);
    return added;
}

static bool take_word(char **rest, const char *allowed, char *out, size_t size)
{
    const char *word = text_word(rest);
    if (!word || strlen(word) >= size || word[strspn(word, allowed)])
        return false;
    text_copy(out, size, word);
    return true;
}

/* The closing quote shows that the line is whole. */
static bool parse_line(char *line, Score *score)
{
    static const char word[] = "abcdefghijklmnopqrstuvwxyz0123456789+-=";
    static const char digits[] = "0123456789-";
    char number[12];
    if (!take_word(&line, word, score->mode, sizeof score->mode) ||
        !take_word(&line, word, score->table, sizeof score->table) ||
        !take_word(&line, digits, number, sizeof number) ||
        !take_word(&line, digits, score->date, sizeof score->date) ||
        !text_int(number, INT_MIN, INT_MAX, &score->score))
        return false;
    line += strspn(line, " \t");
    size_t length = strlen(line);
    if (length < 2 || line[0] != '"' || line[length - 1] != '"')
        return false;
    line[length - 1] = '\0';
    text_copy(score->name, sizeof score->name, line + 1);
    Error ignored;
    return name_check(line + 1, &ignored);
}

bool scores_parse(const char *text, size_t size, ScoreVisitor *visit, void *context, Error *warning)
{
    Error fault;
    Lines lines = lines_of(text, size, &fault);
    bool whole = true;
    while (lines.next != lines.end) {
        char *line = lines_next(&lines) ? text_trim(lines.line) : NULL;
        Score score;
        if (line && (!*line || *line == '#'))
            continue;
        if (line && parse_line(line, &score))
            visit(context, &score);
        else if (whole)
            whole = fail(warning, "line %d is damaged; it is kept, but not counted", lines.number);
    }
    return whole;
}

static bool read_file(const char *path, ScoreVisitor *visit, void *context, Error *warning)
{
    struct stat about;
    if (lstat(path, &about) || !S_ISREG(about.st_mode))
        return fail(warning, "%s is not a plain file", path);
    Buffer text = {0};
    Error fault;
    bool whole = file_read(path, SCORES_LIMIT, &text, warning) == FILE_READ &&
                 (scores_parse(text.data, text.size, visit, context, &fault) ||
                  fail(warning, "%s: %s", path, fault.text));
    free(text.data);
    return whole;
}

bool scores_read(const Places *places, const char *game, ScoreVisitor *visit, void *context,
                 Error *warning)
{
    struct dirent **entries;
    int count = scandir(places->board, &entries, NULL, alphasort);
    if (count < 0)
        return access(places->board, F_OK) || file_fail(warning, "read", places->board);
    char pattern[64];
    snprintf(pattern, sizeof pattern, "%s.*.scores", game);
    bool whole = true;
    for (int i = 0; i < count; i++) {
        Error later;
        if (!fnmatch(pattern, entries[i]->d_name, 0))
            whole &= read_file(path_join(places->board, entries[i]->d_name).text, visit, context,
                               whole ? warning : &later);
        free(entries[i]);
    }
    free(entries);
    return whole;
}
