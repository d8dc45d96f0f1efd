/* The command line, parsed; and the subcommands that need no terminal. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "ttyarcade/arcade.h"

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

typedef enum {
    VERB_MENU,
    VERB_PLAY,
    VERB_ROLL,
    VERB_SCORES,
    VERB_TODAY,
    VERB_ROOMS,
    VERB_WATCH,
    VERB_SIM,
    VERB_HOST,
    VERB_COMPLETIONS,
    VERB_COUNT
} Verb;

typedef struct {
    const char *name; /* NULL for the menu and for playing */
    const char *usage, *about;
} VerbInfo;

typedef enum {
    FLAG_MODE,
    FLAG_LEVEL,
    FLAG_SEED,
    FLAG_NEW,
    FLAG_DAILY,
    FLAG_DEMO,
    FLAG_ROOM,
    FLAG_GAMES,
    FLAG_TICKS,
    FLAG_BOT,
    FLAG_QUIET,
    FLAG_STATS,
    FLAG_ODDS,
    FLAG_JSON,
    FLAG_NAME,
    FLAG_LAG,
    FLAG_SOUND,
    FLAG_NO_SOUND,
    FLAG_COLOUR,
    FLAG_NO_COLOUR,
    FLAG_BOARD,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

typedef struct {
    const char *name;
    const char *value; /* what it takes, as --help shows it, or NULL */
    const char *about;
    unsigned verbs; /* a bit for each Verb that takes it */
} FlagInfo;

/* The parser, --help and the completions all read these. */
extern const VerbInfo verbs[VERB_COUNT];
extern const FlagInfo flags[FLAG_COUNT];

typedef struct {
    Verb verb;
    const char *given[FLAG_COUNT]; /* each flag's value: "" if it takes none, NULL if absent */
    char **operands;
    int operand_count;
    Request request; /* the game, if one was named; and a seed, always */
    Buffer file;     /* holds the text that the request's setup points to */
} Command;

/* Reorders argv. Free `file.data` afterwards. */
bool command_parse(Command *command, int argc, char **argv, Error *error);
/* A flag's whole number. Leaves *out alone if the flag was not given. */
bool command_int(const Command *command, Flag flag, int low, int high, int *out, Error *error);
/* Lays the flags over the settings. */
bool command_settings(const Command *command, Settings *settings, Error *error);
bool command_places(const Command *command, Places *places, Error *error);

/* A game's own option, as it was typed but for its dashes. A switch has no value. */
typedef struct {
    const char *name, *value;
} GameFlag;

/* Fills in the request, for the first mode that takes all the options unless one was named. */
bool request_build(Command *command, const GameFlag *own, int own_count, Error *error);
/* Whether an option of any of the game's modes has this name, and whether it takes a value. */
bool request_knows(const Game *game, const char *name, bool *takes_value);

/* Prints the error on standard error, as one line, and returns the status. */
int complain(int status, const Error *error);

/* Each returns an exit status. main checks that standard output took it all. */
int usage_command(const Command *command);
int completions_command(const Command *command);
int roll_command(const Command *command);
int scores_command(const Command *command);
int today_command(const Command *command);
int rooms_command(const Command *command);
int sim_command(const Command *command);
int arcade_command(const Command *command);
int host_command(const Command *command);
/* Gives the terminal back, and says what the player should still know. */
int visit_end(const Arcade *arcade);

#endif
