#include "weather.h"

#include "theme.h"

#define FROST RGB(1, 3, 4)
#define TUFT_PITCH 11 /* columns */

typedef struct {
    char tile;
    const char *marks[2]; /* for a small map, and a large one */
    Spot pitches[2];      /* cells from one to the next */
} WeatherSign;

static const WeatherSign signs[] = {
    {TILE_WIND_LEFT, {"<~~", "<~~~~"}, {{8, 1}, {14, 1}}},
    {TILE_WIND_RIGHT, {"~~>", "~~~~>"}, {{8, 1}, {14, 1}}},
    {TILE_WIND_UP, {"^\n:", "^\n:\n:"}, {{4, 2}, {6, 3}}},
    {TILE_WIND_DOWN, {":\nv", ":\n:\nv"}, {{4, 2}, {6, 3}}},
    {TILE_ICE, {"*", "*"}, {{8, 1}, {12, 1}}},
};

static bool is_blank(const Canvas *scene, Area area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (canvas_at(scene, x, y).glyph != ' ')
                return false;
    return true;
}

/* Whether a route, or anything else that matters, is there. */
static bool is_busy(const Canvas *scene, Area area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            Cell cell = canvas_at(scene, x, y);
            if (cell.style & BOLD || cell.glyph == '.')
                return true;
        }
    return false;
}

/* There, or a little to one side. */
static void draw_sign(Canvas *scene, const Terrain *terrain, char tile, const char *mark,
                      const Theme *theme, Spot at)
{
    static const int shifts[] = {0, 2, -2};
    Area area = area_of_sprite(mark);
    area.y = at.y;
    for (int i = 0; i < COUNT(shifts); i++) {
        area.x = at.x + shifts[i];
        if (terrain_is_all(terrain, tile, area) && is_blank(scene, area_grown(area, 1, 0))) {
            bool busy = is_busy(scene, area_grown(area, 3, 1));
            if (tile != TILE_ICE)
                canvas_sprite(scene, area.x, area.y, busy ? theme->tuft_ink : theme->gust, mark);
            else if (!busy)
                canvas_sprite(scene, area.x, area.y, FROST, mark);
            return;
        }
    }
}

/* They never move, and are left out wherever anything else is drawn. */
static void draw_tufts(Canvas *scene, const Sheet *sheet, const Terrain *terrain,
                       const Theme *theme)
{
    Rng rng = rng_seeded(0);
    for (int y = 0; y < scene->height; y++)
        for (int x = 0; x < scene->width; x += TUFT_PITCH) {
            int left = x + rng_int(&rng, 0, TUFT_PITCH - 4);
            double swell = terrain_swell(sheet_place(sheet, left, y));
            if (swell < rng_real(&rng, -0.5, 1.3))
                continue;
            const char *tuft = theme->tufts[swell < 0.6];
            Area area = {left, y, area_of_sprite(tuft).width, 1};
            if (terrain_is_all(terrain, TILE_OPEN, area) && is_blank(scene, area_grown(area, 2, 0)))
                canvas_sprite(scene, left, y, theme->tuft_ink, tuft);
        }
}

/* In staggered rows. */
void weather_draw(Canvas *scene, const Sheet *sheet, const Terrain *terrain, District district)
{
    const Theme *theme = theme_of(district);
    draw_tufts(scene, sheet, terrain, theme);
    for (const WeatherSign *sign = signs; sign < signs + COUNT(signs); sign++) {
        Spot pitch = sign->pitches[sheet->large];
        for (int y = 1; y < scene->height; y += pitch.y)
            for (int x = y / pitch.y % 2 * pitch.x / 2; x < scene->width; x += pitch.x)
                if (terrain_at(terrain, x, y) == sign->tile)
                    draw_sign(scene, terrain, sign->tile, sign->marks[sheet->large], theme,
                              (Spot){x, y});
    }
}
