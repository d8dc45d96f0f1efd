/* A person's crash in the arena can be seen coming, and is explained. */
#include <string.h>

#include "arena_kit.h"
#include "games/snake/rules/house.h"

TEST_EACH(a_fair_bot_leaves_even_a_fruit_that_is_under_a_persons_nose, 2)
{
    Match match = arena_empty();
    Melee *melee = arena_melee(&match);
    arena_lay(&match, 0, cell_at(10, 10), DIR_RIGHT, 5);
    arena_lay(&match, 1, cell_at(12, 9), DIR_DOWN, 5);
    melee->contenders[1].person = false;
    food_put_fruit(&melee->world, cell_at(12, 10), BOARD_CELLS);
    Flood flood;
    world_flood(&melee->world, &flood, 1);
    SnakeDriver driver = {&house_bots[0], 1, &melee->world.rng, .fair = _i};
    ck_assert((house_steer(melee, &driver, &flood).direction == DIR_DOWN) == !_i);
    match_free(&match);
}

TEST(a_crash_says_what_it_was)
{
    Match match = arena_empty();
    arena_lay(&match, 0, cell_at(30, 10), DIR_RIGHT, 5);
    arena_steps(&match, WRECK_STEPS);
    ck_assert(strstr(play_screen(&match), "You hit the wall"));
    match_free(&match);
}

TEST(every_bot_gets_its_turn_as_one_of_three_rivals)
{
    bool met[SNAKE_MAX] = {false};
    for (uint64_t seed = 0; seed < 20; seed++) {
        Match match = play_start(&snake_game, "arena", seed);
        EXPECT(melee_snakes(arena_melee(&match)) == 4);
        for (int who = 0; who < SNAKE_MAX; who++)
            met[who] |= melee_is_in(arena_melee(&match), who);
        match_free(&match);
    }
    ck_assert(!memchr(met, false, sizeof met));
}

TEST(a_round_saved_with_eight_snakes_keeps_them)
{
    Match match = play_fixture(&snake_game, "arena", 3);
    ck_assert_int_eq(melee_snakes(arena_melee(&match)), SNAKE_MAX);
    match_free(&match);
}

TEST_EACH(only_an_easy_bots_multiplier_stops_short, 2)
{
    Match match = play_start(&snake_game, "arena", 1);
    if (_i)
        play_key(&match, K_TAB);
    play_key(&match, K_ACT);
    Melee *melee = arena_melee(&match);
    melee->world.snakes[0].length = melee->world.snakes[1].length = 40;
    ck_assert_int_eq(melee_multiplier(melee, 0), MULTIPLIER_MAX);
    ck_assert_int_eq(melee_multiplier(melee, 1), _i ? MULTIPLIER_MAX : LENIENT_MULTIPLIER);
    match_free(&match);
}
