/* A map in small, for the page of maps and for the result. */
#include "dispatch.h"
#include "marks.h"

static const char *small_picture(char tile)
{
    switch (tile) {
    case TILE_HOOP_UP: return "^^";
    case TILE_HOOP_RIGHT: return ">>";
    case TILE_HOOP_DOWN: return "vv";
    case TILE_HOOP_LEFT: return "<<";
    case TILE_CRATE: return "##";
    case TILE_TUNNEL_FIRST: return "AA";
    case TILE_TUNNEL_SECOND: return "BB";
    default: return "/\\";
    }
}

static void draw_landmark(Canvas *canvas, const Sheet *sheet, const Map *map, Spot square,
                          Style style)
{
    Spot cell = sheet_cell(sheet, spot_middle(square));
    canvas_text(canvas, cell.x - 1, cell.y, style, small_picture(map_tile(map, square)));
}

void thumbnail_draw(Canvas *canvas, const Map *map, const Route *loop)
{
    Sheet sheet = sheet_filling(canvas->width, canvas->height);
    landform_paint(canvas, &sheet, map);
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++) {
            Spot cell = sheet_cell(&sheet, vec3(x, y, 0));
            if (map_is_gate(map->tiles[y][x]))
                canvas_put(canvas, cell.x, cell.y, DANGER | BOLD, '|');
        }
    if (loop->count) {
        Curve curve = {0};
        curve_update(&curve, map, loop);
        curve_draw(&curve, canvas, &sheet, curve.count);
    }
    for (int i = 0; i < map->depot_count; i++)
        draw_landmark(canvas, &sheet, map, map->depots[i], loop->count ? lit(GOLD) : GOLD | BOLD);
    for (int i = 0; i < map->mouth_count; i++)
        draw_landmark(canvas, &sheet, map, map->mouths[i], mark_badge(GREY(0)));
    Spot home = sheet_cell(&sheet, spot_middle(map->home));
    canvas_put(canvas, home.x, home.y, lit(gear_inks[GEAR_MEDIUM]), 'H');
}
