/* Making room in a full score file.
 *
 * A table shows each name's best, so scores that their own name has beaten go first. If
 * that is not enough, every name keeps the same number of tables, so that one who has flooded the
 * file loses lines and the others do not; and a name's oldest daily tables go before its others. */
#include <stdlib.h>

#include "score_lines.h"

typedef struct {
    uint64_t name, table; /* hashed */
    int score;
    int at, length; /* of its line */
    bool daily, beaten;
    int turn; /* how many of this name's lines are more worth keeping */
} Thinned;

typedef struct {
    Buffer text, lines;
} Thinning;

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static void gather(void *context, const Score *score)
{
    Thinning *thinning = context;
    Thinned line = {.name = text_digest(0, score->name),
                    .table = text_digest(text_digest(0, score->mode), score->table),
                    .score = score->score,
                    .at = (int)thinning->text.size,
                    .daily = table_day(score->table) != NULL};
    score_print(&thinning->text, score);
    line.length = (int)thinning->text.size - line.at;
    buffer_add(&thinning->lines, &line, sizeof line);
}

static int by_age(const void *first, const void *second)
{
    const Thinned *a = first, *b = second;
    return COMPARE(a->at, b->at);
}

static int by_name_and_table(const void *first, const void *second)
{
    const Thinned *a = first, *b = second;
    if (a->name != b->name)
        return COMPARE(a->name, b->name);
    if (a->table != b->table)
        return COMPARE(a->table, b->table);
    return a->score != b->score ? COMPARE(b->score, a->score) : by_age(a, b);
}

static int by_name_and_worth(const void *first, const void *second)
{
    const Thinned *a = first, *b = second;
    if (a->name != b->name)
        return COMPARE(a->name, b->name);
    if (a->beaten != b->beaten)
        return a->beaten - b->beaten;
    return a->daily != b->daily ? a->daily - b->daily : by_age(b, a);
}

static int by_worth(const void *first, const void *second)
{
    const Thinned *a = first, *b = second;
    if (a->beaten != b->beaten)
        return a->beaten - b->beaten;
    return a->turn != b->turn ? COMPARE(a->turn, b->turn) : by_age(b, a);
}

void score_lines_thin(Buffer *text, size_t size)
{
    Thinning thinning = {0};
    buffer_add(&thinning.lines, "", 0);
    ScoreQuery query = {.visit = gather, .context = &thinning};
    score_lines_read(&(ScoreReader){.query = &query}, text->data, text->size);
    Thinned *lines = (void *)thinning.lines.data;
    size_t count = thinning.lines.size / sizeof *lines, kept = 0;

    qsort(lines, count, sizeof *lines, by_name_and_table);
    for (size_t i = 1; i < count; i++)
        lines[i].beaten =
            lines[i].name == lines[i - 1].name && lines[i].table == lines[i - 1].table;
    qsort(lines, count, sizeof *lines, by_name_and_worth);
    for (size_t i = 1; i < count; i++)
        lines[i].turn = lines[i].name == lines[i - 1].name ? lines[i - 1].turn + 1 : 0;
    qsort(lines, count, sizeof *lines, by_worth);
    while (kept < count && (size_t)lines[kept].length <= size)
        size -= (size_t)lines[kept++].length;
    qsort(lines, kept, sizeof *lines, by_age);

    text->size = 0;
    for (size_t i = 0; i < kept; i++)
        buffer_add(text, thinning.text.data + lines[i].at, (size_t)lines[i].length);
    free(thinning.text.data);
    free(thinning.lines.data);
}
