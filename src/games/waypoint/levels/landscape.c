/* The ground starts solid, and is carved out round the loop: in streets and squares, in chambers,
 * or along a winding shore. Then obstacles are set down in what is open, as close to the loop as
 * the grade allows, so that they stand where a corner would be cut. */
#include "landscape.h"

#include <stdlib.h>

#define OBSTACLE_TRIES 160

/* From the loop to the middle of any solid square. */
static const double clearances[GRADE_COUNT] = {1.9, 1.5, 1.15};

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

/* Whole lots are cleared, wherever the loop comes near one. */
static void carve_streets(Works *works)
{
    static const int rows[][7] = {{1, 4, 7, 10, 13, 16, 19}, {1, 3, 7, 10, 13, 17, 19}};
    static const int columns[][12] = {{1, 5, 9, 13, 18, 22, 27, 31, 35, 39},
                                      {1, 4, 8, 12, 16, 20, 24, 28, 32, 36, 39}};
    const int *row = rows[rng_int(&works->survey->rng, 0, 1)];
    const int *column = columns[rng_int(&works->survey->rng, 0, 1)];
    for (int j = 0; j + 1 < COUNT(*rows); j++)
        for (int i = 0; column[i + 1]; i++) {
            Lot lot = {column[i], row[j], column[i + 1] - 1, row[j + 1] - 1, false};
            bool crossed = false;
            for (int y = lot.top; y <= lot.bottom; y++)
                for (int x = lot.left; x <= lot.right; x++)
                    crossed |= works->survey->room[y][x] < works->clearance;
            if (crossed)
                fill(works, lot, 0);
        }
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

static void carve_chambers(Works *works)
{
    const Map *map = works->survey->map;
    bool round = rng_chance(&works->survey->rng, 0.6);
    for (int i = -1; i < map->depot_count; i++) {
        Spot at = i < 0 ? map->home : map->depots[i];
        at = (Spot){clamp_int(at.x, 5, GRID_WIDTH - 6), clamp_int(at.y, 4, GRID_HEIGHT - 5)};
        fill(works, (Lot){at.x - 4, at.y - 3, at.x + 4, at.y + 3, round}, 0);
    }
    carve_shore(works, 0);
}

/* It must stand free, with a way round it, and come up close to the loop. */
static bool obstacle_fits(const Works *works, Lot lot, double within)
{
    double room = GRID_WIDTH;
    for (int y = lot.top - 1; y <= lot.bottom + 1; y++)
        for (int x = lot.left - 1; x <= lot.right + 1; x++) {
            Lot margin = {lot.left - 1, lot.top - 1, lot.right + 1, lot.bottom + 1, lot.round};
            if (!is_inner(x, y) || (lot_has(margin, x, y) && works->solid[y][x]))
                return false;
            if (x >= lot.left && x <= lot.right && y >= lot.top && y <= lot.bottom &&
                lot_has(lot, x, y))
                room = fmin(room, works->survey->room[y][x]);
        }
    return room >= works->clearance && room < works->clearance + within;
}

/* The largest first. */
static void set_obstacles(Works *works, char square_tile, char round_tile)
{
    Rng *rng = &works->survey->rng;
    for (int tries = OBSTACLE_TRIES * 5; tries > 0; tries--) {
        int size = 1 + tries / OBSTACLE_TRIES;
        Lot lot = {.left = rng_int(rng, 2, GRID_WIDTH - 4)};
        lot.top = rng_int(rng, 2, GRID_HEIGHT - 4);
        lot.round = !square_tile || (size > 1 && rng_chance(rng, 0.4));
        lot.right = lot.left + size + rng_int(rng, 0, size);
        lot.bottom = lot.top + max_int(size - rng_int(rng, 0, 1), 1 + lot.round);
        if (!obstacle_fits(works, lot, 1))
            continue;
        char tile = (char)(lot.round ? round_tile : square_tile);
        fill(works, lot, tile);
        if (works->mirrored && obstacle_fits(works, lot_mirrored(lot), GRID_WIDTH))
            fill(works, lot_mirrored(lot), tile);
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
    set_obstacles(works, built ? TILE_WALL : 0,
                  district == DISTRICT_TOWN || district == DISTRICT_GLACIER ? TILE_TREE
                  : built                                                   ? TILE_WALL
                                                                            : TILE_ROCK);
}

void landscape_build(Survey *survey)
{
    Works works = {.survey = survey, .clearance = clearances[survey->recipe.grade]};
    carve(&works);
    /* Gardens and woods grow wherever the open ground is out of sight. */
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            if (works.solid[y][x])
                survey->map->tiles[y][x] =
                    (char)(open_neighbours(&works, x, y, 2) ? works.solid[y][x] : TILE_TREE);
}
