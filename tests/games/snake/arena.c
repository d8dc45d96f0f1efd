#include <string.h>

#include "arena_kit.h"
#include "games/snake/rules/clinch.h"
#include "games/snake/rules/house.h"
#include "games/snake/view/painter.h"
#include "ttyarcade/medal.h"

TEST(a_snake_that_is_cut_off_pays_turns_to_fruit_and_hatches_again)
{
    Match match = arena_empty();
    Melee *melee = arena_melee(&match);
    melee->world.terms.fruits = 1;
    arena_lay(&match, 0, cell_at(15, 12), DIR_DOWN, 6);
    const Snake *victim = arena_lay(&match, 1, cell_at(14, 10), DIR_RIGHT, 12);
    arena_steps(&match, WRECK_STEPS);
    ck_assert_int_eq(melee->contenders[0].score, 100);
    ck_assert(victim->length == 1 && melee->world.holds[cell_at(13, 10)] == HOLDS_FRUIT);
    ck_assert(strstr(play_screen(&match), "+100  You trapped"));
    arena_steps(&match, HATCH_STEPS + START_LENGTH - 1);
    ck_assert_int_eq(victim->length, START_LENGTH);
    ck_assert_int_eq(victim->length + victim->growth, COMEBACK_LENGTH);
    match_free(&match);
}

TEST(a_snake_that_runs_into_old_body_pays_next_to_nothing)
{
    Match match = arena_empty();
    arena_lay(&match, 0, cell_at(15, 11 + CUT_SEGMENTS), DIR_DOWN, 12);
    arena_lay(&match, 1, cell_at(14, 10), DIR_RIGHT, 12);
    arena_steps(&match, WRECK_STEPS);
    ck_assert(match.status.score == 2 * BUMP_POINTS && !arena_melee(&match)->contenders[0].cuts);
    match_free(&match);
}

TEST(the_leader_pays_double_and_so_does_the_finale)
{
    Match match = arena_empty();
    Melee *melee = arena_melee(&match);
    arena_lay(&match, 0, cell_at(15, 12), DIR_DOWN, 6);
    arena_lay(&match, 1, cell_at(14, 10), DIR_RIGHT, 10);
    melee->contenders[1].score = melee->contenders[1].posted = 1;
    while (!melee_is_finale(melee))
        melee->step++;
    arena_steps(&match, WRECK_STEPS);
    ck_assert_int_eq(match.status.score, 4 * 100);
    match_free(&match);
}

/* With an odd gap the heads meet in one cell, and with an even one they would swap. */
TEST_EACH(head_to_head_the_longer_snake_goes_on, 4)
{
    Match match = arena_empty();
    const Snake *first = arena_lay(&match, 0, cell_at(10, 10), DIR_RIGHT, 5 + _i / 2);
    const Snake *second = arena_lay(&match, 1, cell_at(11 + _i % 2, 10), DIR_LEFT, 5);
    arena_steps(&match, 1);
    if (_i / 2)
        ck_assert(first->head == cell_at(11, 10) && second->length == 1 &&
                  match.status.score == BUMP_POINTS);
    else
        ck_assert(first->crash && second->crash && !match.status.score);
    match_free(&match);
}

TEST_EACH(fruit_that_is_bitten_is_multiplied_by_length, MULTIPLIER_MAX)
{
    Match match = arena_empty();
    arena_lay(&match, 0, cell_at(29, 10), DIR_RIGHT, max_int(SEGMENTS_A_MULTIPLE * _i, 1));
    food_put_fruit(&arena_melee(&match)->world, cell_at(30, 10), BOARD_CELLS);
    arena_steps(&match, 1);
    ck_assert_int_eq(match.status.score, 10 * (1 + _i));
    match_free(&match);
}

/* The first snake, of length 14, is a step from closing a ring round the cells from 18,9 to 19,9.
 */
static Match about_to_coil(void)
{
    static const int keys[] = {K_UP, K_UP, K_LEFT, K_LEFT, K_LEFT};
    Match match = arena_empty();
    arena_lay(&match, 0, cell_at(20, 10), DIR_RIGHT, 14);
    for (int i = 0; i < COUNT(keys); i++) {
        play_key(&match, keys[i]);
        arena_steps(&match, 1);
    }
    play_key(&match, K_DOWN);
    return match;
}

