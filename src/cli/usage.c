/* --help, from the tables of verbs and flags and from the games' descriptors. */
#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "ttyarcade/match.h"

#define LEFT 26

static void row(const char *left, const char *right)
{
    printf("  %-*s %s\n", LEFT, left, right);
}

static void option_row(const char *name, const char *value, const char *about)
{
    int used = printf("  --%s %s", name, value ? value : "");
    if (used > LEFT + 2) {
        putchar('\n');
        used = 0;
    }
    printf("%*s%s\n", LEFT + 3 - used, "", about);
}

static void print_option(const Option *option)
{
    Buffer value = {0}, about = {0};
    buffer_print(&about, "%s", option->about);
    if (option->choices) {
        for (const char *const *choice = option->choices; *choice; choice++)
            buffer_print(&value, "%s%s", value.size ? "|" : "", *choice);
        buffer_print(&about, " (%s)", option->choices[option->usual]);
    } else if (!option_is_switch(option)) {
        buffer_print(&value, "%d-%d", option->low, option->high);
        buffer_print(&about, " (%d)", option->usual);
    }
    option_row(option->name, value.data, about.data);
    free(value.data);
    free(about.data);
}

static void print_mode(const Mode *mode, bool with_bots)
{
    printf("\n--mode %s: %s\n", mode->name, mode->about);
    char range[16];
    snprintf(range, sizeof range, "1-%d", mode->levels);
    if (mode->levels)
        option_row("level", range, "start at a built-in level");
    if (mode->file_option)
        option_row(mode->file_option, "FILE", "play a file of your own: see its manual");
    for (int i = 0; i < mode_option_count(mode); i++)
        print_option(&mode->options[i]);
    for (const Bot *bot = mode->rules->bots; with_bots && bot->name; bot++)
        option_row("bot", bot->name, bot->about);
}

static void print_overview(void)
{
    puts("usage: ttyarcade [COMMAND] [OPTION...]\n\nCommands:");
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        row(verb == VERB_MENU ? "(none)" : verbs[verb].usage, verbs[verb].about);
    puts("\nGames:");
    for (const Game *const *game = games; *game; game++) {
        printf("  %-*s %s:", LEFT, (*game)->name, (*game)->about);
        for (const Mode *mode = (*game)->modes; mode->name; mode++)
            printf("%s %s", mode == (*game)->modes ? "" : ",", mode->name);
        putchar('\n');
    }
}

static void print_notation(void)
{
    puts("\nExpressions:");
    row("d20  3d6  d%  4dF", "dice; with no expression, one d6");
    row("'(2d6+1d4)*2'", "arithmetic; division rounds down");
    row("4d6kh3  2d20dl", "keep or drop the highest or lowest");
    row("'3d6!'  'd6!!'  'd10!>=9'", "explode; add it to the die; from 9 up");
    row("2d6ro1  'd6rr<=2'", "reroll once; reroll until it is gone");
    row("8d10t8  8d10t8f1", "count successes; less the failures");
    row("4d6min2  4d6max5", "hold each die to a limit");
    row("'max(d8,d6)'", "the best of several rolls; or min");
    row("'d20+5>=15'", "test the total");
    row("'2d6[fire]+d8 # sword'", "a label, with its subtotal; a comment");
    row("6x4d6dl  @attack", "repeat; a roll named in the settings");
    row("-", "read an expression a line from standard input");
}

int usage_command(const Command *command)
{
    Verb verb = command->verb;
    const Game *game = verb == VERB_SCORES ? NULL : command->request.game;
    if (verb == VERB_MENU)
        print_overview();
    else
        printf("usage: ttyarcade %s [OPTION...]\n  %s\n",
               verb == VERB_PLAY && game ? game->name : verbs[verb].usage, verbs[verb].about);

    if (verb == VERB_ROLL)
        print_notation();

    puts("\nOptions:");
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        if (flags[flag].verbs & 1U << (verb == VERB_MENU ? VERB_PLAY : verb))
            option_row(flags[flag].name, flags[flag].value, flags[flag].about);
    for (int i = 0; game && game->modes[i].name; i++)
        print_mode(&game->modes[i], verb == VERB_SIM);

    const char *page = game ? game->name : verb == VERB_ROLL ? "roll" : NULL;
    printf("\n%sThe manual: man ttyarcade%s%s\n",
           verb == VERB_MENU ? "Each command and game has its own --help. " : "", page ? "-" : "",
           page ? page : "");
    return EXIT_DONE;
}
