/* One seed gives one game on every machine. A pin changes only with the rules or the bot. */
#include "games/waypoint/levels/generate.h"
#include "support/play.h"
#include "support/test.h"

extern const Game waypoint_game;

TEST(courier_is_pinned)
{
    ck_assert_uint_eq(play_hash(&waypoint_game, "courier", NULL), 9601115473017843679U);
}

TEST(patrol_is_pinned)
{
    ck_assert_uint_eq(play_hash(&waypoint_game, "patrol", "waypoint.drone"), 17109297975501630526U);
}

TEST(hunt_is_pinned)
{
    ck_assert_uint_eq(play_hash(&waypoint_game, "hunt", "waypoint.drone"), 12594344517804875772U);
}

TEST(generated_maps_are_pinned)
{
    uint64_t hash = 0;
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        Map map;
        generate_graded(&map, (Grade)grade, 2027);
        hash = hash * 31 + (uint64_t)map.par_tenths;
        for (int y = 0; y < GRID_HEIGHT; y++)
            for (int x = 0; x < GRID_WIDTH; x++)
                hash = hash * 31 + (uint64_t)map.tiles[y][x];
    }
    ck_assert_uint_eq(hash, 12170574501224592626U);
}