TEST_EACH(only_a_coil_that_catches_something_snips_the_snakes_near_it, 2)
{
    Match match = about_to_coil();
    if (_i)
        food_put_fruit(&arena_melee(&match)->world, cell_at(18, 9), BOARD_CELLS);
    const Snake *near = arena_lay(&match, 1, cell_at(24, 12), DIR_RIGHT, 10);
    const Snake *far = arena_lay(&match, 2, cell_at(24, 14), DIR_RIGHT, 10);
    arena_steps(&match, 1);
    ck_assert(near->length == (_i ? 8 : 10) && far->length == 10 && !near->crash);
    ck_assert((arena_melee(&match)->contenders[1].shield > 0) == _i);
    ck_assert_int_eq(match.status.score, _i * 3 * (30 + 50));
    match_free(&match);
}

TEST_EACH(a_snake_is_not_snipped_while_it_is_shielded_nor_by_a_ring_round_scraps, 2)
{
    Match match = about_to_coil();
    food_put_fruit(&arena_melee(&match)->world, cell_at(18, 9), _i ? REMAINS_STEPS : BOARD_CELLS);
    const Snake *near = arena_lay(&match, 1, cell_at(24, 12), DIR_RIGHT, 10);
    arena_melee(&match)->contenders[1].shield = !_i;
    arena_steps(&match, 1);
    ck_assert_int_eq(near->length, 10);
    ck_assert_int_eq(match.status.score, _i ? 0 : 3 * 30);
    match_free(&match);
}

TEST(a_snake_inside_a_coil_is_crushed)
{
    Match match = about_to_coil();
    const Snake *victim = arena_lay(&match, 1, cell_at(18, 9), DIR_RIGHT, 1);
    arena_steps(&match, 1);
    ck_assert_int_eq(victim->crash, CRASH_CRUSHED);
    arena_steps(&match, WRECK_STEPS - 1);
    ck_assert(strstr(play_screen(&match), "+600  You crushed"));
    match_free(&match);
}

TEST_EACH(a_round_is_counted_in_only_if_others_are_seated, 2)
{
    Match match = arena_room(TWIST_NONE);
    match_sit(&match, 0, true);
    match_sit(&match, 1, _i);
    play_key(&match, K_ACT);
    match_run(&match, COUNTDOWN_TICKS);
    ck_assert((arena_melee(&match)->step == 0) == _i);
    arena_steps(&match, 1);
    ck_assert(arena_melee(&match)->step);
    match_free(&match);
}

TEST_EACH(a_dash_covers_six_cells_in_three_steps_for_two_segments_that_can_be_spared, 2)
{
    Match match = arena_empty();
    const Snake *snake = arena_lay(&match, 0, cell_at(10, 10), DIR_RIGHT, 5 + _i);
    play_key(&match, K_ACT);
    arena_steps(&match, 4);
    ck_assert_int_eq(snake->head, cell_at(_i ? 17 : 14, 10));
    ck_assert_int_eq(snake->length, _i ? 4 : 5);
    match_free(&match);
}

TEST(a_person_drops_in_with_a_new_snake_and_the_house_takes_the_seat_back)
{
    Match match = arena_room(TWIST_NONE);
    const Melee *melee = arena_melee(&match);
    match_sit(&match, 0, true);
    play_key(&match, K_ACT);
    arena_steps(&match, 200);
    ck_assert(melee->contenders[3].score > 0 && strstr(play_screen(&match), "Midas"));
    match_sit(&match, 3, true);
    strcpy(match.view.names[3], "gr@ce");
    ck_assert(!melee->contenders[3].score && melee->contenders[3].life == LIFE_HATCHING);
    match.view.seat = 3;
    ck_assert(strstr(play_screen(&match), "grace") && kit_count(&match, '@') == 1);
    match_sit(&match, 3, false);
    arena_steps(&match, 200);
    ck_assert_int_gt(melee->contenders[3].score, 0);
    match_free(&match);
}

