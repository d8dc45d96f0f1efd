/* All that is kept on disk: saves, progress, scores and settings. */
#ifndef TTYARCADE_STORE_H
#define TTYARCADE_STORE_H

#include "ttyarcade/keymap.h"
#include "ttyarcade/text.h"

#define PATH_SIZE 1024
#define PLAYER_FILE_LIMIT (256 * 1024) /* settings, levels and rules */

/* An empty path means that there is nowhere: nothing is found there, and writing fails. */
typedef struct {
    char data[PATH_SIZE];   /* the folder of saves and progress */
    char board[PATH_SIZE];  /* the folder of scores */
    char config[PATH_SIZE]; /* the settings file */
    char rooms[PATH_SIZE];  /* the folder of rooms' sockets, which may be the board's */
    bool shared;            /* the board is not the player's own */
    bool hosted;            /* a guest's, so only a score that beats their own best is stored */
} Places;

/* By the XDG rules. `board` is a shared folder for scores, or NULL for the player's own. */
bool places_of_player(Places *places, const char *board, Error *error);

/* Reads a file that the player has named. The caller frees the buffer, whatever the result. */
bool store_read(const char *path, Buffer *out, Error *error);
uint64_t store_entropy(void);

typedef struct {
    char mode[16];
    char table[128]; /* "standard", or what sets it apart, joined by '+' */
    char name[NAME_SIZE];
    char date[11]; /* YYYY-MM-DD, in UTC */
    int score;
} Score;

bool score_same_table(const Score *a, const Score *b);
/* The date in a daily table's name, or NULL for any other table. */
const char *table_day(const char *table);

typedef struct {
    void (*visit)(void *context, const Score *score);
    void *context;
    const Score *table; /* only the scores in its table, or NULL for all */
    bool thorough; /* nobody is waiting to play: read more of others' files, and warn of them */
} ScoreQuery;

bool scores_add(const Places *places, const char *game, const Score *score, Error *error);
/* Visits every whole line. False, with the first fault in the warning, if anything was skipped. */
bool scores_read(const Places *places, const char *game, const ScoreQuery *query, Error *warning);
/* Whether the board's folder can be read at all. */
bool board_check(const Places *places, bool must_exist, Error *error);

#define LAG_SETTING_MAX 1000

typedef struct {
    char name[NAME_SIZE];
    bool colour, sound;
    bool watchable; /* others on this host may see the player, and watch their solo games */
    int lag;        /* milliseconds allowed for a link that cannot be measured */
    Keymap keys;
    char rolls[8192]; /* named rolls, each as "attack=1d20+5\n", with its name in lower case */
} Settings;

/* Whether a player may take this name: it is safe to print, short enough, and can be seen. */
bool name_check(const char *name, Error *error);

Settings settings_usual(void);
/* One setting, by its name in the file. A bad value changes nothing. */
bool settings_set(Settings *settings, const char *key, const char *value, Error *error);
/* Both take every good line, and return false with the first mistake. */
bool settings_parse(Settings *settings, const char *text, size_t size, Error *warning);
bool settings_load(Settings *settings, const char *path, Error *warning);
/* Changes one line of the file, or adds it, and keeps the rest as it is. */
bool settings_store(const char *path, const char *key, const char *value, Error *error);
/* Takes a key from whichever action has it, and adds it to this one, which must have room. */
void settings_bind(Keymap *keymap, int action, int character);
/* An action's keys, as the file spells them. */
void settings_spell_keys(const Keymap *keymap, int action, char *out, size_t size);

#endif
