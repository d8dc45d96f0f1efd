/* `ttyarcade scores`: the top of each table as text, or every score as JSON. */
#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "ttyarcade/ranking.h"

static void print_json(const Game *game, const Score *score, int place, bool first)
{
    Buffer name = {0};
    buffer_json(&name, score->name);
    printf("%s{\"game\":\"%s\",\"mode\":\"%s\",\"table\":\"%s\",\"rank\":%d,\"name\":%s,"
           "\"score\":%d,\"date\":\"%s\"}",
           first ? "[" : ",\n ", game->name, score->mode, score->table, place + 1, name.data,
           score->score, score->date);
    free(name.data);
}

/* The name comes last, so that its width on screen does not matter. */
static void print_text(const Game *game, const Score *score, int place, bool first)
{
    if (place == 0)
        printf("%s%s %s, %s\n", first ? "" : "\n", game->title, score->mode, score->table);
    if (place < TOP_COUNT)
        printf("%4d. %9d  %s  %s\n", place + 1, score->score, score->date, score->name);
}

int scores_command(const Command *command)
{
    Places places;
    Error error;
    if (!command_places(command, &places, &error))
        return complain(EXIT_USAGE, &error);
    bool json = command->given[FLAG_JSON], first = true;
    for (const Game *const *game = games; *game; game++) {
        if (command->request.game && command->request.game != *game)
            continue;
        Ranking all;
        if (!ranking_all(&all, &places, *game, &error))
            complain(EXIT_DONE, &error);
        for (int i = 0, place = 0; i < all.count; i++, first = false) {
            place = i && ranking_same_table(&all.scores[i - 1], &all.scores[i]) ? place + 1 : 0;
            (json ? print_json : print_text)(*game, &all.scores[i], place, first);
        }
        free(all.scores);
    }
    if (json)
        puts(first ? "[]" : "]");
    else if (first)
        puts("No scores yet.");
    return EXIT_DONE;
}
