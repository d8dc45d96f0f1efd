#include "seascape.h"

#include <stdio.h>

#include "../layout.h"
#include "../sea.h"
#include "wares.h"
#include "waterfront.h"

#define STORM GREY(6)

enum {
    NEWS_ROWS = 7,
    WIDE_SEA = 70,
    MOORING_COLUMNS = 22,
    SMALL_BOAT_ROWS = 4,
    CLOUD_PITCH = 37,
    CLOUD_ROWS = 3,
    RIPPLE_PITCH = 23
};

/* In the rows that are clear of the ship. */
static void draw_clouds(Canvas *sky, Colour colour)
{
    static const char cloud[] = "    .--.\n .-(    )--.\n(___.__)____)";
    int rows = sky->height - LARGE_PICTURE_HEIGHT - CLOUD_ROWS + 1;
    Style style = colour_lit(colour, 0.8) | PAPER(colour_lit(colour, 1.6));
    for (int i = 0; rows > 0 && i * CLOUD_PITCH < sky->width; i++)
        solid_sprite_draw(sky, 5 + i * CLOUD_PITCH, (1 + 5 * i) % rows, style, cloud);
}

static void draw_water(Canvas *canvas, const SeaPalette *palette, int horizon)
{
    Canvas water = canvas_view(canvas, 0, horizon, canvas->width, canvas->height - horizon);
    Canvas swell = canvas_view(&water, 0, 0, water.width, 1);
    canvas_fill(&water, 0, 0, water.width, water.height, PAPER(palette->water), ' ');
    for (int y = 1; water.height > NEWS_ROWS && y < water.height; y += 2)
        for (int x = y * y % RIPPLE_PITCH; x < water.width; x += RIPPLE_PITCH)
            canvas_text(&water, x, y, palette->ripple, "~-~");
    sea_draw_waves(&swell, 1, palette->crest);
}

static Colour sky_over(int sea, SeaHazard hazard, int leg)
{
    return sea && !hazard ? sea_palettes[sea].sky : sea_picture(hazard, leg)->sky;
}

static void draw_sky(Canvas *canvas, int horizon, Colour colour)
{
    Canvas air = canvas_view(canvas, 0, 0, canvas->width, horizon);
    canvas_fill(&air, 0, 0, air.width, air.height, PAPER(colour), ' ');
    draw_clouds(&air, colour);
}

void seascape_draw(Canvas *canvas, int sea, int water_rows, SeaHazard hazard, int leg, double share)
{
    int horizon = canvas->height - water_rows;
    bool large = horizon >= LARGE_PICTURE_HEIGHT, sunk = share < 0;
    int open = canvas->width - (large ? LARGE_PICTURE_WIDTH : SMALL_PICTURE_WIDTH) - 1;
    int rows = canvas->width < WIDE_SEA && !sunk ? min_int(SMALL_BOAT_ROWS, horizon) : horizon;
    Canvas lane = canvas_view(canvas, 0, horizon + 1 - rows, open, rows);
    draw_sky(canvas, horizon, sunk ? STORM : sky_over(sea, hazard, leg));
    draw_water(canvas, &sea_palettes[sea], horizon);
    sea_picture_draw(canvas, open, horizon - 1, sea_picture(hazard, leg), large);
    if (sunk)
        sea_draw_wreck(&lane);
    else
        sea_draw_boat(&lane, fmin(share, 1), CHALK);
}

void seascape_draw_port(Canvas *canvas, int sea, int water_rows, int port)
{
    int horizon = canvas->height - water_rows;
    if (canvas->width < WIDE_SEA || horizon < LARGE_PICTURE_HEIGHT) {
        seascape_draw(canvas, sea, water_rows, HAZARD_NONE, port, 1);
        return;
    }
    Canvas mooring = canvas_view(canvas, 0, 0, MOORING_COLUMNS, horizon + 1);
    Canvas town =
        canvas_view(canvas, MOORING_COLUMNS, 0, canvas->width - MOORING_COLUMNS, horizon + 1);
    draw_sky(canvas, horizon, sky_over(sea, HAZARD_NONE, port));
    draw_water(canvas, &sea_palettes[sea], horizon);
    waterfront_draw(&town, port);
    sea_draw_boat(&mooring, 0.8, CHALK);
}

static void draw_pay(Canvas *news, const Voyage *voyage)
{
    int spare = voyage->leg.hands, x = news->width / 2 - 14;
    Ware prize = voyage_prize(voyage);
    int y = prize.prize ? 1 : 2;
    char words[VOYAGE_WORDS];
    canvas_centre(news, 0, GOLD | BOLD, "Land ho! You reach %s.", port_names[voyage->leg_number]);
    canvas_print(news, x, y++, CHALK, "%-21s+%d gold", "Cargo sold", PAY_LEG);
    snprintf(words, sizeof words, "%d hand%s to spare", spare, plural(spare));
    if (spare)
        canvas_print(news, x, y++, CHALK, "%-21s+%d gold", words, PAY_HAND * spare);
    snprintf(words, sizeof words, "Past the %s", hazard_rules[voyage->leg.hazard].name);
    if (voyage->leg.hazard)
        canvas_print(news, x, y++, CHALK, "%-21s+%d gold", words, PAY_HAZARD);
    if (prize.prize)
        canvas_centre(news, y, LEGEND_INK | BOLD, "The %s is yours, in the market!",
                      ware_card(prize, &voyage->ship, words).name);
}

static void draw_log(Canvas *news, const Voyage *voyage)
{
    const SeaLeg *leg = &voyage->leg;
    int left = voyage_goal(voyage) - leg->miles;
    if (voyage->news == VOYAGE_BUOYED)
        canvas_centre(news, 0, GOLD | BOLD, "The buoy keeps you afloat!");
    else if (leg->last < PATTERNS)
        canvas_centre(news, 0, QUIET_INK, "%s sailed %d miles", pattern_rules[leg->last].name,
                      voyage->last_hand);
    canvas_centre(news, 2, GOLD | BOLD, "%d mile%s to %s", left, plural(left),
                  port_names[voyage->leg_number]);
    if (voyage_would_fail(voyage, 0))
        canvas_centre(news, 3, WARNING_INK | BOLD, "Last hand: get there, or sink!");
    else
        canvas_centre(news, 3, CHALK, "%d hands left, so about %d each", leg->hands,
                      (left + leg->hands - 1) / leg->hands);
}

void seascape_draw_news(Canvas *felt, const Voyage *voyage)
{
    int water = max_int(NEWS_ROWS, felt->height * 2 / 5), top = (water - NEWS_ROWS) / 2 + 2;
    Canvas news = canvas_view(felt, 0, felt->height - water + top, felt->width, NEWS_ROWS - 2);
    double share = (double)voyage->leg.miles / voyage_goal(voyage);
    if (share < 1)
        seascape_draw(felt, voyage->sea, water, voyage->leg.hazard, voyage->leg_number, share);
    else
        seascape_draw_port(felt, voyage->sea, water, voyage->leg_number);
    canvas_fill(&news, news.width / 2 - 20, 0, 40, news.height, PLAIN, ' ');
    (voyage->phase == VOYAGE_AT_SEA ? draw_log : draw_pay)(&news, voyage);
}
