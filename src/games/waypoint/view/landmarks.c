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
    {TILE_TUNNEL_FIRST, RGB(0, 1, 1), {".--.", ".----."}, {"|AA|", "| AA |"}, "|::::|"},
    {TILE_TUNNEL_SECOND, RGB(2, 0, 2), {".--.", ".----."}, {"|BB|", "| BB |"}, "|::::|"},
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
    Style walls = map_is_tunnel(landmark->tile) ? mark_badge(GREY(7)) : mark_house(served);
    labels_add_sprite(labels, square, 1, mark_badge(landmark->colour), landmark->tops[large]);
    labels_add_sprite(labels, square, 0, walls,
                      !served ? landmark->fronts[large]
                      : large ? "| ok |"
                              : "|ok|");
    if (large)
        labels_add_sprite(labels, square, -1, walls, landmark->foot);
}

/* It is a column wider, to have room in its front for the number. */
static void add_numbered_house(Labels *labels, Spot square, bool served)
{
    int large = labels->sheet.large;
    labels_add_sprite(labels, square, 1, mark_badge(ROOF), large ? "/_____\\" : "/___\\");
    labels_add_sprite(labels, square, 0, mark_house(served), large ? "|     |\n|_|\"|_|" : "|   |");
}

/* One that is flown through from side to side stands on end. */
static void add_upright_hoop(Labels *labels, Spot square, bool rightward, bool served)
{
    int half = nearest_int(HOOP_RADIUS * labels->sheet.down - 0.6);
    const char *arrows = rightward ? ">>>" : "<<<";
    for (int above = half; above >= -half; above--)
        labels_add_sprite(labels, square, above, mark_house(served),
                          above == half      ? ".-."
                          : above == -half   ? "'-'"
                          : served && !above ? (rightward ? "ok>" : "<ok")
                                             : arrows);
}

static void add_flat_hoop(Labels *labels, Spot square, bool downward, bool served)
{
    char row[LABEL_SIZE] = "";
    int width = min_int(nearest_int(2 * HOOP_RADIUS * labels->sheet.across), LABEL_SIZE - 1);
    memset(row, downward ? 'v' : '^', (size_t)width);
    row[0] = '(';
    row[width - 1] = ')';
    if (served) {
        memset(row + 1, ' ', (size_t)max_int(width - 2, 0));
        row[width / 2 - 1] = 'o';
        row[width / 2] = 'k';
    }
    labels_add_sprite(labels, square, 0, mark_house(served), row);
}

void landmarks_add(Labels *labels, const Courier *courier)
{
    const Map *map = &courier->map;
    for (int i = 0; i < map->mouth_count; i++)
        add_landmark(labels, map, map->mouths[i], false);
    for (int i = 0; i < map->depot_count; i++) {
        Spot square = map->depots[i];
        char tile = map_tile(map, square);
        Vec3 way = map_hoop_way(tile);
        bool served = show_is_served(courier, i);
        if (way.x != 0)
            add_upright_hoop(labels, square, way.x > 0, served);
        else if (way.y != 0)
            add_flat_hoop(labels, square, way.y > 0, served);
        else if (tile == TILE_DEPOT && courier->phase == PHASE_EDITING &&
                 route_find(courier_loop(courier), square) >= 0)
            add_numbered_house(labels, square, served);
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

void landmarks_draw_yards(Canvas *scene, const Sheet *sheet, const Map *map)
{
    for (int i = 0; i < map->mouth_count; i++)
        draw_yard(scene, sheet, map, map->mouths[i]);
    for (int i = 0; i < map->depot_count; i++)
        if (!map_is_hoop(map_tile(map, map->depots[i])))
            draw_yard(scene, sheet, map, map->depots[i]);
}
