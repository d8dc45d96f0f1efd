/* The demo: a tour of the table. */
#include "../rules/table.h"
#include "bots.h"

enum { READING_TICKS = 7 * TICK_RATE / 2 };

static const char *const stops[] = {
    "d20+d12+d8+2d6", "1d20+5", "4d6kh3", "2d6", "2d6",    "2d20kh+5>=15",
    "1d8+1d4!",       "1d6",    "3d6",    "d%",  "3d10t7", "1d12[axe]+1d6[fire]"};

static bool tour(const void *state, int seat, void *memory, Move *move)
{
    (void)seat;
    const Table *table = state;
    DiceMind *mind = memory;
    if (table->due || --mind->wait > 0)
        return false;
    move->kind = TABLE_THROW;
    text_copy(move->text, sizeof move->text, stops[mind->stop]);
    mind->stop = (mind->stop + 1) % COUNT(stops);
    mind->wait = READING_TICKS;
    return true;
}

const Bot table_bots[] = {
    {.name = "tour", .about = "throws a few of each kind of dice", .play = tour}, {0}};
