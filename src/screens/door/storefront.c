#include "storefront.h"

#include <string.h>

#include "../parts/logo.h"
#include "../parts/poster.h"
#include "ttyarcade/widgets.h"

#define DESK_WIDTH 72
#define DESK_HEIGHT 8
#define SIGN_STEP 114  /* columns, for each size of the sign after the first */
#define CABINET_ROWS 4 /* besides its screen */
#define WALL GREY(2)

/* A lit name, a screen, the controls, and below them as much of a body as there is room for. */
static void draw_cabinet(Canvas *box, const Game *game, int screen_rows)
{
    Colour colour = style_ink(game->colour);
    Style edge = colour | PAPER(GREY(4));
    int right = box->width - 1, shelf = 2 + screen_rows;
    canvas_fill(box, 1, 0, right - 1, 1, colour, '_');
    canvas_fill(box, 0, 1, box->width, box->height, edge, '|');
    canvas_fill(box, 1, 1, right - 1, box->height, edge, ' ');
    Canvas name = canvas_view(box, 1, 1, right - 1, 1);
    canvas_fill(&name, 0, 0, name.width, 1, PAPER(colour), ' ');
    canvas_centre(&name, 0, RGB(0, 0, 0) | PAPER(colour) | BOLD, "%s", game->title);
    Canvas screen = canvas_view(box, 2, 2, box->width - 4, screen_rows);
    canvas_wash(&screen, 0, 0, screen.width, screen.height, GREY(0));
    poster_draw(&screen, game);

    Style controls = PAPER(GREY(7));
    canvas_fill(box, 0, shelf, box->width, 1, colour | controls, '_');
    canvas_put(box, 0, shelf, colour | controls, '/');
    canvas_put(box, right, shelf, colour | controls, '\\');
    canvas_put(box, box->width / 4, shelf, RGB(5, 1, 1) | BOLD, 'i');
    canvas_put(box, right - box->width / 4 - 2, shelf, RGB(5, 4, 0) | BOLD, 'o');
    canvas_put(box, right - box->width / 4, shelf, RGB(1, 4, 5) | BOLD, 'o');
    canvas_fill(box, 1, box->height - 1, right - 1, 1, edge, '_');
    Canvas body = canvas_view(box, 1, shelf + 1, right - 1, box->height - shelf - 1);
    if (body.height >= 4 && body.width > (int)strlen(game->about))
        canvas_centre(&body, 1, PLAIN, "%s", game->about);
    canvas_centre(&body, body.height - 1 - (body.height >= 5), GREY(14), "[::]");
}

/* The cabinet's light on a polished floor, breaking up as it comes towards the viewer. */
static void draw_reflection(Canvas *floor, const Game *game)
{
    int rows = clamp_int(floor->height - DESK_HEIGHT, 1, 6);
    for (int y = 0; y < rows; y++) {
        Colour ink = colour_lit(style_ink(game->colour), 0.65 - 0.3 * y / rows);
        for (int x = 1 + y; x < floor->width - 1 - y; x++)
            if ((x / 2 + y) % (y + 1) == 0)
                canvas_put(floor, x, y, ink, y ? '-' : '=');
    }
}

/* They stand on the row `ground` of the hall, with the floor below it. */
static void draw_cabinets(Canvas *hall, int ground, int screen_rows)
{
    int pitch = min_int(hall->width / game_count, 4 * screen_rows + 6);
    int width = (pitch - 2 - pitch / 24 * 2) / 2 * 2;
    int left = (hall->width - pitch * game_count + pitch - width) / 2;
    canvas_fill(hall, 0, ground - 1, hall->width, 1, GREY(7), '_');
    canvas_fill(hall, 0, ground, hall->width, hall->height, PAPER(GREY(0)), ' ');
    for (int i = 0; i < game_count; i++) {
        Canvas box = canvas_view(hall, left + i * pitch, 0, width, ground);
        Canvas floor = canvas_view(hall, left + i * pitch, ground, width, hall->height - ground);
        draw_cabinet(&box, games[i], screen_rows);
        draw_reflection(&floor, games[i]);
    }
}

static void draw_bulbs(Canvas *stage, int y)
{
    canvas_fill(stage, 0, y, stage->width, 1, GREY(8) | PAPER(GREY(0)), '-');
    for (int x = stage->width / 2 % 4; x < stage->width; x += 4)
        canvas_put(stage, x, y, x / 4 % 2 ? RGB(5, 5, 2) | BOLD : RGB(5, 3, 0), 'o');
}

Canvas storefront_draw(Canvas *stage)
{
    int height = stage->height - 1;
    int scale = clamp_int(min_int(stage->width / SIGN_STEP + 1, height / 20), 1, 4);
    int sign_rows = scale * LOGO_ROWS + (height < 34 ? 2 : 4);
    int spare = height - sign_rows - DESK_HEIGHT - CABINET_ROWS;
    int screen_rows = clamp_int(spare * 3 / 5, POSTER_HEIGHT, max_int(stage->width / 18, 5));
    spare -= screen_rows;
    int body_rows = min_int(spare / 2, screen_rows / 2);
    spare -= body_rows;
    int top = sign_rows + spare / 3, ground = top + CABINET_ROWS + screen_rows + body_rows;

    canvas_fill(stage, 0, 0, stage->width, height, PAPER(WALL), ' ');
    Canvas sign = canvas_view(stage, 0, 0, stage->width, sign_rows);
    Canvas hall = canvas_view(stage, 0, top, stage->width, height - top);
    logo_draw_wide(&sign, scale);
    draw_bulbs(&sign, 0);
    draw_bulbs(&sign, sign_rows - 1);
    draw_cabinets(&hall, ground - top, screen_rows);
    return panel(stage, ground + (2 * (height - ground - DESK_HEIGHT) + 1) / 3, DESK_WIDTH,
                 DESK_HEIGHT, RGB(5, 4, 0), "Welcome");
}
