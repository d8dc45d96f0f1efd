/* From a game's flags to the mode, options and level that they ask for. */
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "ttyarcade/match.h"

static const Option *find_option(const Mode *mode, const char *name)
{
    for (int i = 0; i < mode_option_count(mode); i++)
        if (!strcmp(name, mode->options[i].name))
            return &mode->options[i];
    return NULL;
}

static bool takes_file(const Mode *mode, const char *name)
{
    return mode->file_option && !strcmp(name, mode->file_option);
}

bool request_knows(const Game *game, const char *name, bool *takes_value)
{
    for (const Mode *mode = game->modes; mode->name; mode++) {
        const Option *option = find_option(mode, name);
        *takes_value = !option || !option_is_switch(option);
        if (option || takes_file(mode, name))
            return true;
    }
    return false;
}

static bool is_number(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

static bool check_mode(const Mode *mode, const char *level, const GameFlag *own, int count,
                       Error *error)
{
    if (level && is_number(level) && !mode->levels)
        return fail(error, "%s has no built-in levels", mode->name);
    if (level && !is_number(level) && !takes_file(mode, "level"))
        return fail(error, "%s takes no level file", mode->name);
    for (int i = 0; i < count; i++)
        if (!find_option(mode, own[i].name) && !takes_file(mode, own[i].name))
            return fail(error, "--%s is not an option of the mode %s", own[i].name, mode->name);
    return true;
}

static int choose_mode(const Command *command, const GameFlag *own, int count, Error *error)
{
    const Game *game = command->request.game;
    const char *name = command->given[FLAG_MODE], *level = command->given[FLAG_LEVEL];
    int named = name ? game_mode(game, name) : 0;
    if (named < 0) {
        Buffer known = {0};
        for (const Mode *mode = game->modes; mode->name; mode++)
            buffer_list(&known, mode->name);
        fail(error, "%s has no mode called '%.60s'; it has %s", game->name, name, known.data);
        free(known.data);
        return -1;
    }
    if (check_mode(&game->modes[named], level, own, count, error))
        return named;
    Error ignored;
    for (int i = 1; !name && game->modes[i].name; i++)
        if (check_mode(&game->modes[i], level, own, count, &ignored))
            return i;
    return -1;
}

static bool read_option(const Option *option, const char *text, int *value, Error *error)
{
    if (option_is_switch(option)) {
        *value = 1;
        return true;
    }
    if (!option->choices)
        return text_int(text, option->low, option->high, value) ||
               fail(error, "--%s takes a whole number from %d to %d, not '%.60s'", option->name,
                    option->low, option->high, text);
    *value = text_choice(text, option->choices);
    if (*value >= 0)
        return true;
    Buffer known = {0};
    for (const char *const *choice = option->choices; *choice; choice++)
        buffer_list(&known, *choice);
    fail(error, "--%s is one of %s, not '%.60s'", option->name, known.data, text);
    free(known.data);
    return false;
}

/* Starts a trial game, so that a bad file is refused before the screen is taken. */
static bool read_file(Command *command, const char *path, Error *error)
{
    Request *request = &command->request;
    if (!store_read(path, &command->file, error))
        return false;
    request->custom = true;
    request->setup.file = command->file.data;
    request->setup.file_size = command->file.size;
    Match trial;
    Error cause;
    bool good = match_start(&trial, request->game, &request->setup, &cause);
    match_free(&trial);
    return good || fail(error, "%s: %s", path, cause.text);
}

static bool read_setup(Command *command, const GameFlag *own, int count, Error *error)
{
    Setup *setup = &command->request.setup;
    const Mode *mode = &command->request.game->modes[setup->mode];
    const char *path = command->given[FLAG_LEVEL];
    if (path && is_number(path)) {
        if (!command_int(command, FLAG_LEVEL, 1, mode->levels, &setup->level, error))
            return false;
        path = NULL;
    }
    for (int i = 0; i < count; i++) {
        const Option *option = find_option(mode, own[i].name);
        if (!option)
            path = own[i].value;
        else if (!read_option(option, own[i].value, &setup->options[option - mode->options], error))
            return false;
    }
    return !path || read_file(command, path, error);
}

bool request_build(Command *command, const GameFlag *own, int own_count, Error *error)
{
    Request *request = &command->request;
    const char *const *given = command->given;
    request->seeded = given[FLAG_SEED];
    request->fresh = given[FLAG_NEW] || given[FLAG_SEED] || given[FLAG_LEVEL];
    request->demo = given[FLAG_DEMO];
    request->setup.seed = store_entropy();
    if (given[FLAG_SEED] && !text_u64(given[FLAG_SEED], &request->setup.seed))
        return fail(error, "--seed takes a whole number from 0 to %ju, not '%.60s'",
                    (uintmax_t)UINT64_MAX, given[FLAG_SEED]);
    if (!request->game)
        return true;

    int mode = choose_mode(command, own, own_count, error);
    if (mode < 0)
        return false;
    request->setup = setup_usual(request->game, mode, request->setup.seed);
    if (!read_setup(command, own, own_count, error))
        return false;
    if (given[FLAG_DAILY] && (request->seeded || given[FLAG_LEVEL] || own_count))
        return fail(error, "--daily is the same for everyone: it takes no seed, level or options");
    if (given[FLAG_DAILY])
        request_make_daily(request, day_now(), !given[FLAG_MODE]);
    return true;
}
