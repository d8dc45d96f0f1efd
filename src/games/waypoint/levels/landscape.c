/* The ground starts solid, and is carved out round the loop: in streets and squares, in chambers,
 * or along a winding shore. Then a few obstacles are set down in what is open, the largest that fit
 * and as close to the loop as the grade allows, so that they stand where a corner would be cut. */
#include "landscape.h"

#include <stdlib.h>

#define OBSTACLES_MAX 4

/* From the loop to the middle of any solid square. */
static const double clearances[GRADE_COUNT] = {1.9, 1.5, 1.15};
/* Solid squares in the middle of the map. An open map is seldom hard, and this finds it out sooner
 * than the search would. */
static const int least_central[GRADE_COUNT] = {24, 24, 40};

typedef struct {
    Survey *survey;
    double clearance;
    char solid[GRID_HEIGHT][GRID_WIDTH]; /* a tile, or 0 where it is open */
    bool mirrored;                       /* left and right are alike, where the loop lets them be */
} Works;

/* A rectangle of squares, or the oval within it. */
typedef struct {
    int left, top, right, bottom;
    bool round;
} Lot;

static bool is_inner(int x, int y)
{
    return x > 0 && x < GRID_WIDTH - 1 && y > 0 && y < GRID_HEIGHT - 1;
}

static bool lot_has(Lot lot, int x, int y)
{
    double across = (2.0 * x - lot.left - lot.right) / (lot.right - lot.left + 0.7);
    double down = (2.0 * y - lot.top - lot.bottom) / (lot.bottom - lot.top + 0.7);
    return is_inner(x, y) && (!lot.round || across * across + down * down <= 1);
}

static Lot lot_mirrored(Lot lot)
{
    return (Lot){GRID_WIDTH - 1 - lot.right, lot.top, GRID_WIDTH - 1 - lot.left, lot.bottom,
                 lot.round};
}

static void fill(Works *works, Lot lot, char tile)
{
    for (int y = lot.top; y <= lot.bottom; y++)
        for (int x = lot.left; x <= lot.right; x++)
            if (lot_has(lot, x, y))
                works->solid[y][x] = tile;
}

static void clear_if_crossed(Works *works, Lot lot)
{
    bool crossed = false;
    for (int y = lot.top; y <= lot.bottom; y++)
        for (int x = lot.left; x <= lot.right; x++)
            crossed |= works->survey->room[y][x] < works->clearance;
    if (crossed)
        fill(works, lot, 0);
}

/* Whole lots are cleared, wherever the loop comes near one. */
static void carve_streets(Works *works)
{
    static const int rows[][7] = {{1, 4, 7, 10, 13, 16, 19}, {1, 3, 7, 10, 13, 17, 19}};
    static const int columns[][12] = {{1, 5, 9, 13, 18, 22, 27, 31, 35, 39},
                                      {1, 4, 8, 12, 16, 20, 24, 28, 32, 36, 39}};
    const int *row = rows[rng_int(&works->survey->rng, 0, 1)];
    const int *column = columns[rng_int(&works->survey->rng, 0, 1)];
    for (int j = 0; j + 1 < COUNT(*rows); j++)
        for (int i = 0; column[i + 1]; i++)
            clear_if_crossed(works,
                             (Lot){column[i], row[j], column[i + 1] - 1, row[j + 1] - 1, false});
}

/* Out to a distance from the loop that swells and shrinks in slow waves. */
static void carve_shore(Works *works, double swell)
{
    Rng *rng = &works->survey->rng;
    double across = rng_real(rng, 0, 2 * PI);
    double down = rng_real(rng, 0, 2 * PI);
    for (int y = 1; y < GRID_HEIGHT - 1; y++)
        for (int x = 1; x < GRID_WIDTH - 1; x++) {
            double wave = sine(0.33 * x + across) * sine(0.41 * y + down) +
                          0.4 * sine(0.6 * x - 0.7 * y + down);
            if (works->survey->room[y][x] < works->clearance + swell * clamp(0.5 + wave / 2, 0, 1))
                works->solid[y][x] = 0;
        }
}

/* A hall round home and each depot, joined by corridors that follow the courses of the stone. */
static void carve_chambers(Works *works)
{
    const Map *map = works->survey->map;
    for (int i = -1; i < map->depot_count; i++) {
        Spot at = i < 0 ? map->home : map->depots[i];
        at = (Spot){clamp_int(at.x, 5, GRID_WIDTH - 6), clamp_int(at.y, 4, GRID_HEIGHT - 5)};
        at = (Spot){at.x / 2 * 2, at.y / 3 * 3 + 1};
        fill(works, (Lot){at.x - 4, at.y - 3, at.x + 5, at.y + 2, false}, 0);
    }
    for (int y = 1; y < GRID_HEIGHT - 1; y += 3)
        for (int x = 0; x < GRID_WIDTH; x += 4)
            clear_if_crossed(works, (Lot){x, y, x + 3, y + 2, false});
}

