/* A mode's options, from its descriptor, over a picture of the game that they give. */
#include <stdio.h>

#include "../parts/preview.h"
#include "pages.h"

#define PANEL_WIDTH 76

static void draw_option(const void *context, int item, Canvas *row)
{
    const Request *request = context;
    const Option *option = &request_mode(request)->options[item];
    int value = request->setup.options[item];
    char number[16];
    snprintf(number, sizeof number, "%d", value);
    const char *text = option->choices ? option->choices[value] : number;
    canvas_text(row, 0, 0, PLAIN, option->name);
    canvas_print(row, 11, 0, request->game->colour | BOLD, "< %s >",
                 option_is_switch(option) ? (value ? "on" : "off") : text);
    canvas_text(row, 26, 0, DIM, option->about);
}

static void draw(Arcade *arcade, const Request *request, int chosen)
{
    const Mode *mode = request_mode(request);
    int count = mode_option_count(mode), height = count + 4;
    Canvas *stage = arcade_stage(arcade, STAGE_WIDTH, STAGE_HEIGHT);
    Canvas field = canvas_view(stage, 0, 1, stage->width, stage->height - 2);
    preview_draw_opening(&field, request->game, &request->setup);
    int x = draw_plate(stage, request->game->colour, request->game->title);
    canvas_print(stage, x, 0, PLAIN, " %s", mode->name);
    Canvas inside = panel(stage, stage->height - height - 2, PANEL_WIDTH, height,
                          request->game->colour, "Options");
    Canvas list = canvas_view(&inside, 0, 0, inside.width, count);
    list_draw(&list, chosen, count, request->game->colour, draw_option, request);
    canvas_centre(&inside, inside.height - 1, DIM,
                  "What changes the difficulty has a score table of its own.");
    draw_keys(stage, "{act} start  {up}/{down} choose  {left}/{right} change  {escape} back");
}

bool options_screen(Arcade *arcade, Request *request)
{
    const Mode *mode = request_mode(request);
    int count = mode_option_count(mode);
    for (int row = 0;;) {
        draw(arcade, request, row);
        Input input = arcade_ask(arcade, false);
        if (input.key == K_ACT || input.key == K_ENTER)
            return true;
        if (input.key == K_ESCAPE || input.key == K_QUIT)
            return false;
        row = list_move(row, count, &input);
        const Option *option = &mode->options[row];
        int *value = &request->setup.options[row], span = option->high - option->low + 1;
        *value = option->low + (*value - option->low + span + key_rightward(input.key)) % span;
    }
}
