/* The verbs and flags that there are, and what the values of flags mean. */
#include <stdio.h>
#include <stdlib.h>

#include "command.h"

const VerbInfo verbs[VERB_COUNT] = {
    [VERB_MENU] = {NULL, "", "open the menu"},
    [VERB_PLAY] = {NULL, "GAME", "play a game, or go on with a saved one"},
    [VERB_ROLL] = {"roll", "roll [EXPR...]", "throw dice, such as 2d6+1 or 4d6kh3"},
    [VERB_SCORES] = {"scores", "scores [GAME]", "print the score tables"},
    [VERB_TODAY] = {"today", "today", "print the day's challenges, results and streak"},
    [VERB_ROOMS] = {"rooms", "rooms", "print who is playing what"},
    [VERB_WATCH] = {"watch", "watch NAME", "watch a room, or a player who allows it"},
    [VERB_SIM] = {"sim", "sim GAME", "have a bot play at full speed; print JSON"},
    [VERB_HOST] = {"host", "host FOLDER", "run a public arcade, as sshd's ForceCommand"},
    [VERB_COMPLETIONS] = {"completions", "completions SHELL",
                          "print completions for bash, zsh or fish"},
};

enum {
    PLAY = 1 << VERB_PLAY,
    MENU = 1 << VERB_MENU,
    SCREEN = MENU | PLAY | 1 << VERB_WATCH,
    ROLL = 1 << VERB_ROLL,
    SCORES = 1 << VERB_SCORES,
    TODAY = 1 << VERB_TODAY,
    ROOMS = 1 << VERB_ROOMS,
    SIM = 1 << VERB_SIM,
    ALL = (1 << VERB_COUNT) - 1
};

const FlagInfo flags[FLAG_COUNT] = {
    [FLAG_MODE] = {"mode", "MODE", "which mode of the game", PLAY | SIM},
    [FLAG_LEVEL] = {"level", "LEVEL", "a built-in level by number, or a level file", PLAY | SIM},
    [FLAG_SEED] = {"seed", "N", "the same number gives the same luck", PLAY | SIM | ROLL},
    [FLAG_NEW] = {"new", NULL, "start afresh, in place of the saved game", PLAY},
    [FLAG_DAILY] = {"daily", NULL, "play the day's challenge, the same for everyone", PLAY | SIM},
    [FLAG_DEMO] = {"demo", NULL, "watch the bot play; nothing is stored", PLAY},
    [FLAG_ROOM] = {"room", "NAME", "play together: join that room, or open it", MENU | PLAY},
    [FLAG_GAMES] = {"games", "N", "how many games, on seeds that count up", SIM},
    [FLAG_TICKS] = {"ticks", "N", "stop each game after this many ticks", SIM},
    [FLAG_BOT] = {"bot", "BOT", "which bot plays", SIM},
    [FLAG_QUIET] = {"quiet", NULL, "print totals alone (also -q)", ROLL},
    [FLAG_STATS] = {"stats", "N", "roll N times and draw a histogram", ROLL},
    [FLAG_ODDS] = {"odds", NULL, "give the exact chances, and throw nothing", ROLL},
    [FLAG_JSON] = {"json", NULL, "print JSON", ROLL | SCORES | TODAY | ROOMS},
    [FLAG_NAME] = {"name", "NAME", "your name in the score tables", SCREEN},
    [FLAG_LAG] = {"lag", "MS", "allow for a link that tmux or mosh hides", SCREEN},
    [FLAG_SOUND] = {"sound", NULL, "ring the bell", SCREEN},
    [FLAG_NO_SOUND] = {"no-sound", NULL, "do not ring the bell", SCREEN},
    [FLAG_COLOUR] = {"colour", NULL, "use colour", SCREEN},
    [FLAG_NO_COLOUR] = {"no-colour", NULL, "do not use colour", SCREEN},
    [FLAG_BOARD] = {"board", "FOLDER", "share scores and rooms through this folder",
                    SCREEN | SCORES | TODAY | ROOMS},
    [FLAG_HELP] = {"help", NULL, "print help (also -h)", ALL},
    [FLAG_VERSION] = {"version", NULL, "print the version", ALL},
};

int complain(int status, const Error *error)
{
    fprintf(stderr, "ttyarcade: %s\n", error->text);
    return status;
}

bool command_int(const Command *command, Flag flag, int low, int high, int *out, Error *error)
{
    const char *text = command->given[flag];
    return !text || text_int(text, low, high, out) ||
           fail(error, "--%s takes a whole number from %d to %d, not '%.60s'", flags[flag].name,
                low, high, text);
}

bool command_settings(const Command *command, Settings *settings, Error *error)
{
    const char *const *given = command->given;
    settings->sound = (settings->sound || given[FLAG_SOUND]) && !given[FLAG_NO_SOUND];
    settings->colour = (settings->colour || given[FLAG_COLOUR]) && !given[FLAG_NO_COLOUR];
    return command_int(command, FLAG_LAG, 0, LAG_SETTING_MAX, &settings->lag, error) &&
           (!given[FLAG_NAME] || settings_set(settings, "name", given[FLAG_NAME], error));
}

bool command_places(const Command *command, Places *places, Error *error)
{
    const char *board = command->given[FLAG_BOARD];
    return places_of_player(places, board ? board : getenv("TTYARCADE_BOARD"), error);
}
