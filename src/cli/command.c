/* The command line's grammar. Not getopt_long: the options depend on the game, and `roll -1+d6`
 * is an expression. */
#include "command.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define OWN_MAX 32

static bool name_game(Command *command, const char *name, Error *error)
{
    Buffer known = {0};
    for (const Game *const *game = games; *game; game++)
        buffer_list(&known, (*game)->name);
    command->request.game = game_named(name);
    if (!command->request.game)
        fail(error, "there is no game called '%.60s'; there are %s", name, known.data);
    free(known.data);
    return command->request.game;
}

static bool take_operand(Command *command, char *word, Error *error)
{
    if (command->verb == VERB_MENU) {
        for (Verb verb = 0; verb < VERB_COUNT; verb++)
            if (verbs[verb].name && !strcasecmp(word, verbs[verb].name)) {
                command->verb = verb;
                return true;
            }
        command->verb = VERB_PLAY;
    }
    Verb verb = command->verb;
    bool wants_game = verb == VERB_PLAY || verb == VERB_SIM || verb == VERB_SCORES;
    if (wants_game && !command->request.game)
        return name_game(command, word, error);
    if (wants_game || verb == VERB_TODAY || verb == VERB_ROOMS ||
        (verb != VERB_ROLL && command->operand_count))
        return fail(error, "unexpected '%.60s'; see --help", word);
    command->operands[command->operand_count++] = word;
    return true;
}

static const char *long_name(const char *word)
{
    static const char *const aliases[][2] = {
        {"-q", "quiet"}, {"-h", "help"}, {"--color", "colour"}, {"--no-color", "no-colour"}};
    for (int i = 0; i < COUNT(aliases); i++)
        if (!strcmp(word, aliases[i][0]))
            return aliases[i][1];
    return word[0] == '-' && word[1] == '-' ? word + 2 : NULL;
}

/* Takes the option at *words, and its value if that is the next word. */
static bool take_option(Command *command, char ***words, GameFlag *own, int *own_count,
                        Error *error)
{
    char *value = strchr(**words, '=');
    if (value)
        *value++ = '\0';
    const char *name = long_name(**words);
    Flag flag = 0;
    while (flag < FLAG_COUNT && strcmp(name, flags[flag].name) != 0)
        flag++;
    bool takes_value = flag < FLAG_COUNT && flags[flag].value;
    if (flag == FLAG_COUNT && (command->verb == VERB_SCORES || !command->request.game ||
                               !request_knows(command->request.game, name, &takes_value)))
        return fail(error, "unknown option '%.60s'; see --help", **words);
    if (value && !takes_value)
        return fail(error, "--%s takes no value", name);
    if (!value && takes_value && !(*words)[1])
        return fail(error, "--%s needs a value", name);
    if (!value && takes_value)
        value = *++*words;

    if (flag < FLAG_COUNT)
        command->given[flag] = value ? value : "";
    else if (*own_count == OWN_MAX)
        return fail(error, "more than %d options", OWN_MAX);
    else
        own[(*own_count)++] = (GameFlag){name, value};
    return true;
}

static bool check_fit(const Command *command, Error *error)
{
    Verb verb = command->verb;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        if (command->given[flag] && !(flags[flag].verbs & 1U << verb))
            return fail(error, "--%s does not go with 'ttyarcade%s%s'; see --help",
                        flags[flag].name, verb == VERB_MENU ? "" : " ", verbs[verb].usage);
    bool lacking = verb == VERB_SIM
                       ? !command->request.game
                       : (verb == VERB_HOST || verb == VERB_WATCH || verb == VERB_COMPLETIONS) &&
                             !command->operand_count;
    return !lacking || fail(error, "usage: ttyarcade %s", verbs[verb].usage);
}

static bool check_room(const Command *command, Error *error)
{
    const char *const *given = command->given;
    Error cause;
    if (given[FLAG_ROOM] && (given[FLAG_DEMO] || given[FLAG_DAILY] || given[FLAG_NEW]))
        return fail(error, "--room does not go with --demo, --daily or --new");
    return !given[FLAG_ROOM] || name_check(given[FLAG_ROOM], &cause) ||
           fail(error, "--room: %s", cause.text);
}

bool command_parse(Command *command, int argc, char **argv, Error *error)
{
    *command = (Command){.operands = argv};
    GameFlag own[OWN_MAX];
    int own_count = 0;
    bool options_over = false;
    for (char **word = argv + (argc > 0); *word; word++) {
        bool taken = true;
        if (!options_over && !strcmp(*word, "--"))
            options_over = true;
        else if (!options_over && long_name(*word))
            taken = take_option(command, &word, own, &own_count, error);
        else if (!options_over && **word == '-' && command->verb != VERB_ROLL)
            taken = fail(error, "unknown option '%.60s'; see --help", *word);
        else
            taken = take_operand(command, *word, error);
        if (!taken)
            return false;
    }
    if (command->given[FLAG_HELP] || command->given[FLAG_VERSION])
        return true;
    Settings trial = settings_usual();
    return check_fit(command, error) && check_room(command, error) &&
           command_settings(command, &trial, error) &&
           request_build(command, own, own_count, error);
}
