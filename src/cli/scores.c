/* `ttyarcade scores`: the top of each table as text, or every score as JSON. */
#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "ttyarcade/ranking.h"

#define TEXT_ROWS 10

typedef struct {
    const Game *game;
    bool begun;
} ScorePrinter;

static void print_json(void *context, const Score *score, int place)
{
    ScorePrinter *printer = context;
    Buffer name = {0};
    buffer_json(&name, score->name);
    printf("%s{\"game\":\"%s\",\"mode\":\"%s\",\"table\":\"%s\",\"rank\":%d,\"name\":%s,"
           "\"score\":%d,\"date\":\"%s\"}",
           printer->begun ? ",\n " : "[", printer->game->name, score->mode, score->table, place + 1,
           name.data, score->score, score->date);
    free(name.data);
    printer->begun = true;
}

/* The name comes last, so that its width on screen does not matter. */
static void print_text(void *context, const Score *score, int place)
{
    ScorePrinter *printer = context;
    if (place == 0)
        printf("%s%s %s, %s\n", printer->begun ? "\n" : "", printer->game->title, score->mode,
               score->table);
    printf("%4d. %9d  %s  %s\n", place + 1, score->score, score->date, score->name);
    printer->begun = true;
}

int scores_command(const Command *command)
{
    Places places;
    Error error;
    if (!command_places(command, &places, &error))
        return complain(EXIT_USAGE, &error);
    if (!board_check(&places, places.shared, &error))
        return complain(EXIT_FAILED, &error);
    bool json = command->given[FLAG_JSON];
    ScorePrinter printer = {0};
    for (const Game *const *game = games; *game; game++) {
        if (command->request.game && command->request.game != *game)
            continue;
        printer.game = *game;
        if (!ranking_report(&places, *game, json ? 0 : TEXT_ROWS, json ? print_json : print_text,
                            &printer, &error))
            complain(EXIT_DONE, &error);
    }
    if (json)
        puts(printer.begun ? "]" : "[]");
    else if (!printer.begun)
        puts("No scores yet.");
    return EXIT_DONE;
}
