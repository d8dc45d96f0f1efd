#include "sheet.h"

#define TEXT_ROWS 2 /* for advice and dials */

Sheet sheet_filling(int width, int height)
{
    return (Sheet){.scene = {0, 0, width, height},
                   .across = (double)width / GRID_WIDTH,
                   .down = (double)height / GRID_HEIGHT,
                   .zoom = 1};
}

Sheet sheet_for(const View *view)
{
    int text_rows = view->preview ? 0 : TEXT_ROWS;
    int zoom = min_int(view->width / (2 * GRID_WIDTH), (view->height - text_rows) / GRID_HEIGHT);
    Sheet sheet = {.scene = {0, text_rows / 2, view->width, view->height - text_rows},
                   .across = zoom ? 2 * zoom : (double)view->width / GRID_WIDTH,
                   .zoom = max_int(zoom, 1)};
    sheet.down = sheet.zoom;
    int width = nearest_int(sheet.across * GRID_WIDTH), height = sheet.zoom * GRID_HEIGHT;
    if (!view->preview && view->width - width >= INFO_WIDTH + 2) {
        sheet.scene.width -= INFO_WIDTH + 2;
        sheet.info = (Area){sheet.scene.width, 1, INFO_WIDTH + 2, sheet.scene.height};
    } else if (!view->preview && sheet.scene.height - height >= INFO_HEIGHT) {
        int rows = sheet.scene.height - height > 2 * INFO_HEIGHT && zoom == 1 ? 2 * INFO_HEIGHT + 1
                                                                              : INFO_HEIGHT;
        sheet.scene.height -= rows;
        sheet.info = (Area){0, view->height - rows, view->width, rows};
    }
    sheet.dial_row = sheet.scene.y + sheet.scene.height;
    sheet.left = (sheet.scene.width - width) / 2;
    sheet.top = (sheet.scene.height - height) / 2;
    return sheet;
}

Canvas area_canvas(const Canvas *canvas, Area area)
{
    return canvas_view(canvas, area.x, area.y, area.width, area.height);
}

bool area_has(Area area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

Canvas sheet_card(const Sheet *sheet, const Canvas *canvas, int nth)
{
    Area info = sheet->info;
    int columns = max_int(info.width / INFO_WIDTH, 1), y = nth / columns * (INFO_HEIGHT + 1);
    if (y + INFO_HEIGHT > info.height)
        return canvas_view(canvas, 0, 0, 0, 0);
    int x = nth % columns * (info.width / columns) + 1 + (columns == 1);
    return canvas_view(canvas, info.x + x, info.y + y, INFO_WIDTH - 1, INFO_HEIGHT);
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

Spot sheet_label_cell(const Sheet *sheet, Spot square)
{
    Spot cell = sheet_cell(sheet, spot_middle(square));
    return (Spot){cell.x - 1, cell.y};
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
