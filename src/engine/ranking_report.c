/* Every table of a game at once, for the command line. */
#include <stdlib.h>

#include "ranking_order.h"
#include "ttyarcade/ranking.h"

#define PRUNE_SLACK 4096

/* A Score in a quarter of the room. */
typedef struct {
    int score;
    int serial; /* breaks ties as top_add does */
    char date[11];
    uint8_t table_at, name_at;
    char text[]; /* mode, table and name */
} PackedScore;

typedef struct {
    void **rows;
    size_t count, capacity, prune_at;
    int most, serial; /* rows of a table, or 0 for all */
    bool by_game;
} ScoreReport;

static PackedScore *pack(const Score *score, int serial)
{
    size_t table_at = strlen(score->mode) + 1, name_at = table_at + strlen(score->table) + 1;
    PackedScore *row = allocate(sizeof *row + name_at + strlen(score->name) + 1);
    row->score = score->score;
    row->serial = serial;
    row->table_at = (uint8_t)table_at;
    row->name_at = (uint8_t)name_at;
    memcpy(row->date, score->date, sizeof row->date);
    stpcpy(stpcpy(stpcpy(row->text, score->mode) + 1, score->table) + 1, score->name);
    return row;
}

static Score unpack(const PackedScore *row)
{
    Score score = {.score = row->score};
    text_copy(score.mode, sizeof score.mode, row->text);
    text_copy(score.table, sizeof score.table, row->text + row->table_at);
    text_copy(score.name, sizeof score.name, row->text + row->name_at);
    text_copy(score.date, sizeof score.date, row->date);
    return score;
}

static int table_order(const PackedScore *a, const PackedScore *b)
{
    int order = strcmp(a->text, b->text);
    return order ? order : order_of_tables(a->text + a->table_at, b->text + b->table_at);
}

static int by_rank(const void *first, const void *second)
{
    const PackedScore *a = *(void *const *)first, *b = *(void *const *)second;
    int order = table_order(a, b);
    if (!order)
        order = order_of_scores(a->score, a->date, b->score, b->date);
    return order ? order : a->serial - b->serial;
}

static bool has_name(void *const *rows, size_t count, const PackedScore *row)
{
    for (size_t i = 0; i < count; i++) {
        const PackedScore *other = rows[i];
        if (!strcmp(other->text + other->name_at, row->text + row->name_at))
            return true;
    }
    return false;
}

/* Sorts the rows, and drops those that will not be visited. */
static void prune(ScoreReport *report)
{
    if (report->count)
        qsort(report->rows, report->count, sizeof *report->rows, by_rank);
    if (!report->most)
        return;
    size_t kept = 0, first = 0;
    for (size_t i = 0; i < report->count; i++) {
        PackedScore *row = report->rows[i];
        if (kept && table_order(report->rows[first], row))
            first = kept;
        if (kept - first < (size_t)report->most &&
            (report->by_game || !has_name(report->rows + first, kept - first, row)))
            report->rows[kept++] = row;
        else
            free(row);
    }
    report->count = kept;
    report->prune_at = 2 * kept;
}

static void gather(void *context, const Score *score)
{
    ScoreReport *report = context;
    if (report->most && report->count >= report->prune_at + PRUNE_SLACK)
        prune(report);
    if (report->count == report->capacity) {
        report->capacity = 2 * report->capacity + 64;
        report->rows = reallocate(report->rows, report->capacity * sizeof *report->rows);
    }
    report->rows[report->count++] = pack(score, report->serial++);
}

bool ranking_report(const Places *places, const Game *game, int rows, RankVisitor *visit,
                    void *context, Error *warning)
{
    ScoreReport report = {.most = rows, .by_game = !places->shared};
    bool whole =
        scores_read(places, game->name, &(ScoreQuery){gather, &report, .thorough = true}, warning);
    prune(&report);
    Score last = {0};
    int place = 0;
    for (size_t i = 0; i < report.count; i++) {
        Score score = unpack(report.rows[i]);
        place = score_same_table(&last, &score) ? place + 1 : 0;
        visit(context, &score, place);
        last = score;
        free(report.rows[i]);
    }
    free(report.rows);
    return whole;
}
