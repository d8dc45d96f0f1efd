/* A mode's options, from its descriptor, and the switch for the daily game. */
#include <stdio.h>

#include "form.h"
#include "ttyarcade/arcade.h"
#include "ttyarcade/match.h"

static void draw_option(Canvas *stage, int row, bool chosen, const Option *option, int value)
{
    char number[16];
    snprintf(number, sizeof number, "%d", value);
    const char *text = option->choices ? option->choices[value] : number;
    form_row(stage, row, chosen, option->name,
             option_is_switch(option) ? (value ? "on" : "off") : text, option->about);
}

static void draw(Arcade *arcade, const Request *request, int chosen)
{
    const Mode *mode = &request->game->modes[request->setup.mode];
    int count = mode_option_count(mode);
    Canvas *stage = arcade_stage(arcade, STAGE_WIDTH, STAGE_HEIGHT);
    int x = draw_plate(stage, request->game->colour, request->game->title);
    canvas_print(stage, x, 0, PLAIN, " %s: options", mode->name);
    for (int i = 0; i < count; i++)
        draw_option(stage, i, i == chosen, &mode->options[i], request->setup.options[i]);
    form_row(stage, count, chosen == count, "daily", request->daily ? "on" : "off",
             "today's game, the same for everyone");
    canvas_text(stage, 4, count + 6, PLAIN,
                request->daily
                    ? "The daily game has the usual options, and its own save and scores."
                    : "A new game takes the place of any saved one in this mode.");
    draw_keys(stage, "{up}/{down} choose  {left}/{right} change  {act} start  {escape} back");
}

static void change(Request *request, int row, int step)
{
    const Mode *mode = &request->game->modes[request->setup.mode];
    if (row == mode_option_count(mode) && !request->daily) {
        request_make_daily(request, day_now(), false);
        return;
    }
    request->daily = 0;
    if (row < mode_option_count(mode)) {
        const Option *option = &mode->options[row];
        int *value = &request->setup.options[row], span = option->high - option->low + 1;
        *value = option->low + (*value - option->low + span + step) % span;
    }
}

bool options_screen(Arcade *arcade, Request *request)
{
    int rows = mode_option_count(&request->game->modes[request->setup.mode]) + 1;
    for (int row = 0;;) {
        draw(arcade, request, row);
        int key = arcade_ask(arcade, false).key;
        if (key == K_ACT || key == K_ENTER || key == K_ESCAPE || key == K_QUIT)
            return key == K_ACT || key == K_ENTER;
        row = form_move(row, rows, key);
        if (key_rightward(key))
            change(request, row, key_rightward(key));
    }
}
