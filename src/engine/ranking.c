#include "ttyarcade/ranking.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool ranking_same_table(const Score *a, const Score *b)
{
    return !strcmp(a->mode, b->mode) && !strcmp(a->table, b->table);
}

static bool beats(const Score *a, const Score *b)
{
    return a->score != b->score ? a->score > b->score : strcmp(a->date, b->date) < 0;
}

int top_add(Top *top, const Score *score)
{
    int place = top->count;
    while (place > 0 && beats(score, &top->best[place - 1]))
        place--;
    top->total++;
    if (place == TOP_COUNT)
        return -1;
    top->count = min_int(top->count + 1, TOP_COUNT);
    memmove(top->best + place + 1, top->best + place,
            (size_t)(top->count - place - 1) * sizeof *score);
    top->best[place] = *score;
    return place;
}

static void visit_top(void *top, const Score *score)
{
    if (ranking_same_table(&((Top *)top)->key, score))
        top_add(top, score);
}

bool ranking_top(Top *top, const Places *places, const Game *game, const Score *key, Error *warning)
{
    *top = (Top){.key = *key};
    return scores_read(places, game->name, visit_top, top, warning);
}

static void visit_all(void *list, const Score *score)
{
    buffer_add(list, score, sizeof *score);
}

/* Sorts pointers into one array, whose order then breaks ties as top_add does. */
static int by_rank(const void *first, const void *second)
{
    const Score *a = *(const Score *const *)first, *b = *(const Score *const *)second;
    int order = strcmp(a->mode, b->mode);
    if (!order && (order = strcmp(a->table, b->table)))
        order = !strcmp(a->table, "standard") ? -1 : !strcmp(b->table, "standard") ? 1 : order;
    if (!order)
        order = beats(b, a) - beats(a, b);
    return order ? order : (a > b) - (a < b);
}

bool ranking_all(Ranking *all, const Places *places, const Game *game, Error *warning)
{
    Buffer list = {0};
    bool whole = scores_read(places, game->name, visit_all, &list, warning);
    size_t count = list.size / sizeof(Score);
    const void **order = allocate(count * sizeof *order);
    for (size_t i = 0; i < count; i++)
        order[i] = list.data + i * sizeof(Score);
    qsort(order, count, sizeof *order, by_rank);
    *all = (Ranking){allocate(count * sizeof(Score)), (int)count};
    for (size_t i = 0; i < count; i++)
        memcpy(&all->scores[i], order[i], sizeof(Score));
    free(order);
    free(list.data);
    return whole;
}

void score_draw(Canvas *canvas, int x, int y, Style style, int place, const Score *score)
{
    char name[NAME_LENGTH + 1];
    text_ascii(name, sizeof name, score->name);
    canvas_print(canvas, x, y, style, " %2d. %-*s %9d  %s ", place + 1, NAME_LENGTH, name,
                 score->score, score->date);
}
