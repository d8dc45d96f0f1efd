/* The pictures of what a loop goes to. Each lies within what trip_reaches takes in, so
 * that whatever looks like a touch is one. */
#include <string.h>

#include "dispatch.h"
#include "marks.h"
#include "theme.h"

/* For a small map, and a large one. */
typedef struct {
    char tile;
    Colour colour;
    const char *tops[2], *fronts[2], *foot; /* only a large one has a foot */
} Landmark;

static const Landmark landmarks[] = {
    {TILE_DEPOT, ROOF, {"/__\\", "/____\\"}, {"|[]|", "|[][]|"}, "|_||_|"},
    {TILE_SHOP, RGB(0, 1, 2), {"SHOP", "/SHOP\\"}, {"|##|", "|[##]|"}, "|_||_|"},
    {TILE_CRATE, TIMBER, {"+--+", "+----+"}, {"|##|", "|####|"}, "+----+"},
};

static const Landmark *landmark_of(char tile)
{
    const Landmark *landmark = landmarks;
    while (landmark->tile != tile)
        landmark++;
    return landmark;
}

static void add_landmark(Labels *labels, const Map *map, Spot square, bool served)
{
    const Landmark *landmark = landmark_of(map_tile(map, square));
    int large = labels->sheet.large;
    Style walls = mark_house(served);
    labels_add_sprite(labels, square, 1, mark_badge(landmark->colour), landmark->tops[large]);
    labels_add_sprite(labels, square, 0, walls,
                      !served ? landmark->fronts[large]
                      : large ? "| ok |"
                              : "|ok|");
    if (large)
        labels_add_sprite(labels, square, -1, walls, landmark->foot);
}

static void add_hoop(Labels *labels, Spot square, Vec3 way, bool served)
{
    static const char *const rings[] = {".--.\n( ?? )\n'--'",
                                        ".----.\n/      \\\n|   ??   |\n\\      /\n'----'"};
    int large = labels->sheet.large;
    char ring[64];
    text_copy(ring, sizeof ring, rings[large]);
    const char *arrows = way.x > 0 ? ">>" : way.x < 0 ? "<<" : way.y > 0 ? "vv" : "^^";
    for (const char *sign = served ? "ok" : arrows; *sign; sign++)
        ring[strcspn(ring, "?")] = *sign;
    labels_add_sprite(labels, square, 1 + large, (served ? SERVED : GOLD) | BOLD, ring);
}

/* A round hole, in the colour of its other end. */
static void add_tunnel(Labels *labels, Spot square, bool first)
{
    static const char *const rims[] = {".==.\n((  ))\n'=='",
                                       ".-====-.\n//.--.\\\\\n(((    )))\n\\\\'--'//\n'-====-'"};
    int large = labels->sheet.large;
    Colour ink = first ? RGB(1, 5, 4) : RGB(5, 2, 5);
    labels_add_sprite(labels, square, 1 + large, ink | BOLD, rims[large]);
    labels_add_sprite(labels, square, 0, lit(ink), first ? "AA" : "BB");
}

void landmarks_add(Labels *labels, const Courier *courier)
{
    const Map *map = &courier->map;
    for (int i = 0; i < map->mouth_count; i++)
        add_tunnel(labels, map->mouths[i], map_tile(map, map->mouths[i]) == TILE_TUNNEL_FIRST);
    for (int i = 0; i < map->depot_count; i++) {
        Spot square = map->depots[i];
        char tile = map_tile(map, square);
        bool served = show_is_served(courier, i);
        if (map_is_hoop(tile))
            add_hoop(labels, square, map_hoop_way(tile), served);
        else if (tile != TILE_CRATE || !served || courier->phase == PHASE_EDITING)
            add_landmark(labels, map, square, served);
    }
}

/* On a small map it ends half way down the row below, which gets a fringe in place of paper. */
static void draw_yard(Canvas *scene, const Sheet *sheet, const Map *map, Spot square)
{
    Spot from = sheet_cell(sheet, vec3(square.x - 1.5, square.y - 1.5, 0));
    Spot to = sheet_cell(sheet, vec3(square.x + 1.5, square.y + 1, 0));
    for (int y = from.y; y <= to.y; y++)
        for (int x = from.x; x <= to.x; x++) {
            Vec3 place = sheet_place(sheet, x, y);
            if (!trip_is_over(place, square) || map_is_solid(map_tile(map, spot_under(place))))
                continue;
            if (sheet->down == 1 && y == to.y)
                canvas_put(scene, x, y, RGB(2, 2, 0), '"');
            else
                canvas_wash(scene, x, y, 1, 1, theme_of(map->district)->yard);
        }
}

/* A line is made of the same strokes as a roof or a ring, so it stops a cell short of each. */
void landmarks_part_line(Canvas *scene, const Labels *labels, const Map *map)
{
    for (const Label *label = labels->all; label < labels->all + labels->count; label++) {
        if (!spot_on_grid(label->square) || spot_equal(label->square, map->home) ||
            label->area.y >= sheet_cell(&labels->sheet, spot_middle(label->square)).y)
            continue;
        for (int side = 0; side < 2; side++) {
            int x = side ? label->area.x + label->area.width : label->area.x - 1;
            Cell *cell = canvas_cell(scene, x, label->area.y);
            if (cell && cell->style & BOLD && strchr("_/\\|<>", cell->glyph))
                cell->glyph = ' ';
        }
    }
}

void landmarks_draw_yards(Canvas *scene, const Sheet *sheet, const Map *map)
{
    for (int i = 0; i < map->depot_count; i++)
        if (!map_is_hoop(map_tile(map, map->depots[i])))
            draw_yard(scene, sheet, map, map->depots[i]);
}
