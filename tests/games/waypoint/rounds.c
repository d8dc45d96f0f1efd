/* The hunt's rounds: their pars, and the mark to hide on. */
#include <string.h>

#include "games/waypoint/rules/hunt.h"
#include "kit.h"

static Hunt *hunt;

static void begin_at(int round)
{
    kit_begin_from((Setup){.mode = 1, .level = round}, NULL);
    hunt = match.state;
}

static bool shows(const char *words)
{
    return strstr(play_screen(&match), words);
}

/* Initials of arrows, and dots for waits, so many ticks apart. */
static void press(const char *keys, int ticks)
{
    static const char names[] = "RDLU.";
    static const int codes[] = {K_RIGHT, K_DOWN, K_LEFT, K_UP, K_ACT};
    for (; *keys; keys++) {
        play_key(&match, codes[strchr(names, *keys) - names]);
        match_run(&match, ticks);
    }
}

TEST_EACH(the_first_dodge_blows_two_kegs_and_three_darts, 2)
{
    begin_at(1);
    ck_assert(shows("hide") && shows("Kegs to blow 5"));
    press(_i ? "U" : "D", HUNT_BEAT + 1);
    ck_assert(shows("Hidden!"));
    press(".", HUNT_BEAT + 1);
    ck_assert(hunt->lives == HUNT_LIVES && shows("3 at once!") && shows("Kegs to blow 3"));
    ck_assert_int_lt(hunt_cover_key(hunt), 0);
}

TEST_EACH(every_round_can_be_cleared_in_par_however_fast_the_keys_come, 2 * STAGE_COUNT)
{
    static const char *const ways[STAGE_COUNT] = {
        "UURRL",     "D..RRDD",   "UDDRDRRUD",   "U.LURRR",     "RLUURDDR",      "RDRLUURR",
        "DDRDRRUUR", "RRDLRRURU", "UUURDDDDDRR", "UUU.DRRDU.U", "UU.LDDRRDRRRR", "UU.DRR.DDDRRR"};
    begin_at(_i / 2 + 1);
    press(ways[_i / 2], _i % 2 ? 3 : TICK_RATE + TICK_RATE / 2);
    hunt_play_out(hunt);
    ck_assert(hunt->phase == HUNT_CLEARED && hunt->lives >= HUNT_LIVES);
    ck_assert_int_eq(hunt->moves, (int)strlen(ways[_i / 2]));
    ck_assert_int_eq(hunt_par_points(hunt),
                     PAR_POINTS + MOVE_POINTS * (hunt_stage(hunt)->par - hunt->moves));
    ck_assert_int_ge(hunt_par_points(hunt), PAR_POINTS);
    ck_assert_int_le(hunt_stage(hunt)->par, hunt->moves + 2);
}

TEST_EACH(every_round_opens_with_all_in_the_open_and_its_tip_whole, STAGE_COUNT)
{
    const JourneyStage *stage = &journey[_i];
    ck_assert_int_le((int)strlen(stage->map.tip), FIELD_WIDTH);
    for (const Spot *keg = stage->kegs; keg->x; keg++) {
        ck_assert_msg(hunt_has_room(&stage->map, *keg), "%d,%d", keg->x, keg->y);
        for (const Spot *post = stage->posts; post->x; post++)
            ck_assert(spot_distance(*post, *keg) >= HUNT_STRIDE &&
                      !map_blocks(&stage->map, *post, 0));
    }
}

TEST_EACH(waiting_alone_blows_no_keg, STAGE_COUNT)
{
    begin_at(_i + 1);
    int kegs = hunt->kegs.count;
    while (hunt_survives(hunt, &hunt_keys[HUNT_ARROWS]))
        ck_assert_int_eq(hunt->kegs.count, kegs);
    ck_assert_int_eq(hunt->kegs.count, kegs);
}

TEST_EACH(making_for_the_nearest_keg_misses_par, STAGE_COUNT)
{
    begin_at(_i + 1);
    for (match.bot = match.mode->rules->bots; strcmp(match.bot->name, "cadet") != 0;)
        match.bot++;
    while (hunt_is_steerable(hunt) && hunt->moves <= hunt_stage(hunt)->par)
        match_run(&match, 1);
    ck_assert(hunt->phase != HUNT_CLEARED || hunt->moves > hunt_stage(hunt)->par);
}

TEST(after_the_first_keg_only_a_player_well_over_par_is_shown_where_to_hide)
{
    int shown = 0;
    for (int round = 2; round <= STAGE_COUNT; round++) {
        begin_at(round);
        press(".", TICK_RATE);
        ck_assert_int_lt(hunt_cover_key(hunt), 0);
        hunt->moves = 2 * hunt_stage(hunt)->par;
        int key = hunt_cover_key(hunt);
        shown += key >= 0;
        ck_assert(key < 0 || hunt_survives(hunt, &hunt_keys[key]));
    }
    ck_assert_int_gt(shown, 0);
}

TEST_EACH(a_click_on_any_part_of_the_mark_hides_the_drone, 18)
{
    begin_at(1);
    Input click = input_click(2 * HUNT_ORIGIN.x - 1 + _i % 6, HUNT_ORIGIN.y + HUNT_STRIDE + _i / 6);
    play_input(&match, &click);
    match_run(&match, TICK_RATE);
    ck_assert(shows("Hidden!") && spot_equal(hunt->waypoint, hunt_stride(HUNT_ORIGIN, 0, 1)));
}
