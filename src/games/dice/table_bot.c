/* The demo: a tour of the table, by the keys that a player would press. */
#include <string.h>

#include "table.h"

/* Ticks before the first throw, between keys, and to read a result. */
enum { OPENING_TICKS = 105, KEY_TICKS = 15, READING_TICKS = 3 * TICK_RATE };

/* A space throws, and ^v<> are the arrows. It ends on the dice that it began with. */
static const char script[] = "  ^   >>>>v  <^ <<<^^ e4d6kh3\n e2d8+d4!\n vvv";

static int key_of(char letter)
{
    static const char letters[] = "^v<> \n";
    static const int keys[] = {K_UP, K_DOWN, K_LEFT, K_RIGHT, K_ACT, K_ENTER};
    const char *found = strchr(letters, letter);
    return found ? keys[found - letters] : letter;
}

static int patience(const Table *table, const TableMind *mind)
{
    if (!table->fresh && !table->typing)
        return READING_TICKS;
    return mind->next ? KEY_TICKS : OPENING_TICKS;
}

static bool tour(const void *state, void *memory, Input *input)
{
    const Table *table = state;
    TableMind *mind = memory;
    if (table->due || ++mind->waited < patience(table, mind))
        return false;
    mind->waited = 0;
    *input = input_key(key_of(script[mind->next]));
    if (table->typing && input->key <= K_ACT) /* it joined at a prompt that is not its own */
        *input = input_key(K_ESCAPE);
    else
        mind->next = (mind->next + 1) % (int)strlen(script);
    return true;
}

const Bot table_bots[] = {{"tour", "throws a few of each kind of dice", tour}, {0}};
