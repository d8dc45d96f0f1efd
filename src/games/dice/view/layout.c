#include "layout.h"

#include "ttyarcade/maths.h"

enum { SIDE_LEAST = 28, SIDE_MOST = 60, ROOMY_HEIGHT = 30, TALL_HEIGHT = 42 };

DiceLayout dice_layout(const View *view)
{
    int side = view->preview ? 0 : clamp_int(view->width * 28 / 100, SIDE_LEAST, SIDE_MOST);
    int width = view->width - side, height = view->height;
    int rack = height >= TALL_HEIGHT ? 8 : height >= ROOMY_HEIGHT ? 6 : 5;
    return (DiceLayout){.rack = {0, 0, width, rack},
                        .tray = {0, rack, width, height - rack - 1},
                        .footer = {0, height - 1, width, 1},
                        .side = {width, 0, side, height}};
}

Canvas area_view(const Canvas *canvas, DiceArea area)
{
    return canvas_view(canvas, area.x, area.y, area.width, area.height);
}

bool area_holds(DiceArea area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

void border_draw(Canvas *canvas, DiceArea area, Style style, char level, char upright)
{
    int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    canvas_fill(canvas, area.x, area.y, area.width, 1, style, level);
    canvas_fill(canvas, area.x, bottom, area.width, 1, style, level);
    for (int x = area.x; x <= right; x += max_int(area.width - 1, 1)) {
        canvas_fill(canvas, x, area.y, 1, area.height, style, upright);
        canvas_put(canvas, x, area.y, style, '.');
        canvas_put(canvas, x, bottom, style, '\'');
    }
}

void plaque_draw(Canvas *canvas, int y, Style style, const char *name, const char *hint)
{
    int hint_width = canvas_hint_width(canvas, hint);
    int name_width = clamp_int(canvas->width - hint_width - 2, 0, canvas_name_width(canvas, name));
    int x = max_int((canvas->width - name_width - hint_width) / 2, 0);
    canvas_fill(canvas, x - 1, y, name_width + hint_width + 2, 1, style, ' ');
    canvas_hint(canvas, canvas_name(canvas, x, y, name_width, style | BOLD, name), y, style, hint);
}
