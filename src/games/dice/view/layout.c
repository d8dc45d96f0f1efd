#include "layout.h"

#include <string.h>

#include "ttyarcade/maths.h"

enum { TABLE_SIDE = 28, YACHT_SIDE = 32, SIDE_MOST = 60, TALL_HEIGHT = 40, DEEP_RACK_HEIGHT = 36 };

static DiceLayout layout_of(const View *view, int least_side, int wall)
{
    int side = view->preview ? 0 : clamp_int(view->width * 28 / 100, least_side, SIDE_MOST);
    int width = view->width - side, height = view->height - 1;
    int rim = height >= TALL_HEIGHT ? 4 : 2;
    return (DiceLayout){.tray = {0, 0, width, height},
                        .wall = {rim, 1, width - 2 * rim, wall},
                        .felt = {rim, wall + 1, width - 2 * rim, height - wall - 1 - rim / 2},
                        .footer = {0, height, width, 1},
                        .side = {width, 0, side, view->height}};
}

DiceLayout table_layout(const View *view)
{
    return layout_of(view, TABLE_SIDE, view->height > TALL_HEIGHT ? 3 : 1);
}

DiceLayout yacht_layout(const View *view)
{
    return layout_of(view, YACHT_SIDE, view->height >= DEEP_RACK_HEIGHT ? 6 : 5);
}

Canvas area_view(const Canvas *canvas, DiceArea area)
{
    return canvas_view(canvas, area.x, area.y, area.width, area.height);
}

DiceArea tray_inside(const DiceLayout *layout)
{
    DiceArea inside = layout->wall;
    inside.height += layout->felt.height;
    return inside;
}

bool area_holds(DiceArea area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

void plaque_draw(Canvas *canvas, int y, Style style, const char *name, const char *hint)
{
    int hint_width = canvas_hint_width(canvas, hint);
    int name_width = clamp_int(canvas->width - hint_width - 2, 0, canvas_name_width(canvas, name));
    int x = max_int((canvas->width - name_width - hint_width) / 2, 0);
    canvas_fill(canvas, x - 1, y, name_width + hint_width + 2, 1, style, ' ');
    canvas_hint(canvas, canvas_name(canvas, x, y, name_width, style | BOLD, name), y, style, hint);
}

void solid_sprite_draw(Canvas *canvas, int x, int y, Style style, const char *rows)
{
    uint32_t roofed = 0; /* a bit for each column that has had a glyph */
    for (; *rows; y++, rows += *rows == '\n') {
        int length = (int)strcspn(rows, "\n");
        for (int i = (int)strspn(rows, " "); i < length; i++) {
            roofed |= (uint32_t)(rows[i] != ' ') << i;
            if (roofed >> i & 1)
                canvas_put(canvas, x + i, y, style, rows[i]);
        }
        rows += length;
    }
}
