/* Reading a board. Any account can put anything there, so each is allowed only so many files and
 * bytes, and a file is read a piece at a time. */
#include "board.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "score_lines.h"

#define FILES_OF_ACCOUNT 8
#define FILES_OF_BOARD 4096
#define PIECE (4 * LINE_LIMIT)
/* What is read of all the other accounts together, as a multiple of what is read of each. */
#define FULL_ACCOUNTS 4

static int64_t account_named(const char *text)
{
    char *end;
    long long account = strtoll(text, &end, 10);
    return end != text && *end == '.' && account >= 0 ? account : -1;
}

static bool has_room(const ScoreFiles *list, const ScoreFile *file)
{
    int same = 0;
    for (int i = 0; i < list->count && same < FILES_OF_ACCOUNT; i++)
        same += list->files[i].account == file->account;
    return same < FILES_OF_ACCOUNT && (file->own || list->count < FILES_OF_BOARD);
}

static int by_turn(const void *first, const void *second)
{
    const ScoreFile *a = first, *b = second;
    if (a->own != b->own)
        return b->own - a->own;
    if (!a->own && a->size != b->size)
        return a->size < b->size ? -1 : 1;
    return strcmp(a->name, b->name);
}

bool board_list(ScoreFiles *list, const char *board, const char *game, Error *error)
{
    *list = (ScoreFiles){0};
    DIR *folder = opendir(board);
    if (!folder)
        return errno == ENOENT || file_fail(error, "read", board);
    struct stat about;
    bool shared = fstat(dirfd(folder), &about) || about.st_mode & (S_IWGRP | S_IWOTH);
    char pattern[64];
    snprintf(pattern, sizeof pattern, "%s.*.scores", game);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        ScoreFile file = {0};
        if (fnmatch(pattern, entry->d_name, 0) || strlen(entry->d_name) >= sizeof file.name ||
            fstatat(dirfd(folder), entry->d_name, &about, AT_SYMLINK_NOFOLLOW) ||
            !S_ISREG(about.st_mode))
            continue;
        text_copy(file.name, sizeof file.name, entry->d_name);
        file.account = account_named(file.name + strlen(game) + 1);
        file.size = about.st_size;
        file.own = file.account == about.st_uid && about.st_uid == geteuid() &&
                   (!shared || about.st_nlink == 1);
        if ((shared && file.account != about.st_uid) || !has_room(list, &file))
            continue;
        list->files = reallocate(list->files, (size_t)(list->count + 1) * sizeof file);
        list->files[list->count++] = file;
    }
    closedir(folder);
    if (list->count)
        qsort(list->files, (size_t)list->count, sizeof *list->files, by_turn);
    return true;
}

bool board_check(const Places *places, bool must_exist, Error *error)
{
    DIR *folder = opendir(places->board);
    if (!folder)
        return (errno == ENOENT && !must_exist) || file_fail(error, "read", places->board);
    closedir(folder);
    return !access(places->board, X_OK) || file_fail(error, "read", places->board);
}

/* How much of a piece is whole lines. A CR at its very end may be half of a CRLF. */
static size_t whole_lines(const char *piece, size_t size)
{
    size_t end = size;
    while (end && piece[end - 1] != '\n' && (piece[end - 1] != '\r' || end == size))
        end--;
    return end;
}

/* Returns how many bytes it read. A piece with no line's end in it is not scores, and the rest of
 * the file is worth a look only if it is the player's own. */
static int64_t read_pieces(int descriptor, bool own, int64_t limit, ScoreReader *reader)
{
    char piece[PIECE];
    size_t held = 0;
    int64_t done = 0;
    for (ssize_t count = 1; count > 0 && done <= limit;) {
        count = read(descriptor, piece + held, sizeof piece - held);
        held += count > 0 ? (size_t)count : 0;
        done += count > 0 ? count : 0;
        size_t whole = count > 0 ? whole_lines(piece, held) : held;
        if (!whole && held == sizeof piece) {
            reader->damaged = reader->damaged ? reader->damaged : reader->lines + 1;
            count = own;
            held = 0;
        }
        score_lines_read(reader, piece, whole);
        held -= whole;
        memmove(piece, piece + whole, held);
    }
    return done;
}

/* Leaves in file->size how much of it was read. */
static bool read_file(const char *board, ScoreFile *file, int64_t limit, const ScoreQuery *query,
                      Error *warning)
{
    Path path = path_join(board, file->name);
    file->size = 0;
    int descriptor = open(path.text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0)
        return file_fail(warning, "read", path.text);
    ScoreReader reader = {.query = query};
    file->size = read_pieces(descriptor, file->own, limit, &reader);
    close(descriptor);
    if (file->size > limit)
        return fail(warning, "%s is past the limit of what is read, so the rest is not counted",
                    path.text);
    return !reader.damaged || fail(warning, "%s: line %d is damaged; it is kept, but not counted",
                                   path.text, reader.damaged);
}

bool scores_read(const Places *places, const char *game, const ScoreQuery *query, Error *warning)
{
    ScoreFiles list;
    bool whole = board_list(&list, places->board, game, warning);
    int64_t share = query->thorough ? SCORES_LIMIT : SCORES_FULL + PIECE;
    int64_t left = FULL_ACCOUNTS * share;
    for (int i = 0; i < list.count; i++) {
        ScoreFile *file = &list.files[i];
        int64_t limit = file->own ? SCORES_LIMIT : share;
        for (int earlier = 0; earlier < i; earlier++)
            limit -= list.files[earlier].account == file->account ? list.files[earlier].size : 0;
        Error fault;
        if (!read_file(places->board, file, file->own || limit < left ? limit : left, query,
                       &fault) &&
            whole && (file->own || query->thorough)) {
            *warning = fault;
            whole = false;
        }
        left -= file->own ? 0 : file->size;
    }
    free(list.files);
    return whole;
}
