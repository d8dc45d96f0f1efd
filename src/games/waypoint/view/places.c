#include "places.h"

#include <string.h>

#include "../levels/buildings.h"
#include "marks.h"

#define COURSES 6
#define TILES (RGB(4, 2, 1) | PAPER(RGB(2, 0, 0)))
#define SLATES (RGB(2, 3, 4) | PAPER(RGB(1, 1, 2)))
#define SNOW (GREY(22) | PAPER(GREY(14)))
#define PLASTER (RGB(5, 5, 3) | PAPER(RGB(2, 2, 1)))
#define PLANKS (RGB(4, 3, 1) | PAPER(RGB(1, 0, 0)))
#define AWNING (RGB(4, 4, 4) | PAPER(RGB(0, 2, 2)))
#define WARES (RGB(4, 3, 1) | PAPER(GREY(1)))
#define STONE (GREY(20) | PAPER(GREY(8)))
#define FOOTING (GREY(16) | PAPER(GREY(5)))

/* A row of a building: its two ends, and what repeats between them. */
typedef struct {
    const char *ends, *fill;
    Style style;
} Course;

/* From the top. A small map has every second course. */
static const Course house[COURSES] = {{"/\\", "^", TILES},  {"/\\", "^", TILES},
                                      {"/\\", "_", TILES},  {"||", " [] ", PLASTER},
                                      {"||", "-", PLASTER}, {"||", "_||_____", PLASTER}};
static const Course inn[COURSES] = {{"/\\", "u", SLATES},   {"/\\", "u", SLATES},
                                    {"/\\", "_", SLATES},   {"||", " [] ", PLASTER},
                                    {"||", "/\\", PLASTER}, {"||", "_||_____", PLASTER}};
static const Course cabin[COURSES] = {{"/\\", " ", SNOW},  {"/\\", "_", SNOW},
                                      {"()", "=", PLANKS}, {"()", "=[]=", PLANKS},
                                      {"()", "=", PLANKS}, {"()", "=||=====", PLANKS}};
static const Course stall[COURSES] = {{"/\\", "| ", AWNING},    {"/\\", "|", AWNING},
                                      {"\\/", "_/\\_", AWNING}, {"||", "oo %% |", WARES},
                                      {"||", "=", PLANKS},      {"||", "=", PLANKS}};
static const Course tower[COURSES] = {{"__", " __ ", STONE}, {"||", "_||_", STONE},
                                      {"||", "_|__", STONE}, {"||", " /\\ ", STONE},
                                      {"||", " || ", STONE}, {"/\\", "__|_", FOOTING}};

static const Course *const designs[] = {[BUILDING_HOUSE] = house,
                                        [BUILDING_INN] = inn,
                                        [BUILDING_CABIN] = cabin,
                                        [BUILDING_STALL] = stall,
                                        [BUILDING_TOWER] = tower};

typedef struct {
    const char *rows[2]; /* which repeat */
    Style style;
    bool ragged; /* at its edge */
} Paving;

static const Paving cobbles = {{"-                      ", " "}, GREY(7) | PAPER(GREY(4)), true};
static const Paving flags = {
    {"_|                     ", " "}, RGB(1, 1, 2) | PAPER(RGB(0, 0, 1)), false};
static const Paving glade = {{"  ,        \"     ", " "}, RGB(0, 2, 1) | PAPER(GREY(2)), true};
static const Paving wheat = {{"Y Y ", " Y Y"}, RGB(2, 2, 0) | PAPER(RGB(0, 1, 0)), true};
static const Paving drift = {{"_.-      ", "     -._   "}, GREY(12) | PAPER(GREY(8)), true};

static const struct {
    int round;
    const Paving *floor;
    Area squares;
} floors[] = {
    {4, &glade, {2, 2, 36, 16}},   {5, &cobbles, {7, 3, 30, 14}}, {5, &cobbles, {-2, 8, 44, 5}},
    {6, &wheat, {2, 3, 7, 4}},     {6, &wheat, {2, 14, 8, 3}},    {6, &wheat, {33, 2, 5, 15}},
    {7, &drift, {2, 13, 9, 4}},    {7, &drift, {28, 2, 9, 5}},    {8, &drift, {1, 13, 8, 5}},
    {8, &drift, {18, 0, 9, 4}},    {9, &drift, {1, 2, 7, 5}},     {9, &drift, {33, 12, 7, 5}},
    {10, &flags, {15, 1, 11, 17}}, {11, &flags, {1, 1, 19, 17}},  {12, &flags, {1, 1, 38, 18}},
};

