/* The demo: a tour of the table, at the pace of a player who picks and types the dice. */
#include <string.h>

#include "../rules/table.h"
#include "bots.h"

/* Ticks before the first throw, between keys, and to read a result. */
enum { OPENING_TICKS = 105, KEY_TICKS = 15, READING_TICKS = 3 * TICK_RATE };

/* "" throws what is there; '=' lays dice out; anything else is typed and thrown. */
static const char *const tour_stops[] = {
    "",      "", "=2d6",   "",      "",        "", "=2d8",  "=2d10", "=2d12", "=2d20",
    "=1d20", "", "",       "=1d12", "=2d12",   "", "=2d10", "=2d8",  "=2d6",  "=3d6",
    "=4d6",  "", "4d6kh3", "",      "2d8+d4!", "", "=3d6",  "=2d6",  "=1d6"};

static int patience(const Table *table, const DiceMind *mind, const char *stop)
{
    int typing = *stop && *stop != '=' ? ((int)strlen(stop) + 1) * KEY_TICKS : 0;
    return typing + (!table->fresh ? READING_TICKS : mind->next ? KEY_TICKS : OPENING_TICKS);
}

static bool tour(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    const Table *table = state;
    DiceMind *mind = memory;
    const char *stop = tour_stops[mind->next];
    if (table->due || ++mind->waited < patience(table, mind, stop))
        return false;
    mind->waited = 0;
    mind->next = (mind->next + 1) % COUNT(tour_stops);
    move->kind = *stop == '=' ? TABLE_LAY : TABLE_THROW;
    text_copy(move->text, sizeof move->text, *stop ? stop + (*stop == '=') : table->chosen);
    return true;
}

const Bot table_bots[] = {
    {.name = "tour", .about = "throws a few of each kind of dice", .play = tour}, {0}};
