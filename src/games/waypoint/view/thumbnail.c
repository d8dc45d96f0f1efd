/* A map in small, for the page of maps and for the result. */
#include "dispatch.h"
#include "marks.h"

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
    for (int i = 0; i < map->depot_count; i++) {
        Spot cell = sheet_cell(&sheet, spot_middle(map->depots[i]));
        canvas_text(canvas, cell.x - 1, cell.y, mark_badge(ROOF), "/\\");
    }
    Spot home = sheet_cell(&sheet, spot_middle(map->home));
    canvas_put(canvas, home.x, home.y, mark_badge(gear_inks[GEAR_MEDIUM]), 'H');
}
