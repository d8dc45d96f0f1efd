/* Adding a score: a line at the end of GAME.UID.scores. Each account writes its own file and reads
 * everyone's, so a shared board needs a sticky folder and no setgid. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "board.h"
#include "score_lines.h"

#define THINNED_SIZE (SCORES_FULL / 4 * 3)
#define APPEND (O_RDWR | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY)

/* With a part that nobody could have foreseen, unless it is the usual name. */
static Path own_path(const char *board, const char *game, bool usual, const char *ending)
{
    char name[64], unforeseen[24] = "";
    if (!usual)
        snprintf(unforeseen, sizeof unforeseen, ".%" PRIx64, store_entropy());
    snprintf(name, sizeof name, "%s.%lu%s.%s", game, (unsigned long)geteuid(), unforeseen, ending);
    return path_join(board, name);
}

static int create(const Path *path)
{
    int descriptor = open(path->text, APPEND | O_CREAT | O_EXCL, 0644);
    if (descriptor >= 0)
        fchmod(descriptor, 0644); /* whatever the umask, the others must read it */
    return descriptor;
}

/* Opens this account's file, or makes one. Another account may have taken the usual name. */
static int open_own(const char *board, const char *game, Path *path, Error *error)
{
    ScoreFiles list;
    if (!folder_make(board, error) || !board_list(&list, board, game, error))
        return -1;
    bool found = list.count && list.files->own;
    *path = found ? path_join(board, list.files->name) : own_path(board, game, true, "scores");
    free(list.files);
    int descriptor = found ? open(path->text, APPEND) : create(path);
    if (descriptor < 0 && errno == EEXIST) {
        *path = own_path(board, game, false, "scores");
        descriptor = create(path);
    }
    if (descriptor < 0)
        file_fail(error, "save", path->text);
    return descriptor;
}

/* Not file_replace, whose draft has a name that another account could take first. */
static bool replace_thinned(const Path *path, const Path *draft, const Score *score, Error *error)
{
    Buffer text = {0};
    bool replaced = file_read(path->text, SCORES_LIMIT, &text, error) == FILE_READ;
    if (replaced) {
        score_lines_thin(&text, THINNED_SIZE);
        score_print(&text, score);
        int descriptor = create(draft);
        replaced = (descriptor >= 0 && file_write_all(descriptor, &text) && !fsync(descriptor) &&
                    !rename(draft->text, path->text)) ||
                   file_fail(error, "save", path->text);
        if (descriptor >= 0)
            close(descriptor);
        unlink(draft->text);
    }
    free(text.data);
    return replaced;
}

static bool append(const char *board, const char *game, const Score *score, Error *error)
{
    Path path;
    int descriptor = open_own(board, game, &path, error);
    if (descriptor < 0)
        return false;
    off_t size = lseek(descriptor, 0, SEEK_END);
    bool added;
    if (size >= SCORES_FULL) {
        Path draft = own_path(board, game, false, "new");
        added = replace_thinned(&path, &draft, score, error);
    } else {
        /* If the last writer was killed in mid-line, do not join its line. */
        char last = '\n';
        Buffer line = {0};
        if (size > 0 && pread(descriptor, &last, 1, size - 1) == 1 && last != '\n')
            buffer_add(&line, "\n", 1);
        score_print(&line, score);
        added = file_write_all(descriptor, &line) || file_fail(error, "save", path.text);
        free(line.data);
    }
    close(descriptor);
    return added;
}

typedef struct {
    const Score *score;
    bool matched;
} EqualSearch;

static void find_as_good(void *context, const Score *stored)
{
    EqualSearch *search = context;
    search->matched |=
        stored->score >= search->score->score && !strcmp(stored->name, search->score->name);
}

static bool is_new_best(const Places *places, const char *game, const Score *score)
{
    EqualSearch search = {.score = score};
    Error ignored;
    scores_read(places, game, &(ScoreQuery){find_as_good, &search, .table = score}, &ignored);
    return !search.matched;
}

bool scores_add(const Places *places, const char *game, const Score *score, Error *error)
{
    if (places->hosted && !is_new_best(places, game, score))
        return true;
    /* Thinning must not lose what another of this account's processes adds meanwhile. The lock is
     * on a folder of its own, since any account could hold one on a shared board for ever. With no
     * such folder, the score is still worth the small risk. */
    Error ignored;
    int lock = folder_lock(places->hosted ? places->board : places->data, &ignored);
    bool added = append(places->board, game, score, error);
    if (lock >= 0)
        close(lock);
    return added;
}
