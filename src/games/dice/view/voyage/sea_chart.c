#include "sea_chart.h"

#include "../layout.h"
#include "../sea.h"
#include "pictures.h"

#define RIPPLE RGB(2, 3, 4)
#define DANGER RGB(3, 0, 0)
#define HERE (PERIL | BOLD)

enum { BAND_LEGS = LEGS / 2, LABEL_ROWS = 2, TITLE_ROWS = 1, FOOT_ROWS = 2 };

/* The route runs to the right along the top, and back along the bottom. */
static DiceArea stop_area(const Canvas *sea, int leg)
{
    int width = sea->width / BAND_LEGS, height = sea->height / 2;
    int column = leg < BAND_LEGS ? leg : LEGS - 1 - leg;
    return (DiceArea){sea->width % BAND_LEGS / 2 + column * width, leg / BAND_LEGS * height, width,
                      height};
}

static bool is_large(DiceArea stop)
{
    return stop.width > LARGE_PICTURE_WIDTH && stop.height > LARGE_PICTURE_HEIGHT + LABEL_ROWS;
}

/* The row that its picture stands on. */
static int shore_of(DiceArea stop)
{
    int rows = is_large(stop) ? LARGE_PICTURE_HEIGHT : SMALL_PICTURE_HEIGHT;
    int spare = stop.height - rows - LABEL_ROWS;
    return stop.y + rows - 1 + (spare > 2 ? spare / 2 : spare);
}

static void draw_route(Canvas *sea, const Voyage *voyage)
{
    for (int leg = 1; leg < LEGS; leg++) {
        DiceArea from = stop_area(sea, leg - 1), to = stop_area(sea, leg);
        canvas_line(sea, from.x + from.width / 2, shore_of(from) + 1, to.x + to.width / 2,
                    shore_of(to) + 1, DANGER | BOLD, leg <= voyage->leg_number ? '=' : '.');
    }
}

static void draw_stop(Canvas *sea, const Voyage *voyage, int leg)
{
    DiceArea stop = stop_area(sea, leg);
    bool large = is_large(stop), passed = leg < voyage->leg_number,
         here = leg == voyage->leg_number;
    SeaHazard hazard = leg == LEGS - 1 ? HAZARD_KRAKEN : HAZARD_NONE;
    int shore = shore_of(stop), width = large ? LARGE_PICTURE_WIDTH : SMALL_PICTURE_WIDTH;
    Canvas label = canvas_view(sea, stop.x, shore + 1, stop.width, LABEL_ROWS);
    sea_picture_draw(sea, stop.x + (stop.width - width) / 2, shore, sea_picture(hazard, leg),
                     large);
    canvas_centre(&label, 0, here ? HERE : (hazard ? DANGER : CHART_INK) | BOLD, "%s",
                  hazard ? hazard_rules[hazard].name : port_names[leg]);
    if (passed)
        canvas_centre(&label, 1, CHART_INK, "reached");
    else
        canvas_centre(&label, 1, here ? HERE : CHART_INK, here ? "> %d <" : "%d",
                      here ? voyage_goal(voyage) : sea_miles(voyage->sea, leg));
}

static void draw_orders(Canvas *canvas, const Voyage *voyage)
{
    int y = canvas->height - FOOT_ROWS;
    canvas_centre(canvas, y, CHART_INK | BOLD, "Sail %d miles to %s", voyage_goal(voyage),
                  port_names[voyage->leg_number]);
    canvas_centre(canvas, y + 1, CHART_INK, "%s",
                  voyage->sea && !voyage->leg_number ? sea_rules[voyage->sea].about
                                                     : "in four hands of dice");
}

void sea_chart_draw(Canvas *canvas, const Voyage *voyage)
{
    Canvas sea =
        canvas_view(canvas, 0, TITLE_ROWS, canvas->width, canvas->height - TITLE_ROWS - FOOT_ROWS);
    bool picking = voyage_is_new(voyage) && voyage_seas_open(&voyage->progress) > 1;
    canvas_fill(canvas, 0, 0, canvas->width, canvas->height, PAPER(PARCHMENT), ' ');
    canvas_wash(&sea, 0, 0, sea.width, sea.height, sea_palettes[voyage->sea].chart);
    for (int y = 0; is_large(stop_area(&sea, 0)) && y < sea.height; y += 2)
        for (int x = y * y % 19; x < sea.width; x += 19)
            canvas_put(&sea, x, y, RIPPLE, '~');
    canvas_centre(canvas, 0, CHART_INK | BOLD, picking ? "<  %s  >" : "~ %s ~",
                  sea_rules[voyage->sea].name);
    draw_route(&sea, voyage);
    for (int leg = 0; leg < LEGS; leg++)
        draw_stop(&sea, voyage, leg);
    draw_orders(canvas, voyage);
}
