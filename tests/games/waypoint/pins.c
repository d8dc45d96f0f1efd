/* One seed gives one game on every machine. A pin changes only with the rules or the bot. */
#include "support/play.h"
#include "support/test.h"

extern const Game waypoint_game;

TEST(courier_is_pinned)
{
    ck_assert_uint_eq(play_hash(&waypoint_game, "courier", NULL), 13695053924412696439U);
}

TEST(patrol_is_pinned)
{
    ck_assert_uint_eq(play_hash(&waypoint_game, "patrol", "waypoint.drone"), 5344582656447981678U);
}
