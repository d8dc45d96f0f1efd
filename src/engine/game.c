/* Questions about a game's descriptor. */
#include "ttyarcade/game.h"

#include <assert.h>
#include <strings.h>

int mode_option_count(const Mode *mode)
{
    int count = 0;
    while (mode->options && mode->options[count].name)
        count++;
    return count;
}

bool option_is_switch(const Option *option)
{
    return !option->choices && option->low == 0 && option->high == 1;
}

const Game *game_named(const char *name)
{
    const Game *const *game = games;
    while (*game && strcasecmp(name, (*game)->name) != 0)
        game++;
    return *game;
}

int game_mode(const Game *game, const char *name)
{
    for (int i = 0; game->modes[i].name; i++)
        if (!strcasecmp(name, game->modes[i].name))
            return i;
    return -1;
}

int game_mode_count(const Game *game)
{
    int count = 1;
    while (game->modes[count].name)
        count++;
    assert(count <= MODE_MAX);
    return count;
}

Setup setup_usual(const Game *game, int mode, uint64_t seed)
{
    Setup setup = {.seed = seed, .mode = mode};
    for (int i = 0; i < mode_option_count(&game->modes[mode]); i++)
        setup.options[i] = game->modes[mode].options[i].usual;
    return setup;
}

Challenge game_challenge(const Game *game, Day day)
{
    Rng rng = rng_seeded((uint64_t)day);
    Challenge challenge = {.setup = setup_usual(game, 0, rng_next(&rng)), .par_percent = 100};
    challenge.setup.challenge = day;
    text_copy(challenge.title, sizeof challenge.title, game->modes->name);
    text_copy(challenge.about, sizeof challenge.about, game->modes->about);
    if (game->challenge)
        game->challenge(&challenge);
    return challenge;
}