/* It must stand free, with a way round it, and come up close to the loop. */
static bool obstacle_fits(const Works *works, Lot lot, double within)
{
    Lot margin = {lot.left - 2, lot.top - 2, lot.right + 2, lot.bottom + 2, lot.round};
    double room = GRID_WIDTH;
    if (!is_inner(margin.left, margin.top) || !is_inner(margin.right, margin.bottom))
        return false;
    for (int y = lot.top; y <= lot.bottom; y++)
        for (int x = lot.left; x <= lot.right; x++)
            if (works->survey->room[y][x] < room && lot_has(lot, x, y)) {
                room = works->survey->room[y][x];
                if (room < works->clearance)
                    return false;
            }
    for (int y = margin.top; y <= margin.bottom; y++)
        for (int x = margin.left; x <= margin.right; x++)
            if (works->solid[y][x] && lot_has(margin, x, y))
                return false;
    return room < works->clearance + within;
}

/* In the first place that it fits, looking from a random one on. */
static bool set_obstacle(Works *works, Lot shape, char tile)
{
    int squares = GRID_WIDTH * GRID_HEIGHT, first = rng_int(&works->survey->rng, 0, squares - 1);
    for (int i = 0; i < squares; i++) {
        int x = (first + i) % GRID_WIDTH, y = (first + i) / GRID_WIDTH % GRID_HEIGHT;
        Lot lot = {x, y, x + shape.right, y + shape.bottom, shape.round};
        if (!obstacle_fits(works, lot, 1))
            continue;
        fill(works, lot, tile);
        if (works->mirrored && obstacle_fits(works, lot_mirrored(lot), GRID_WIDTH))
            fill(works, lot_mirrored(lot), tile);
        return true;
    }
    return false;
}

/* With no square tile, all are round. */
static void set_obstacles(Works *works, char square_tile, char round_tile)
{
    static const Lot shapes[] = {{0, 0, 13, 4, true}, {0, 0, 11, 3, false}, {0, 0, 8, 4, true},
                                 {0, 0, 6, 3, false}, {0, 0, 8, 2, true},   {0, 0, 5, 3, true},
                                 {0, 0, 8, 1, false}, {0, 0, 3, 3, false},  {0, 0, 4, 2, true},
                                 {0, 0, 1, 4, false}, {0, 0, 4, 1, false},  {0, 0, 2, 2, false}};
    int set = 0;
    for (const Lot *shape = shapes; shape < shapes + COUNT(shapes); shape++) {
        char tile = (char)(shape->round ? round_tile : square_tile);
        while (tile && set < OBSTACLES_MAX && set_obstacle(works, *shape, tile))
            set++;
    }
}

static int open_neighbours(const Works *works, int x, int y, int reach)
{
    int open = 0;
    for (int j = y - reach; j <= y + reach; j++)
        for (int i = x - reach; i <= x + reach; i++)
            open += is_inner(i, j) && !works->solid[j][i];
    return open;
}

/* Takes away crumbs and spikes, which nobody would have drawn. */
static void tidy(Works *works)
{
    for (int pass = 0; pass < 2; pass++)
        for (int y = 1; y < GRID_HEIGHT - 1; y++)
            for (int x = 1; x < GRID_WIDTH - 1; x++) {
                if (works->mirrored && !works->solid[y][GRID_WIDTH - 1 - x])
                    works->solid[y][x] = 0;
                if (open_neighbours(works, x, y, 1) > 5)
                    works->solid[y][x] = 0;
            }
}

static void carve(Works *works)
{
    Survey *survey = works->survey;
    District district = survey->recipe.district;
    bool built = district == DISTRICT_TOWN || district == DISTRICT_CITADEL;
    bool spacious = rng_chance(&survey->rng, 0.4);
    works->mirrored = built && rng_chance(&survey->rng, district == DISTRICT_CITADEL ? 0.6 : 0.3);
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            works->solid[y][x] = built ? TILE_WALL : TILE_ROCK;
    if (district == DISTRICT_TOWN)
        carve_streets(works);
    else if (district == DISTRICT_CITADEL)
        carve_chambers(works);
    else
        carve_shore(works, spacious ? 5 : 2.2);
    tidy(works);
    set_obstacles(works, built ? TILE_WALL : 0, district == DISTRICT_COAST ? TILE_ROCK : TILE_TREE);
}

/* Gardens and woods grow wherever the open ground is out of sight, for three squares in a row. */
static bool is_garden(const Works *works, int x, int y)
{
    for (int i = x - 2, run = 0; i <= x + 2; i++) {
        run = open_neighbours(works, i, y, 2) ? 0 : run + 1;
        if (run == 3)
            return true;
    }
    return false;
}

bool landscape_build(Survey *survey)
{
    Works works = {.survey = survey, .clearance = clearances[survey->recipe.grade]};
    int central = 0;
    carve(&works);
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++) {
            if (!works.solid[y][x])
                continue;
            survey->map->tiles[y][x] =
                (char)(is_garden(&works, x, y) ? TILE_TREE : works.solid[y][x]);
            central += x >= GRID_WIDTH / 5 && x < GRID_WIDTH * 4 / 5 && y >= GRID_HEIGHT / 4 &&
                       y < GRID_HEIGHT * 3 / 4;
        }
    return central >= least_central[survey->recipe.grade];
}