static const struct {
    int round;
    Spot middle;
    const char *rows[2]; /* by size */
} relics[] = {
    {2,
     {14, 6},
     {"   |\\ |\\\n___|_\\|_\\_\n\\_o_o_o__/",
      "      |\\     |\\\n      | \\    | \\\n      |__\\   |__\\\n__    |      |    ___\n\\ "
      "`---'------'---'  /\n \\  o   o   o   o  /\n  \\_______________/"}},
    {6,
     {22, 10},
     {" \\\\   //\n   \\o/\n // A \\\\\n  /_n_\\",
      "\\#\\       /#/\n  \\#\\   /#/\n     (o)\n  /#/ A \\#\\\n/#/ /   \\ \\#\\\n   / [ ] \\\n  "
      "/___n___\\"}},
};

static Area cells_of(const Sheet *sheet, Spot corner, Spot size)
{
    Area first = sheet_square_area(sheet, corner);
    Area last = sheet_square_area(sheet, (Spot){corner.x + size.x - 1, corner.y + size.y - 1});
    return (Area){first.x, first.y, last.x + last.width - first.x, last.y + last.height - first.y};
}

static void build(Canvas *scene, Area cells, const Course *courses)
{
    for (int y = 0; y < cells.height; y++) {
        const Course *course = &courses[((y + 1) * COURSES - 1) / cells.height];
        int length = (int)strlen(course->fill);
        for (int x = 0; x < cells.width; x++)
            canvas_put(scene, cells.x + x, cells.y + y, course->style,
                       x == 0                 ? course->ends[0]
                       : x == cells.width - 1 ? course->ends[1]
                                              : course->fill[(x - 1) % length]);
    }
}

/* It keeps the wind, and the line along the top of whatever is solid. */
static void pave(Canvas *scene, const Sheet *sheet, const Terrain *terrain, Area squares,
                 const Paving *floor)
{
    for (int y = 0; y < scene->height; y++)
        for (int x = 0; x < scene->width; x++) {
            Vec3 place = sheet_place(sheet, x, y);
            char tile = terrain_at(terrain, x, y);
            double sway = floor->ragged * terrain_swell(vec_scale(place, 2));
            if (map_is_solid(tile) || tile == TILE_ICE ||
                !area_has(squares, nearest_int(place.x + 1.5 * sway), nearest_int(place.y + sway)))
                continue;
            const char *row = floor->rows[y % 2];
            if (tile != TILE_OPEN || map_is_solid(terrain_at(terrain, x, y + 1)))
                canvas_wash(scene, x, y, 1, 1, style_paper(floor->style));
            else
                canvas_put(scene, x, y, floor->style, row[(x + y * y) % (int)strlen(row)]);
        }
}

void places_pave(Canvas *scene, const Sheet *sheet, const Terrain *terrain, int round)
{
    for (int i = 0; i < COUNT(floors); i++)
        if (floors[i].round == round)
            pave(scene, sheet, terrain, floors[i].squares, floors[i].floor);
}

void places_build(Canvas *scene, const Sheet *sheet, int round)
{
    for (const HuntBuilding *building = buildings; building->round; building++)
        if (building->round == round)
            build(scene, cells_of(sheet, building->corner, building->size),
                  designs[building->kind]);
    for (int i = 0; i < COUNT(relics); i++) {
        if (relics[i].round != round)
            continue;
        const char *rows = relics[i].rows[sheet->down >= 2];
        Area area = area_of_sprite(rows);
        Spot cell = sheet_cell(sheet, spot_middle(relics[i].middle));
        area.x = cell.x - area.width / 2;
        area.y = cell.y - (area.height - 1) / 2;
        canvas_fill(scene, area.x - 1, area.y, area.width + 2, area.height, PLAIN, ' ');
        canvas_sprite(scene, area.x, area.y, RGB(5, 4, 3), rows);
        const char *foot = strrchr(rows, '\n') + 1;
        int indent = (int)strspn(foot, " ");
        canvas_wash(scene, area.x + indent, area.y + area.height - 1, (int)strlen(foot) - indent, 1,
                    TIMBER);
    }
}
