/* The words along an edge of the courier's map: what is at the cursor, and the speeds' colours. */
#include <stdio.h>
#include <string.h>

#include "dispatch.h"
#include "marks.h"

#define CAPTION_SIZE 64
#define LEGEND_WIDTH 26

/* NULL for open ground, and for what needs no words. */
static const char *tile_words(char tile)
{
    if (map_is_tunnel(tile))
        return "Tunnel: comes out at the same letter";
    if (map_is_hoop(tile))
        return "Hoop: fly through the way that it points";
    if (map_is_gate(tile))
        return "Gate: opens and shuts";
    if (map_is_solid(tile))
        return "Solid: go round it";
    switch (tile) {
    case TILE_CRATE: return "Crate: take it to a shop";
    case TILE_SHOP: return "Shop: wants a crate";
    case TILE_ICE: return "Ice: wide turns";
    case TILE_WIND_LEFT:
    case TILE_WIND_RIGHT:
    case TILE_WIND_UP:
    case TILE_WIND_DOWN: return "Wind: it pushes";
    default: return NULL;
    }
}

static void describe_leg(const Route *loop, int leg, char *text)
{
    if (leg == 0)
        snprintf(text, CAPTION_SIZE, "New point goes between Home and 1");
    else if (leg == loop->count - 1)
        snprintf(text, CAPTION_SIZE, "New point goes between %d and Home", leg);
    else
        snprintf(text, CAPTION_SIZE, "New point goes between %d and %d", leg, leg + 1);
}

/* It must hide neither a label nor the cursor. */
static bool is_free(const Labels *labels, Spot cursor, Area area)
{
    for (int i = 0; i <= labels->count; i++) {
        Area other = i < labels->count ? labels->all[i].area : labels_extent(labels, cursor);
        if (area_has(area_grown(other, 1, 0), clamp_int(other.x, area.x, area.x + area.width - 1),
                     area.y))
            return false;
    }
    return true;
}

/* Returns the column after it. */
static int draw_words(Canvas *scene, const Labels *labels, Spot cursor, Spot at, Style style,
                      const char *words)
{
    if (!is_free(labels, cursor, (Area){at.x, at.y, (int)strlen(words) + 2, 1}))
        return at.x;
    return canvas_print(scene, at.x, at.y, style, " %s ", words);
}

void caption_draw(const Dispatch *dispatch, const Courier *courier, const Labels *labels,
                  Canvas *scene)
{
    const Map *map = &courier->map;
    const Route *loop = courier_loop(courier);
    Spot cursor = dispatch->gripper.cursor;
    Spot at = {0, map->has_gates ? 0 : scene->height - 1}; /* their gauges take the foot */
    const char *thing = tile_words(map_tile(map, cursor));
    if (thing)
        at.x = draw_words(scene, labels, cursor, at, mark_badge(CHARCOAL), thing);
    if (dispatch->aim.trial.count && dispatch->curve.traced && loop->count > 1) {
        char text[CAPTION_SIZE];
        describe_leg(loop, dispatch->aim.leg, text);
        at.x = draw_words(scene, labels, cursor, at, HIGHLIGHT | PAPER(SLATE), text);
    }
    Area legend = {scene->width - LEGEND_WIDTH, at.y, LEGEND_WIDTH, 1};
    if (labels->sheet.info.width || loop->count == 1 || map->no_brakes || at.x > legend.x ||
        !is_free(labels, cursor, legend))
        return;
    for (int gear = 0, x = legend.x; gear < GEAR_COUNT; gear++)
        x = canvas_print(scene, x, at.y, mark_ribbon((Gear)gear) | PAPER(SLATE), " %d %s ",
                         gear + 1, route_gear_names[gear]);
}
