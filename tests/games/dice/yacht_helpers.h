/* Playing Yacht from a test. */
#ifndef TESTS_GAMES_DICE_YACHT_HELPERS_H
#define TESTS_GAMES_DICE_YACHT_HELPERS_H

#include "games/dice/helpers.h"
#include "games/dice/view/yacht_ui.h"

extern const Game dice_game;

enum { COACH_ALWAYS, COACH_ASKED };
enum { VERSUS = YACHT_VERSUS + 1 }; /* as a number of players */

static Match match;

static inline Yacht *begin(int players, int coach, uint64_t seed)
{
    Setup setup = setup_usual(&dice_game, game_mode(&dice_game, "yacht"), seed);
    setup.options[YACHT_OPTION_PLAYERS] = players - 1;
    setup.options[YACHT_OPTION_COACH] = coach;
    Error error;
    match_free(&match);
    EXPECT(match_start(&match, &dice_game, &setup, &error));
    return match.state;
}

/* A space throws and skips, a newline is Enter, and ^ and v are arrows. */
static inline void press(const char *keys)
{
    for (; *keys; keys++) {
        int key = *keys == '\n' ? K_ENTER : *keys == '^' ? K_UP : *keys == 'v' ? K_DOWN : *keys;
        play_key(&match, key == ' ' ? K_ACT : key);
        if (scene_rolling(&((Yacht *)match.state)->scene))
            play_key(&match, K_ENTER);
    }
}

static inline void set_dice(Yacht *game, const char *faces)
{
    for (int i = 0; i < YACHT_DICE; i++)
        game->dice[i] = faces[i] - '0';
}

static inline bool shows(const char *text)
{
    return strstr(play_screen(&match), text);
}

static inline int cursor(void)
{
    match_chrome(&match);
    return yacht_cursor(&match.view);
}

#endif
