/* The coil, and the creatures that only it can catch. */
#include <stdlib.h>
#include <string.h>

#include "games/snake/rules/boss.h"
#include "games/snake/view/likeness.h"
#include "kit.h"

/* From the first maze's start, this goes round the cell at RINGED and ends facing the body. */
#define LAP "rrrrrrrrrruuuullllddd"
#define RINGED cell_at(14, 9)

static void settle(Match *match)
{
    timeline_settle(&kit_game(match)->timeline);
}

static Match on_the_lawn(int length)
{
    Match match = play_start(&snake_game, "campaign", 1);
    snake_grow(kit_snake(&match, 0), length - START_LENGTH);
    kit_fruit(&match, cell_at(1, 1));
    return match;
}

static void put_guard(Match *match, int cell)
{
    SnakeWorld *world = kit_world(match);
    world->eaten = world->terms.quota;
    world->hedgehogs[world->hedgehog_count++] = cell;
    world->holds[cell] = HOLDS_HEDGEHOG;
    settle(match);
}

TEST_EACH(a_ring_eats_the_fruit_inside_it_for_triple_only_if_it_closes, 2)
{
    Match match = on_the_lawn(_i ? 15 : 14);
    kit_fruit(&match, RINGED);
    kit_follow(&match, LAP);
    ck_assert_int_eq(match.status.score, _i ? 3 * FRUIT_POINTS : 0);
    match_free(&match);
}

TEST(a_ring_that_is_nearly_closed_shows_its_gap)
{
    Match match = on_the_lawn(20);
    kit_fruit(&match, RINGED);
    kit_follow(&match, "rrrrrrrrrruuuullll");
    ck_assert(strstr(play_screen(&match), "::"));
    match_free(&match);
}

TEST(classic_has_no_coil)
{
    Match match = kit_classic();
    snake_grow(kit_snake(&match, 0), 8);
    kit_fruit(&match, kit_snake(&match, 0)->head + cell_at(1, -1));
    kit_follow(&match, "uurrddl");
    ck_assert(!match.status.score && !match.status.outcome);
    match_free(&match);
}

TEST(a_coil_takes_the_key_from_the_hedgehog_and_the_head_glances_outwards)
{
    Match match = on_the_lawn(20);
    put_guard(&match, RINGED);
    kit_follow(&match, "rrrrrrrrrruuuullll");
    ck_assert(!world_exit_is_open(kit_world(&match)) && !strstr(play_screen(&match), "::"));
    kit_follow(&match, "ddd");
    ck_assert(world_exit_is_open(kit_world(&match)) && !kit_world(&match)->hedgehog_count);
    kit_steps(&match, 1);
    ck_assert(!kit_snake(&match, 0)->crash && kit_snake(&match, 0)->heading == DIR_LEFT);
    match_free(&match);
}

TEST(a_hedgehog_that_is_bitten_rolls_away_and_keeps_the_key)
{
    Match match = on_the_lawn(START_LENGTH);
    put_guard(&match, kit_snake(&match, 0)->head + 2);
    kit_follow(&match, "rrr");
    const SnakeWorld *world = kit_world(&match);
    ck_assert(!world->ending && world->hedgehog_count == 1 && !world_exit_is_open(world));
    ck_assert(strstr(play_screen(&match), "Ouch!"));
    match_free(&match);
}

TEST(no_fruit_grows_while_the_hedgehog_has_the_key)
{
    Match match = on_the_lawn(START_LENGTH);
    play_key(&match, K_ACT);
    for (int i = 0; i < maze_at(0)->quota; i++)
        kit_feed(&match);
    ck_assert(kit_world(&match)->hedgehog_count == 1 && !kit_world(&match)->fruit_count);
    match_free(&match);
}

TEST_EACH(hedgehogs_stroll_from_the_second_maze_on, 2)
{
    Setup setup = setup_usual(&snake_game, MODE_CAMPAIGN, 1);
    setup.level = 1 + _i;
    Match match = kit_start(&setup);
    kit_fruit(&match, cell_at(1, 1));
    put_guard(&match, cell_at(22, 10));
    kit_follow(&match, "rrrrrrrrrr");
    ck_assert_int_eq(kit_world(&match)->hedgehogs[0], cell_at(22 + 2 * _i, 10));
    match_free(&match);
}

TEST(a_crash_starts_only_the_lair_again_and_the_boss_keeps_its_wounds)
{
    Match match = kit_lair(BOSS_WALRUS);
    SnakeWorld *world = kit_world(&match);
    world->boss.health--;
    settle(&match);
    kit_follow(&match, "uuuuuuurrrrrrr");
    world->boss.clock = 0; /* so that it stays put */
    settle(&match);
    kit_follow(&match, "rrrrrr");
    ck_assert_int_eq(kit_snake(&match, 0)->crash, CRASH_BOSS);
    match_run(&match, INTERLUDE_TICKS);
    ck_assert(kit_game(&match)->in_lair && kit_game(&match)->lives == LIVES - 1);
    ck_assert(world->boss.health == lairs[BOSS_WALRUS].health - 1 && world->coins == 1);
    match_free(&match);
}

