/* `ttyarcade sim`: a bot plays with no terminal, as fast as it can. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "command.h"
#include "ttyarcade/match.h"

#define GAMES_MAX 1000000
#define TICKS_MAX 1000000000
#define USUAL_TICKS (24 * 3600 * TICK_RATE)
#define SANDBOX_TICKS (10 * 60 * TICK_RATE)

static const Bot *find_bot(const Mode *mode, const char *name, Error *error)
{
    for (const Bot *bot = mode->rules->bots; bot->name; bot++)
        if (!name || !strcasecmp(name, bot->name))
            return bot;
    fail(error, "%s has no bot called '%.60s'; see --help", mode->name, name);
    return NULL;
}

static void report(const Match *match, uint64_t seed)
{
    static const char *const outcomes[] = {"stopped", "won", "lost", "won"};
    const Status *status = &match->status;
    Buffer reason = {0};
    buffer_json(&reason, status->outcome ? status->reason : "");
    printf("{\"game\":\"%s\",\"mode\":\"%s\",\"seed\":%" PRIu64 ",\"score\":%d,\"level\":%d,"
           "\"ticks\":%d,\"outcome\":\"%s\",\"reason\":%s}\n",
           match->game->name, match->mode->name, seed, status->score, status->level, match->ticks,
           outcomes[status->outcome], reason.data);
    free(reason.data);
}

int sim_command(const Command *command)
{
    Setup setup = command->request.setup;
    const Mode *mode = &command->request.game->modes[setup.mode];
    int count = 1, ticks = mode->endless ? SANDBOX_TICKS : USUAL_TICKS;
    Error error;
    const Bot *bot = find_bot(mode, command->given[FLAG_BOT], &error);
    if (!bot || !command_int(command, FLAG_GAMES, 1, GAMES_MAX, &count, &error) ||
        !command_int(command, FLAG_TICKS, 1, TICKS_MAX, &ticks, &error))
        return complain(EXIT_USAGE, &error);

    for (; count > 0 && !ferror(stdout); count--, setup.seed++) {
        Match match;
        bool started = match_start(&match, command->request.game, &setup, &error);
        if (started) {
            match.bot = bot;
            match_run(&match, ticks);
            report(&match, setup.seed);
        }
        match_free(&match);
        if (!started)
            return complain(EXIT_USAGE, &error);
    }
    return EXIT_DONE;
}