TEST(a_newcomer_inherits_no_news_of_the_seat)
{
    Match match = arena_room(TWIST_NONE);
    Melee *melee = arena_melee(&match);
    melee_report(melee, (MeleeReport){.victim = 1, .culprit = 3});
    melee_report(melee, (MeleeReport){.victim = 1, .culprit = 2});
    melee_report(melee, (MeleeReport){.victim = 3, .culprit = 2});
    match_sit(&match, 3, true);
    ck_assert(melee->report_count == 1 && melee->reports[0].victim == 1 &&
              melee->reports[0].culprit == 2);
    match_free(&match);
}

TEST(the_standings_have_meters_of_score)
{
    Match match = arena_room(TWIST_NONE);
    match_sit(&match, 0, true);
    arena_melee(&match)->contenders[0].score = 1000;
    ck_assert(strstr(play_screen(&match), "[############]"));
    arena_melee(&match)->contenders[1].posted = 2000;
    ck_assert(strstr(play_screen(&match), "[######......]"));
    match_free(&match);
}

TEST(a_new_snake_hatches_clear_of_other_bodies)
{
    Match match = arena_empty();
    Melee *melee = arena_melee(&match);
    for (int who = 1; who < 4; who++)
        arena_lay(&match, who, cell_at(28, 5 * who), DIR_RIGHT, 25);
    for (int i = 0; i < 30; i++) {
        melee_seat(melee, 0, true);
        int row = cell_y(melee->world.snakes[0].head);
        EXPECT(abs(row - 5) > 1 && abs(row - 10) > 1 && abs(row - 15) > 1);
    }
    match_free(&match);
}

TEST(a_new_snake_waits_for_one_that_is_passing)
{
    Match match = arena_empty();
    const Snake *snake = arena_lay(&match, 0, cell_at(10, 11), DIR_UP, 1);
    arena_melee(&match)->contenders[0].life = LIFE_HATCHING;
    arena_lay(&match, 1, cell_at(10, 10), DIR_RIGHT, 4);
    arena_steps(&match, 5);
    ck_assert(!snake->crash && snake->head == cell_at(10, 10));
    match_free(&match);
}

TEST(in_a_room_the_head_turns_before_the_move_has_come_back)
{
    Match match = arena_empty();
    arena_lay(&match, 0, cell_at(10, 10), DIR_RIGHT, 4);
    Input key = input_key(K_UP);
    Move move;
    ck_assert(match_interpret(&match, &key, &move));
    ck_assert(strstr(play_screen(&match), "o@"));
    match_free(&match);
}

TEST(a_round_lasts_three_minutes_and_only_the_first_place_wins)
{
    Match match = arena_room(TWIST_NONE);
    match_sit(&match, 0, true);
    play_key(&match, K_ACT);
    match_run(&match, 1000 * TICK_RATE);
    ck_assert_int_eq(match.ticks, 180 * TICK_RATE);
    ck_assert_int_eq(match.status.outcome, OUTCOME_FINISHED);
    for (int seat = 1; seat < SEAT_MAX; seat++) {
        Status status = match_status(&match, seat);
        ck_assert(status.beaten == (status.level > 1));
        ck_assert_int_eq(status.outcome, status.level == 1 ? OUTCOME_WON : OUTCOME_FINISHED);
    }
    match_free(&match);
}

TEST_EACH(a_week_of_challenges_has_every_twist_and_the_bot_scores_in_each, TWISTS)
{
    Challenge today = game_challenge(&snake_game, 20819 + _i);
    for (int earlier = 0; earlier < _i; earlier++)
        ck_assert_str_ne(today.title, game_challenge(&snake_game, 20819 + earlier).title);
    Match match = kit_start(&today.setup);
    match.bot = match.mode->rules->bots;
    while (!match.status.outcome) {
        match_run(&match, 1000);
        EXPECT(kit_count(&match, '@') == 1);
    }
    ck_assert(match.status.outcome != OUTCOME_LOST && match.status.score > 0 &&
              *match.status.result);
    ck_assert(match.ticks >= 120 * TICK_RATE && match.ticks <= 240 * TICK_RATE);
    match_free(&match);
}