TEST(the_head_glances_off_the_toad_and_off_the_body_in_its_lair)
{
    Match match = kit_lair(BOSS_TOAD);
    kit_follow(&match, "rrrrruldd");
    ck_assert(!kit_snake(&match, 0)->crash);
    match_free(&match);
    match = kit_lair(BOSS_TOAD);
    kit_follow(&match, "uuuuuuurrrrrrrrrrrrr");
    ck_assert(!kit_snake(&match, 0)->crash && kit_snake(&match, 0)->heading != DIR_RIGHT);
    match_free(&match);
}

TEST_EACH(a_portrait_is_a_rectangle_with_eyes_and_its_frames_differ, BOSS_KINDS - 1)
{
    for (int large = 0; large < 2; large++) {
        BossLikeness one = likeness_of((BossKind)(_i + 1), large, 0, MOOD_AWAKE);
        BossLikeness other = likeness_of((BossKind)(_i + 1), large, 1, MOOD_AWAKE);
        int eyes = 0, changes = 0;
        for (int y = 0; y < one.height; y++)
            for (int x = 0; x < one.width; x++) {
                EXPECT(one.cells[y][x].glyph >= ' ' && other.cells[y][x].glyph >= ' ');
                eyes += one.cells[y][x].glyph == 'O';
                changes += one.cells[y][x].glyph != other.cells[y][x].glyph;
            }
        ck_assert(eyes && changes && one.width == other.width);
    }
}

TEST(a_boss_that_lands_on_the_tail_cuts_it_off)
{
    Match match = kit_lair(BOSS_TOAD);
    SnakeWorld *world = kit_world(&match);
    kit_follow(&match, "rrrrrrrrrrrrrrrrrrrr");
    world->boss.target = cell_at(12, 15);
    world->boss.act = 3;
    world->boss.clock = boss_turn(&world->boss).steps;
    kit_steps(&match, 1);
    ck_assert(!world->ending && kit_snake(&match, 0)->tail == cell_at(16, 17));
    match_free(&match);
}

TEST_EACH(a_fight_can_be_saved_in_every_act, BOSS_KINDS - 1)
{
    Match match = kit_lair((BossKind)(_i + 1));
    ck_assert(strstr(play_screen(&match), lairs[_i + 1].maze.tip));
    match.bot = match.mode->rules->bots;
    for (int i = 0; i < 16; i++) {
        kit_steps(&match, 9);
        char *text = play_save(&match);
        Match copy = play_load(&match, text);
        free(text);
        ck_assert(!memcmp(kit_world(&copy)->holds, kit_world(&match)->holds, BOARD_CELLS));
        match_free(&copy);
    }
    match_free(&match);
}

static Match with_bunch(void)
{
    Setup setup = setup_usual(&snake_game, MODE_CAMPAIGN, 1);
    setup.level = 2;
    Match match = kit_start(&setup);
    snake_grow(kit_snake(&match, 0), 20);
    kit_fruit(&match, cell_at(12, 9));
    food_put_fruit(kit_world(&match), cell_at(14, 9), 99);
    food_put_fruit(kit_world(&match), cell_at(13, 10), 99);
    kit_world(&match)->fruits[0].fresh = 99;
    settle(&match);
    return match;
}

TEST_EACH(a_coil_takes_a_whole_bunch_and_a_bite_only_one_fruit, 2)
{
    Match match = with_bunch();
    kit_follow(&match, "r");
    ck_assert(strstr(play_screen(&match), "A bunch!"));
    kit_follow(&match, _i ? "rrrrrrrruuulllldd" : "rrrrrru");
    const SnakeWorld *world = kit_world(&match);
    ck_assert_int_eq(world->eaten, _i ? BUNCH_FRUITS : 1);
    ck_assert_int_eq(match.status.score, _i ? 3 * (10 + 20 + 30) : 10);
    ck_assert(!world->holds[cell_at(12, 9)] && !world->holds[cell_at(14, 9)] && world->fruit_count);
    match_free(&match);
}

TEST_EACH(a_bunch_grows_only_for_a_long_snake_that_needs_so_many, 3)
{
    Match match = with_bunch();
    SnakeWorld *world = kit_world(&match);
    world->snakes[0].growth = BUNCH_LENGTH - START_LENGTH - (_i == 1);
    world->eaten = world->terms.quota - BUNCH_FRUITS + (_i == 2);
    int bunches = 0;
    for (int i = 0; i < 20; i++) {
        CellPatch bunch;
        while (world->fruit_count)
            food_remove_fruit(world, world->fruits);
        food_sow(world);
        if (food_bunch(world, &bunch))
            bunches += board_has_floor(&world->board, bunch, 2) ? 1 : -20;
    }
    ck_assert(_i ? !bunches : bunches > 10);
    match_free(&match);
}

