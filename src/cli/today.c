/* `ttyarcade today`: the day's challenges, results and streak. */
#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "ttyarcade/today.h"

#define STANDINGS_SHOWN 10

static void add_pair(Buffer *out, const char *name, const char *text)
{
    buffer_print(out, "\"%s\":", name);
    buffer_json(out, text);
    buffer_print(out, ",");
}

static void add_standings(Buffer *out, const Top *top)
{
    buffer_print(out, "\"standings\":[");
    for (int i = 0; i < top->count; i++) {
        buffer_print(out, "%s{\"rank\":%d,", i ? "," : "", i + 1);
        add_pair(out, "name", top->best[i].name);
        buffer_print(out, "\"score\":%d}", top->best[i].score);
    }
    buffer_print(out, "]");
}

static void add_json(Buffer *out, const Today *today)
{
    buffer_print(out,
                 "{\"date\":\"%s\",\"done\":%d,\"streak\":%d,\"best_streak\":%d,\"challenges\":[",
                 date_text(day_date(today->day)).text, diary_done(&today->diary),
                 today->diary.streak, today->diary.best_streak);
    for (int i = 0; i < game_count; i++) {
        const Challenge *challenge = &today->games[i].challenge;
        const Attempt *attempt = diary_attempt(&today->diary, games[i]);
        buffer_print(out, "%s{", i ? "," : "");
        add_pair(out, "game", games[i]->name);
        add_pair(out, "mode", games[i]->modes[challenge->setup.mode].name);
        add_pair(out, "title", challenge->title);
        add_pair(out, "about", challenge->about);
        if (attempt && attempt->done) {
            buffer_print(out, "\"done\":true,\"score\":%d,", attempt->score);
            add_pair(out, "result", attempt->result);
        } else {
            buffer_print(out, "\"done\":false,\"score\":null,\"result\":null,");
        }
        Medal medal = attempt_medal(attempt);
        buffer_print(out, "\"medal\":");
        buffer_print(out, medal ? "\"%s\"," : "null,", medal_names[medal]);
        add_standings(out, &today->games[i].top);
        buffer_print(out, "}");
    }
    buffer_print(out, "],");
    add_standings(out, &today->overall);
    buffer_print(out, "}\n");
}

static void add_text(Buffer *out, const Today *today)
{
    buffer_print(out, "Today, %s: %d of %d done, streak %d\n", date_text(day_date(today->day)).text,
                 diary_done(&today->diary), game_count, today->diary.streak);
    for (int i = 0; i < game_count; i++) {
        const Challenge *challenge = &today->games[i].challenge;
        const Attempt *attempt = diary_attempt(&today->diary, games[i]);
        bool done = attempt && attempt->done;
        buffer_print(out, "\n[%c] %-9s %s\n              %s\n", done ? 'x' : ' ', games[i]->title,
                     challenge->title, challenge->about);
        Medal medal = attempt_medal(attempt);
        if (done)
            buffer_print(out, "              Score %d%s%s%s%s\n", attempt->score, medal ? ", " : "",
                         medal ? medal_names[medal] : "", *attempt->result ? ": " : "",
                         attempt->result);
        else
            buffer_print(out, "              ttyarcade %s --daily\n", games[i]->name);
    }
    if (today->overall.count > 1)
        buffer_print(out, "\nStandings\n");
    for (int i = 0; today->overall.count > 1 && i < min_int(today->overall.count, STANDINGS_SHOWN);
         i++)
        buffer_print(out, "%4d. %4d  %s\n", i + 1, today->overall.best[i].score,
                     today->overall.best[i].name);
}

int today_command(const Command *command)
{
    Places places;
    Error error;
    if (!command_places(command, &places, &error))
        return complain(EXIT_USAGE, &error);
    Today *today = today_load(&places, day_now(), "");
    Buffer text = {0};
    (command->given[FLAG_JSON] ? add_json : add_text)(&text, today);
    fputs(text.data, stdout);
    free(text.data);
    free(today);
    return EXIT_DONE;
}