TEST_EACH(going_round_in_circles_comes_nowhere, 3)
{
    static const int keys[] = {K_UP, K_RIGHT, K_DOWN, K_LEFT};
    Match match = play_start(&snake_game, "arena", (uint64_t)_i);
    for (int step = 0; !match.status.outcome; step++) {
        play_key(&match, keys[step % 4]);
        arena_steps(&match, 1);
    }
    ck_assert_int_ge(match.status.level, contests[TWIST_NONE].snakes);
    match_free(&match);
}

TEST_EACH(chasing_the_nearest_fruit_does_not_win, 2)
{
    Match match = play_start(&snake_game, "arena", (uint64_t)_i);
    play_key(&match, K_TAB); /* to the normal bots */
    match.bot = bot_named(&match, "greedy");
    match_run(&match, 1000 * TICK_RATE);
    ck_assert_int_ge(match.status.level, 2);
    match_free(&match);
}

TEST(a_step_of_a_trail_scores_by_its_length)
{
    Match match = arena_empty();
    Melee *melee = arena_melee(&match);
    melee->world.terms.creep = 1;
    arena_lay(&match, 0, cell_at(SEGMENTS_A_POINT, 5), DIR_RIGHT, SEGMENTS_A_POINT - 3)->growth = 1;
    arena_steps(&match, 2);
    ck_assert_int_eq(melee->contenders[0].score, 0);
    arena_steps(&match, 2);
    ck_assert_int_eq(melee->contenders[0].score, 2);
    match_free(&match);
}

TEST_EACH(no_challenge_gives_a_medal_for_never_steering, TWISTS)
{
    Challenge today = game_challenge(&snake_game, 20819 + _i);
    Match match = kit_start(&today.setup);
    play_key(&match, K_ACT);
    match_run(&match, 1000 * TICK_RATE);
    ck_assert(!medal_for(match.status.score, challenge_par(&snake_game, 20819 + _i)));
    match_free(&match);
}

TEST(a_coil_and_its_snip_go_in_the_feed_and_the_breakdown_and_the_shock_shows)
{
    Match match = about_to_coil();
    Melee *melee = arena_melee(&match);
    melee->step = 100;
    food_put_fruit(&melee->world, cell_at(18, 9), BOARD_CELLS);
    arena_lay(&match, 1, cell_at(24, 12), DIR_RIGHT, 10);
    arena_steps(&match, 1);
    const int *earned = melee->contenders[0].earned;
    ck_assert(earned[EARNED_COILING] == 90 && earned[EARNED_FIGHTING] == 150);
    Canvas canvas = play_draw(&match);
    ck_assert_int_eq(canvas_at(&canvas, 2 * 18, 9 - SHOCK_REACH).glyph, '*');
    ck_assert_int_ne(canvas_at(&canvas, 2 * 18, 8 - SHOCK_REACH).glyph, '*');
    match.view.width = 160;
    match.view.height = 46;
    ck_assert(strstr(play_screen(&match), "You snipped"));
    melee->step = BOARD_CELLS;
    ck_assert(strstr(play_screen(&match), "Coils"));
    match_free(&match);
}

TEST_EACH(the_parts_of_every_score_add_up_to_it, TWISTS)
{
    Match match = arena_room((ArenaTwist)_i);
    match_sit(&match, 0, true);
    play_key(&match, K_ACT);
    match_run(&match, 1000 * TICK_RATE);
    for (int who = 0; who < SNAKE_MAX; who++) {
        const Contender *contender = &arena_melee(&match)->contenders[who];
        int sum = 0;
        for (int earning = 0; earning < EARNINGS; earning++)
            sum += contender->earned[earning];
        ck_assert_int_eq(sum, contender->score);
    }
    match_free(&match);
}

TEST(a_bot_bears_its_initial_and_a_person_their_name)
{
    Match match = arena_empty();
    strcpy(match.view.names[2], "grace");
    arena_lay(&match, 0, cell_at(10, 10), DIR_RIGHT, 4);
    arena_lay(&match, 1, cell_at(25, 5), DIR_RIGHT, 8);
    arena_melee(&match)->contenders[1].person = false;
    arena_lay(&match, 2, cell_at(25, 15), DIR_RIGHT, 12);
    ck_assert(strstr(play_screen(&match), "^vF>") && strstr(play_screen(&match), "G>"));
    ck_assert(strstr(play_screen(&match), "GRACE+:GRACE"));
    match_free(&match);
}