/* As a newcomer would: onto the path at its top left corner, and then the way that it points. */
TEST(the_first_hedgehog_is_caught_by_following_its_path_and_a_slip_is_forgiven)
{
    Match match = on_the_lawn(19);
    put_guard(&match, cell_at(20, 13));
    ck_assert(strstr(play_screen(&match), "> . > . v") && strstr(play_screen(&match), "^ . < . <"));
    kit_follow(&match, "rrrrruldd");
    ck_assert(!kit_snake(&match, 0)->crash);
    match_free(&match);
    match = on_the_lawn(19);
    put_guard(&match, cell_at(20, 13));
    kit_follow(&match, "rrrrrrrrrrrrrrrrddddlllluuuu");
    ck_assert(world_exit_is_open(kit_world(&match)) && !kit_snake(&match, 0)->crash);
    match_free(&match);
}

TEST(a_bunch_keeps_off_the_path_round_it)
{
    Match match = with_bunch();
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "> . > . v") && strstr(screen, ". ()\\/(). ") &&
              strstr(screen, "^   ()  v"));
    match_free(&match);
}

TEST_EACH(the_maze_that_teaches_bunches_grows_one, 20)
{
    Setup setup = setup_usual(&snake_game, MODE_CAMPAIGN, (uint64_t)_i);
    setup.level = 2;
    Match match = kit_start(&setup);
    play_key(&match, K_ACT);
    for (int i = 0; i < maze_at(1)->quota - BUNCH_FRUITS; i++)
        kit_feed(&match);
    CellPatch bunch;
    ck_assert(food_bunch(kit_world(&match), &bunch));
    match_free(&match);
}

TEST_EACH(a_hurt_toad_has_no_path_jumps_sooner_and_follows_the_head, 2)
{
    Match match = kit_lair(BOSS_TOAD);
    SnakeBoss *boss = &kit_world(&match)->boss;
    boss->health -= _i;
    boss->clock = 60;
    settle(&match);
    ck_assert((strstr(play_screen(&match), "> . . .") == NULL) == _i);
    kit_follow(&match, "r");
    ck_assert_int_eq(boss_turn(boss).act, _i ? ACT_CROUCH : ACT_REST);
    int target = boss->target;
    kit_follow(&match, "rrr");
    ck_assert_int_eq(boss->target, target + 3 * _i);
    match_free(&match);
}

TEST(a_lair_shows_no_multiplier_and_its_card_names_the_boss)
{
    Match match = kit_lair(BOSS_TOAD);
    ck_assert(!strchr(match_chrome(&match).line, 'x'));
    match.bot = match.mode->rules->bots;
    while (kit_world(&match)->ending != ENDING_EXIT && !match.status.outcome)
        match_run(&match, 1);
    match_run(&match, INTERLUDE_TICKS / 2);
    ck_assert(strstr(play_screen(&match), "The Toad is beaten!  +150"));
    ck_assert(strstr(play_screen(&match), "The maze before it: "));
    ck_assert_int_eq(kit_count(&match, '@'), 0); /* it has left, and cannot lie on the card */
    match_free(&match);
}

TEST(a_maze_offers_three_fruits_and_a_bitten_bunch_leaves_the_others)
{
    Match match = play_start(&snake_game, "campaign", 1);
    ck_assert_int_eq(kit_world(&match)->fruit_count, 3);
    match_free(&match);
    match = with_bunch();
    food_put_fruit(kit_world(&match), cell_at(1, 1), 99);
    settle(&match);
    kit_follow(&match, "rrrrrrru");
    ck_assert(kit_world(&match)->eaten == 1 && !kit_world(&match)->holds[cell_at(14, 9)]);
    ck_assert_int_eq(kit_world(&match)->holds[cell_at(1, 1)], HOLDS_FRUIT);
    match_free(&match);
}

TEST(the_second_hedgehog_tires_and_gets_a_path_and_a_lost_star_is_not_counted_down)
{
    Setup setup = setup_usual(&snake_game, MODE_CAMPAIGN, 1);
    setup.level = 2;
    Match match = kit_start(&setup);
    SnakeWorld *world = kit_world(&match);
    kit_fruit(&match, cell_at(1, 1));
    world->stalemate = TIRING_STEPS - 2;
    put_guard(&match, cell_at(26, 10));
    kit_follow(&match, "r");
    ck_assert(!strstr(play_screen(&match), "> . >") && strstr(match_chrome(&match).line, "Star"));
    kit_follow(&match, "rrrrrrrrrr");
    ck_assert(strstr(play_screen(&match), "> . >") && world->hedgehogs[0] == cell_at(26, 10));
    world->age = AGE_MAX;
    ck_assert(!strstr(match_chrome(&match).line, "Star"));
    match_free(&match);
}

TEST(there_is_no_fruit_to_grow_on_in_the_lair_of_the_toad)
{
    Match match = kit_lair(BOSS_TOAD);
    kit_follow(&match, "rrr");
    ck_assert(!kit_world(&match)->fruit_count && !kit_world(&match)->ending);
    match_free(&match);
}
