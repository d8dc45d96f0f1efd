/* Prints a hash of every bit of a bot's game in each mode, and of trays of ten dice. Each machine
 * must print the same. It needs no terminal, and no library but the C one. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "ttyarcade/dice/tray.h"
#include "ttyarcade/match.h"

enum { SEED = 2027, SECONDS = 120, SECONDS_APART = 10, TRAYS = 60 };

/* FNV-1a of the saved form, which is the same text on every machine. */
static uint64_t hash_saved(uint64_t hash, FieldsFunction *fields, void *state)
{
    Buffer text = {0};
    Error error;
    if (!fields_write(fields, state, &text, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(1);
    }
    for (size_t i = 0; i < text.size; i++)
        hash = (hash ^ (unsigned char)text.data[i]) * 0x100000001b3U;
    free(text.data);
    return hash;
}

static void print_game(const Game *game, int mode)
{
    Setup setup = setup_usual(game, mode, SEED);
    Match match;
    Error error;
    if (!match_start(&match, game, &setup, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(1);
    }
    match.bot = match.mode->rules->bots;
    uint64_t hash = 0;
    for (int second = 0; second < SECONDS; second += SECONDS_APART) {
        match_run(&match, SECONDS_APART * TICK_RATE);
        hash = hash_saved(hash, match_shared_fields, &match);
    }
    printf("%s %s %016" PRIx64 "\n", game->name, match.mode->name, hash);
    match_free(&match);
}

static void describe_tray(void *tray, Fields *fields)
{
    tray_fields(tray, fields);
}

static void print_tray(uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    SolidKind kinds[TRAY_MAX_DICE];
    for (int i = 0; i < TRAY_MAX_DICE; i++)
        kinds[i] = (SolidKind)rng_int(&rng, 0, SOLID_KINDS - 1);
    Tray tray;
    tray_lay(&tray, kinds, TRAY_MAX_DICE);
    tray_throw(&tray, &rng);
    tray_finish(&tray);
    printf("tray %" PRIu64 " %016" PRIx64 "\n", seed, hash_saved(0, describe_tray, &tray));
}

int main(void)
{
    for (const Game *const *game = games; *game; game++)
        for (int mode = 0; (*game)->modes[mode].name; mode++)
            print_game(*game, mode);
    for (uint64_t seed = 0; seed < TRAYS; seed++)
        print_tray(seed);
    return 0;
}
