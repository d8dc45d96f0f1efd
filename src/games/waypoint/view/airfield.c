/* An island airfield at night, seen from well above: sea, a beach, grass and a lit runway. */
#include "airfield.h"

#include <string.h>

#define GRASS GREY(2)
#define TARMAC GREY(5)
#define RUNWAY_ROW 10

/* Under 1 on the island. It is a rounded oblong, with bays. */
static double out_to_sea(Vec3 place)
{
    double across = (place.x - 19.5) / 19, down = (place.y - 9.5) / 9.6;
    double bays = 0.035 * sine(0.55 * place.x + 1) * sine(0.5 * place.y) +
                  0.02 * sine(1.1 * place.x + place.y);
    return sqrt(sqrt(across * across * across * across + down * down * down * down)) + bays;
}

static bool is_wooded(Vec3 place)
{
    return vec_distance(vec3(place.x, place.y * 1.3, 0), vec3(4, 5, 0)) < 3.6 ||
           vec_distance(vec3(place.x / 1.6, place.y, 0), vec3(13.5, 1, 0)) < 2.6 ||
           vec_distance(place, vec3(37, 15, 0)) < 2.8;
}

static Cell ground_at(const Sheet *sheet, int x, int y)
{
    Vec3 place = sheet_place(sheet, x, y);
    double out = out_to_sea(place);
    int speckle = (x * 7 + y * y * 13 + y * 5) % 23;
    if (out > 1.06)
        return (Cell){speckle < 2 ? '~' : ' ', RGB(0, 1, 3) | PAPER(RGB(0, 0, 1))};
    if (out > 1)
        return (Cell){speckle < 12 ? '~' : ' ', RGB(1, 3, 4) | PAPER(RGB(0, 1, 2))};
    if (out > 0.94)
        return (Cell){(x + y) % 2 ? ':' : ' ', RGB(3, 2, 1) | PAPER(RGB(2, 2, 1))};
    if (is_wooded(place))
        return (Cell){"&&%&8"[speckle % 5], RGB(0, 2, 0) | PAPER(RGB(0, 1, 0))};
    bool mown = spot_under(vec_scale(place, 1 / 3.0)).x % 2;
    return (Cell){' ', PAPER(mown ? GRASS : GREY(3))};
}

static void paint_runway(Canvas *scene, const Sheet *sheet)
{
    Spot from = sheet_cell(sheet, vec3(5, RUNWAY_ROW - 1.4, 0)),
         to = sheet_cell(sheet, vec3(35, RUNWAY_ROW + 1.4, 0));
    int width = to.x - from.x + 1, height = to.y - from.y + 1, middle = (from.y + to.y) / 2;
    canvas_fill(scene, from.x, from.y, width, height, PAPER(TARMAC), ' ');
    for (int x = from.x + 4 * sheet->zoom + 2; x < to.x - 4 * sheet->zoom - 2; x += 6)
        canvas_fill(scene, x, middle, 3, 1, GREY(10), height % 2 ? '-' : '_');
    canvas_fill(scene, from.x + 1, from.y, 2 * sheet->zoom, height, GREY(11), '=');
    canvas_fill(scene, to.x - 2 * sheet->zoom, from.y, 2 * sheet->zoom, height, GREY(11), '=');
}

static void paint(Canvas *scene, const Sheet *sheet)
{
    for (int y = 0; y < scene->height; y++)
        for (int x = 0; x < scene->width; x++) {
            Cell cell = ground_at(sheet, x, y);
            canvas_put(scene, x, y, cell.style, cell.glyph);
        }
    paint_runway(scene, sheet);
    Spot at = sheet_cell(sheet, vec3(4, 15, 0));
    canvas_sprite(scene, at.x, at.y - 1, RGB(2, 2, 3), "  ___\n /   \\\n |_H_|");
}

void airfield_draw(AirfieldCache *cache, Canvas *scene, const Sheet *sheet)
{
    Canvas kept = {cache->cells, scene->width, scene->height, .stride = scene->width};
    if (memcmp(&cache->sheet.scene, &sheet->scene, sizeof sheet->scene) != 0 ||
        cache->sheet.zoom != sheet->zoom) {
        cache->sheet = *sheet;
        paint(&kept, sheet);
    }
    canvas_paste(scene, 0, 0, &kept);
}