TEST_EACH(matching_the_bot_is_not_enough_for_gold_against_rivals, TWISTS)
{
    Challenge today = game_challenge(&snake_game, 20819 + _i);
    bool alone = today.setup.options[ARENA_TWIST] == TWIST_HARVEST;
    ck_assert((medal_for(100, today.par_percent) == MEDAL_GOLD) == alone);
}

TEST_EACH(a_name_is_whole_or_left_out, 12)
{
    Match match = arena_empty();
    strcpy(match.view.names[2], "bob");
    arena_lay(&match, 0, cell_at(10, 10), DIR_RIGHT, 4);
    arena_lay(&match, 2, cell_at(5 + _i, 15), DIR_LEFT, 4 + _i);
    const char *at = strstr(play_screen(&match), "<B+");
    ck_assert(at);
    for (at += 2; *at != '\n'; at += *at == 'B' ? 3 : 1)
        EXPECT(*at == 'B' ? !strncmp(at, "BOB", 3) && strchr("+:", at[3]) : *at != 'O');
    match_free(&match);
}

TEST(bots_make_way_for_a_party_and_come_back_after_it)
{
    static const int snakes[] = {4, 4, 4, 4, 5, 6, 7, 8};
    Match match = arena_room(TWIST_NONE);
    const Melee *melee = arena_melee(&match);
    for (int people = 1; people <= COUNT(snakes); people++) {
        match_sit(&match, people % 2 ? people / 2 : SEAT_MAX - people / 2, true);
        play_key(&match, K_ACT);
        arena_steps(&match, 40);
        int present = 0;
        for (int who = 0; who < SNAKE_MAX; who++)
            present += melee->world.snakes[who].length > 0;
        ck_assert(present == snakes[people - 1] && melee_snakes(melee) == present);
    }
    for (int seat = 1; seat < SEAT_MAX; seat++)
        match_sit(&match, seat, false);
    arena_steps(&match, 1);
    for (int who = 0; who < SNAKE_MAX; who++)
        ck_assert((melee->world.snakes[who].length > 0) == melee_is_in(melee, who));
    ck_assert_int_eq(melee_snakes(melee), snakes[0]);
    match_free(&match);
}

TEST(tab_sets_the_bots_and_the_table)
{
    Match match = play_start(&snake_game, "arena", 1);
    ck_assert(strstr(play_screen(&match), "[easy]"));
    play_key(&match, K_TAB);
    ck_assert(strstr(play_screen(&match), "[normal]") && !*match.status.table);
    play_key(&match, K_TAB);
    play_key(&match, K_ACT);
    play_key(&match, K_TAB);
    char *text = play_save(&match);
    Match copy = play_load(&match, text);
    free(text);
    ck_assert_str_eq(copy.status.table, "rival=hard");
    match_free(&copy);
    match_free(&match);
}

TEST(the_bots_of_a_challenge_cannot_be_changed)
{
    Challenge today = game_challenge(&snake_game, 20818);
    Match match = kit_start(&today.setup);
    arena_move(match.state, &(Move){.kind = SNAKE_CHOOSE});
    ck_assert_int_eq(((SnakeArena *)match.state)->rivals, SKILL_NORMAL);
    match_free(&match);
}

/* What the bots earn by coiling in the first minute of a few rounds. */
static int coiled_by_bots(RivalSkill skill)
{
    int points = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Match match = play_start(&snake_game, "arena", seed);
        ((SnakeArena *)match.state)->rivals = skill;
        play_key(&match, K_ACT);
        match_run(&match, 60 * TICK_RATE);
        for (int who = 1; who < SNAKE_MAX; who++)
            points += arena_melee(&match)->contenders[who].earned[EARNED_COILING];
        match_free(&match);
    }
    return points;
}

TEST(easy_bots_coil_only_by_chance)
{
    ck_assert_int_lt(5 * coiled_by_bots(SKILL_EASY), coiled_by_bots(SKILL_NORMAL));
}
