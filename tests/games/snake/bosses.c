/* Each boss has its own weak spot. */
#include <stdlib.h>
#include <string.h>

#include "games/snake/rules/boss.h"
#include "games/snake/rules/weakness.h"
#include "kit.h"

/* From a lair's start, this goes round the cells from 9,15 to 12,16. */
#define LAP "rrrrrruuullllldd"

static CellSet set_of(CellPatch patch)
{
    CellSet set = {0};
    for (int i = 0; i < patch.width * patch.height; i++)
        set_add(&set, patch_cell(patch, i));
    return set;
}

/* The boss stays in the turn that it is at, well away from the lap. */
static void lap(Match *match)
{
    for (const char *step = LAP; *step; step++) {
        kit_world(match)->boss.clock = 0;
        timeline_settle(&kit_game(match)->timeline);
        kit_follow(match, (const char[]){*step, 0});
    }
}

TEST_EACH(only_the_first_two_bosses_can_be_squeezed, BOSS_KINDS - 1)
{
    Match match = kit_lair((BossKind)(_i + 1));
    SnakeWorld *world = kit_world(&match);
    CellSet body = set_of(boss_patch(world->boss.cell));
    ck_assert_int_eq(weakness_squeeze(world, &body), world->boss.kind <= BOSS_MOLE);
    ck_assert(!set_count(&world->boss.hole));
    match_free(&match);
}

TEST(the_mole_tunnels_after_the_head_and_a_ring_round_its_mound_hurts_it)
{
    Match match = kit_lair(BOSS_MOLE);
    SnakeBoss *boss = &kit_world(&match)->boss;
    int lay = boss->cell;
    kit_follow(&match, "uuuuuuuuuuuuulll");
    ck_assert(boss_turn(boss).act == ACT_TUNNEL && cell_x(boss->cell) < cell_x(lay));
    ck_assert(strstr(play_screen(&match), "(oo)"));
    CellSet mound = set_of(patch_of(boss_middle(boss->cell))), beside = set_of(patch_of(lay));
    ck_assert(!weakness_squeeze(kit_world(&match), &beside));
    ck_assert(weakness_squeeze(kit_world(&match), &mound));
    match_free(&match);
}

TEST_EACH(each_peg_in_a_ring_wounds_the_spider, 3)
{
    Match match = kit_lair(BOSS_SPIDER);
    SnakeBoss *boss = &kit_world(&match)->boss;
    ck_assert_int_eq(boss->mark_count, boss->health);
    for (int i = 0; i < _i; i++)
        boss->marks[i] = cell_at(10 + i, 15);
    lap(&match);
    ck_assert(boss_wounds(boss) == _i && boss->mark_count == boss->health);
    match_free(&match);
}

TEST_EACH(the_crab_is_shocked_only_by_a_ring_round_both_poles, 2)
{
    Match match = kit_lair(BOSS_CRAB);
    SnakeBoss *boss = &kit_world(&match)->boss;
    ck_assert(strstr(play_screen(&match), "(++"));
    boss->marks[0] = cell_at(9, 15);
    boss->marks[1] = cell_at(_i ? 12 : 14, 15);
    lap(&match);
    ck_assert_int_eq(boss_wounds(boss), _i);
    match_free(&match);
}

TEST_EACH(the_walrus_falls_only_through_ice_that_has_been_let_go, 2)
{
    Match match = kit_lair(BOSS_WALRUS);
    SnakeWorld *world = kit_world(&match);
    lap(&match);
    ck_assert(set_count(&world->boss.hole) == 8 && !boss_wounds(&world->boss));
    world->boss.hole = set_of(patch_of(world->boss.cell));
    for (int left = world->boss.fuse - !_i; left > 0; left--)
        boss_step(world);
    ck_assert_int_eq(boss_wounds(&world->boss), _i);
    ck_assert_int_eq(set_count(&world->boss.hole), !_i);
    match_free(&match);
}

TEST(the_dragons_fire_leaves_an_ember_that_hurts_it_until_it_goes_out)
{
    Match match = kit_lair(BOSS_DRAGON);
    SnakeWorld *world = kit_world(&match);
    for (int i = 0; i < EMBER_STEPS && !world->boss.mark_count; i++)
        boss_step(world);
    CellSet ember = set_of(patch_of(boss_middle(world->boss.target)));
    ck_assert(weakness_is_within(world, &ember) && strstr(play_screen(&match), "*9"));
    while (world->boss.fuse)
        boss_step(world);
    ck_assert(!weakness_is_within(world, &ember));
    match_free(&match);
}

TEST_EACH(a_weak_spot_is_saved, BOSS_KINDS - BOSS_SPIDER)
{
    Match match = kit_lair((BossKind)(BOSS_SPIDER + _i));
    match.bot = match.mode->rules->bots;
    const SnakeBoss *boss = &kit_world(&match)->boss;
    while (!boss->mark_count && !boss->fuse)
        match_run(&match, 1);
    char *text = play_save(&match);
    Match copy = play_load(&match, text);
    free(text);
    const SnakeBoss *loaded = &kit_world(&copy)->boss;
    ck_assert(loaded->mark_count == boss->mark_count && loaded->fuse == boss->fuse);
    ck_assert(loaded->marks[0] == boss->marks[0]);
    ck_assert_int_eq(set_count(&loaded->hole), set_count(&boss->hole));
    match_free(&copy);
    match_free(&match);
}

TEST_EACH(a_boss_that_goes_unhurt_throws_wider_rows_until_it_is_hurt, FURY_MAX + 1)
{
    Match match = kit_lair(BOSS_MOLE);
    SnakeWorld *world = kit_world(&match);
    while (world->fruit_count)
        food_remove_fruit(world, world->fruits);
    world->boss.temper = _i * FURY_STEPS;
    boss_step(world);
    ck_assert_int_eq(world->snare_count, _i ? 2 * _i - 1 : 0);
    ck_assert_int_eq(snake_hazard(world, 0, world->snakes[0].head + 7), _i ? CRASH_SNARE : 0);
    ck_assert((strstr(play_screen(&match), "furious") != NULL) == (_i > 0));
    boss_hurt(world);
    ck_assert_int_eq(boss_fury(&world->boss), 0);
    match_free(&match);
}

static void versioned_fields(void *match, Fields *f)
{
    if (field_format(f))
        match_fields(match, f);
}

TEST(a_toad_that_was_saved_with_three_wounds_to_go_has_two)
{
    Match match = kit_lair(BOSS_TOAD), copy;
    Buffer text = {0};
    Error error;
    ck_assert(fields_write(versioned_fields, &match, &text, &error));
    strstr(text.data, "format = ")[strlen("format = ")] = '4';
    strstr(text.data, "health = 2")[strlen("health = ")] = '3';
    match_init(&copy, &snake_game, MODE_CAMPAIGN);
    ck_assert_msg(fields_read(versioned_fields, &copy, text.data, text.size, &error), "%s",
                  error.text);
    ck_assert_int_eq(kit_world(&copy)->boss.health, 2);
    free(text.data);
    match_free(&copy);
    match_free(&match);
}

TEST(the_toad_never_loses_its_temper)
{
    ck_assert_int_eq(boss_fury(&(SnakeBoss){BOSS_TOAD, .temper = BOSS_CLOCK_MAX}), 0);
}
