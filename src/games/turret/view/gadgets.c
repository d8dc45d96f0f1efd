#include "gadgets.h"

#include "../rules/devices.h"
#include "sprites.h"

#define TAR_STYLE (GREY(11) | PAPER(GREY(2)))
#define MINE_STYLE RGB(4, 3, 0)
#define PLANE_STYLE (RGB(0, 0, 0) | PAPER(RGB(3, 5, 5)) | BOLD)

static void draw_on_road(Canvas *canvas, const Chart *chart, Vec3 step, Style style,
                         const char *row)
{
    ChartCell at = chart_ground(chart, step);
    if (at.y >= chart->sky_rows)
        canvas_sprite(canvas, at.x - at.x % 2 - 1, at.y, style, row);
}

static void draw_traps(Canvas *canvas, const Chart *chart, const Defend *defend, int seat,
                       int route)
{
    const Track *track = &defend->land.tracks[route];
    int tar = devices_tar_step(defend, seat, route);
    if (defend_has_card(defend, seat, CARD_TAR)) {
        for (int i = 0; i < TAR_STEPS; i++)
            draw_on_road(canvas, chart, track_place(track, tar + i), TAR_STYLE, "...");
        draw_on_road(canvas, chart, track_place(track, tar + (TAR_STEPS - 1) / 2.0),
                     TAR_STYLE | BOLD, "tar");
    }
    for (int mine = route * ROUTE_MINES; mine < (route + 1) * ROUTE_MINES; mine++)
        if (defend_has_card(defend, seat, CARD_MINES) && defend->crews[seat].mines >> mine & 1)
            draw_on_road(canvas, chart, track->steps[devices_mine_step(defend, seat, mine)],
                         MINE_STYLE, "-o-");
}

void gadgets_draw_ground(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    int used = defend_is_held(defend) ? 0 : defend_routes_in_use(defend);
    for (int route = 0; route < ROUTE_COUNT; route++)
        for (int seat = 0; used >> route & 1 && seat < defend->crew_count; seat++)
            draw_traps(canvas, chart, defend, seat, route);
}

void gadgets_draw_planes(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    Sprite plane = sprite_of(chart->large ? "   _|_\n<==(^)==>" : "<=^=>");
    plane.body = PLANE_STYLE;
    for (int seat = 0; seat < defend->crew_count; seat++) {
        if (!defend_has_card(defend, seat, CARD_PLANE))
            continue;
        Point at = chart_point(chart, devices_plane(defend, seat));
        sprite_draw(canvas, &plane, 2 * nearest_int(at.x / 2), nearest_int(at.y),
                    RGB(3, 5, 5) | BOLD, false);
    }
}
