#include "sheet.h"

#include <string.h>

#define TEXT_ROWS 2 /* for advice and dials */
#define LARGE_QUARTERS 6

Sheet sheet_filling(int width, int height)
{
    return (Sheet){.scene = {0, 0, width, height},
                   .across = (double)width / GRID_WIDTH,
                   .down = (double)height / GRID_HEIGHT};
}

Sheet sheet_for(const View *view)
{
    int text_rows = view->preview ? 0 : TEXT_ROWS;
    int quarters =
        min_int(4 * view->width / (2 * GRID_WIDTH), 4 * (view->height - text_rows) / GRID_HEIGHT);
    Sheet sheet = {.scene = {0, text_rows / 2, view->width, view->height - text_rows},
                   .across = quarters < 4 ? (double)view->width / GRID_WIDTH : quarters / 2.0,
                   .down = max_int(quarters, 4) / 4.0,
                   .large = quarters >= LARGE_QUARTERS};
    int width = nearest_int(sheet.across * GRID_WIDTH);
    int height = nearest_int(sheet.down * GRID_HEIGHT);
    if (!view->preview && view->width - width >= INFO_WIDTH + 2) {
        sheet.scene.width -= INFO_WIDTH + 2;
        sheet.info = (Area){sheet.scene.width, 1, INFO_WIDTH + 2, sheet.scene.height};
    } else if (!view->preview && sheet.scene.height - height >= INFO_HEIGHT) {
        sheet.scene.height -= INFO_HEIGHT;
        sheet.info = (Area){0, view->height - INFO_HEIGHT, view->width, INFO_HEIGHT};
    }
    sheet.dial_row = sheet.scene.y + sheet.scene.height;
    sheet.left = (sheet.scene.width - width) / 2;
    sheet.top = (sheet.scene.height - height) / 2;
    return sheet;
}

bool sheet_equal(const Sheet *a, const Sheet *b)
{
    return !memcmp(&a->scene, &b->scene, sizeof a->scene) && a->down == b->down;
}

Canvas area_canvas(const Canvas *canvas, Area area)
{
    return canvas_view(canvas, area.x, area.y, area.width, area.height);
}

bool area_has(Area area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

Area area_grown(Area area, int across, int down)
{
    return (Area){area.x - across, area.y - down, area.width + 2 * across, area.height + 2 * down};
}

Area area_of_sprite(const char *rows)
{
    Area area = {0};
    for (; *rows; area.height++) {
        int width = (int)strcspn(rows, "\n");
        area.width = max_int(area.width, width);
        rows += width + (rows[width] == '\n');
    }
    return area;
}

Canvas sheet_card(const Sheet *sheet, const Canvas *canvas, int nth)
{
    Area info = sheet->info;
    int columns = clamp_int(info.width / INFO_WIDTH, 1, CARD_COUNT), pitch = info.width / columns;
    int x = nth % columns * pitch + (pitch - INFO_WIDTH) / 2;
    int rows = columns == 1 ? CARD_COUNT : 1, depth = min_int(info.height / rows, INFO_HEIGHT + 2);
    int y = (info.height - rows * depth) / 2 + nth / columns * depth + (columns == 1);
    if (y + INFO_HEIGHT > info.height)
        return canvas_view(canvas, 0, 0, 0, 0);
    return canvas_view(canvas, info.x + x, info.y + y, INFO_WIDTH, INFO_HEIGHT);
}

Point sheet_point(const Sheet *sheet, Vec3 place)
{
    return (Point){sheet->left + (place.x + 0.5) * sheet->across - 0.5,
                   sheet->top + (place.y + 0.5) * sheet->down - 0.5};
}

Spot sheet_cell(const Sheet *sheet, Vec3 place)
{
    Point point = sheet_point(sheet, place);
    return (Spot){nearest_int(point.x), nearest_int(point.y)};
}

Area sheet_square_area(const Sheet *sheet, Spot square)
{
    Spot from = sheet_cell(sheet, vec3(square.x - 0.49, square.y - 0.49, 0));
    Spot to = sheet_cell(sheet, vec3(square.x + 0.49, square.y + 0.49, 0));
    return (Area){from.x, from.y, to.x - from.x + 1, to.y - from.y + 1};
}

Vec3 sheet_place(const Sheet *sheet, int x, int y)
{
    return vec3((x - sheet->left + 0.5) / sheet->across - 0.5,
                (y - sheet->top + 0.5) / sheet->down - 0.5, 0);
}

Spot sheet_square_at(const Sheet *sheet, int x, int y)
{
    return spot_under(sheet_place(sheet, x - sheet->scene.x, y - sheet->scene.y));
}
