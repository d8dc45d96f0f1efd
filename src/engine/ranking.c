/* What the screens show of a board, in one pass over it and in bounded memory. */
#include "ttyarcade/ranking.h"

#include <stdlib.h>

#include "ranking_order.h"

#define NAMES_MAX 32768 /* that are counted in one table, to find a place below the top */

static bool beats(const Score *a, const Score *b)
{
    return order_of_scores(a->score, a->date, b->score, b->date) < 0;
}

int top_add(Top *top, const Score *score)
{
    bool own = !strcmp(score->name, top->key.name);
    bool known = own && *top->own.name;
    bool own_best = own && (!known || beats(score, &top->own));
    if (own_best)
        top->own = *score;
    if (top->count == TOP_COUNT && !beats(score, &top->best[TOP_COUNT - 1])) {
        if (own && !known)
            top->own_place = top->total++;
        return -1;
    }

    /* The row that gives way: the name's own, or else the last. */
    int row = top->by_game ? top->count : 0;
    while (row < top->count && strcmp(top->best[row].name, score->name) != 0)
        row++;
    if (row < top->count && !beats(score, &top->best[row]))
        return -1;
    bool passes_own = *top->own.name && row > top->own_place && beats(score, &top->own);
    if (row == top->count) {
        top->total += !known || top->by_game;
        top->count = min_int(top->count + 1, TOP_COUNT);
        row = top->count - 1;
    }
    int place = row;
    while (place > 0 && beats(score, &top->best[place - 1]))
        place--;
    memmove(top->best + place + 1, top->best + place, (size_t)(row - place) * sizeof *score);
    top->best[place] = *score;
    if (own_best)
        top->own_place = place;
    else
        top->own_place += passes_own;
    return place;
}

/* Each name's best score, in a hash table that is never more than half full. */
typedef struct {
    uint64_t name; /* hashed, and never 0 */
    int score;
} NameBest;

typedef struct {
    Top *top;
    NameBest *slots;
    size_t size, count;
    int games;
} TableScan;

static NameBest *slot_of(const TableScan *scan, uint64_t name)
{
    size_t at = (size_t)((name >> 16) % scan->size);
    while (scan->slots[at].name && scan->slots[at].name != name)
        at = (at + 1) % scan->size;
    return &scan->slots[at];
}

static void grow(TableScan *scan)
{
    TableScan old = *scan;
    scan->size = 2 * old.size + 61;
    scan->slots = allocate(scan->size * sizeof *scan->slots);
    for (size_t i = 0; i < old.size; i++)
        if (old.slots[i].name)
            *slot_of(scan, old.slots[i].name) = old.slots[i];
    free(old.slots);
}

static void visit_table(void *context, const Score *score)
{
    TableScan *scan = context;
    if (2 * scan->count >= scan->size)
        grow(scan);
    uint64_t name = text_digest(0, score->name) | 1;
    NameBest *slot = slot_of(scan, name);
    scan->games++;
    if (slot->name && slot->score > score->score) {
        if (scan->top->by_game)
            top_add(scan->top, score);
        return;
    }
    if (slot->name || scan->count < NAMES_MAX) {
        scan->count += !slot->name;
        *slot = (NameBest){name, score->score};
    }
    top_add(scan->top, score);
}

static int own_place(const TableScan *scan)
{
    const Top *top = scan->top;
    if (!*top->own.name)
        return -1;
    for (int place = 0; place < top->count; place++)
        if (!strcmp(top->best[place].name, top->own.name))
            return place;
    int better = 0;
    for (size_t i = 0; i < scan->size; i++)
        better += scan->slots[i].name && scan->slots[i].score > top->own.score;
    return max_int(better, TOP_COUNT);
}

bool ranking_top(Top *top, const Places *places, const Game *game, const Score *key, Error *warning)
{
    *top = (Top){.key = *key, .by_game = !places->shared};
    TableScan scan = {.top = top};
    bool whole = scores_read(places, game->name,
                             &(ScoreQuery){visit_table, &scan, .table = &top->key}, warning);
    top->total = top->by_game ? scan.games : (int)scan.count;
    top->own_place = own_place(&scan);
    free(scan.slots);
    return whole;
}

typedef struct {
    TableList *list;
    uint64_t hashes[TABLE_LIST_MAX];
    int least; /* the one to leave out next, or -1 if that must be found again */
} TableSearch;

static bool matters_less(const Score *a, const Score *b)
{
    bool a_daily = table_day(a->table), b_daily = table_day(b->table);
    return a_daily != b_daily ? a_daily : strcmp(a->date, b->date) < 0;
}

static void visit_tables(void *context, const Score *score)
{
    TableSearch *search = context;
    TableList *list = search->list;
    uint64_t hash = text_digest(text_digest(0, score->mode), score->table);
    int at = 0;
    while (at < list->count && search->hashes[at] != hash)
        at++;
    if (at == TABLE_LIST_MAX) {
        for (int i = search->least < 0 ? 0 : TABLE_LIST_MAX; i < TABLE_LIST_MAX; i++)
            if (search->least < 0 || matters_less(&list->keys[i], &list->keys[search->least]))
                search->least = i;
        at = search->least;
    }
    if (at < list->count && !matters_less(&list->keys[at], score))
        return;
    list->count += at == list->count;
    list->keys[at] = *score;
    *list->keys[at].name = '\0';
    list->keys[at].score = 0;
    search->hashes[at] = hash;
    if (at == search->least)
        search->least = -1;
}

static int by_table(const void *first, const void *second)
{
    const Score *a = first, *b = second;
    int order = strcmp(a->mode, b->mode);
    return order ? order : order_of_tables(a->table, b->table);
}

bool ranking_tables(TableList *list, const Places *places, const Game *game, Error *warning)
{
    list->count = 0;
    TableSearch search = {.list = list, .least = -1};
    bool whole = scores_read(places, game->name, &(ScoreQuery){visit_tables, &search}, warning);
    qsort(list->keys, (size_t)list->count, sizeof *list->keys, by_table);
    return whole;
}

int table_edition(const char *table)
{
    const char *part = strstr(table, "rules=");
    char number[8] = "";
    int edition = 1;
    if (part)
        text_copy(number, sizeof number, part + strlen("rules="));
    number[strcspn(number, "+")] = '\0';
    text_int(number, 1, 999, &edition);
    return edition;
}

typedef struct {
    ModeBest *bests;
    const Game *game;
    const char *name;
} BestSearch;

static void visit_bests(void *context, const Score *score)
{
    const BestSearch *search = context;
    int mode = game_mode(search->game, score->mode);
    if (mode < 0 || table_day(score->table) ||
        table_edition(score->table) < search->game->modes[mode].edition)
        return;
    ModeBest *best = &search->bests[mode];
    if (beats(score, &best->leader))
        best->leader = *score;
    if (!strcmp(score->name, search->name))
        best->own = max_int(best->own, score->score);
}

void ranking_bests(ModeBest *bests, const Places *places, const Game *game, const char *name)
{
    memset(bests, 0, (size_t)game_mode_count(game) * sizeof *bests);
    BestSearch search = {bests, game, name};
    Error ignored;
    scores_read(places, game->name, &(ScoreQuery){visit_bests, &search}, &ignored);
}
