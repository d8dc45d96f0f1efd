/* The cards between rounds, what each upgrade does, runs of one colour, and formations. */
#include "helpers.h"

#define HERE ((Bearing){0, 0.3})

/* A trial whose own saucer is still in the trap, so that only what a test hangs is in play. */
static Match armed(UfoUpgrade upgrade, int level)
{
    Match match = start_trials("[round 1]\nquota = 0", 1, 1);
    gallery_of(&match)->armoury.levels[upgrade] = (uint8_t)level;
    play_key(&match, K_ACT);
    find_disc(&match, ROLE_PLAIN)->age = -FLIGHT_MAX;
    trials_of(&match)->shells = POOL_SIZE;
    return match;
}

static Disc *hang_at(Match *match, double across, double up)
{
    return hang(match, (Bearing){across, up}, 50, 9);
}

static void down_one(Match *match, DiscColour colour)
{
    hang(match, HERE, 50, 9)->colour = colour;
    shoot_at(match, HERE, (Lag){0});
}

TEST(a_cleared_round_offers_three_cards_and_nothing_flies_until_one_is_taken)
{
    Match match = play_start(&ufo_game, "trials", 1);
    const Armoury *armoury = &gallery_of(&match)->armoury;
    for (match.bot = bot_named(&match, "ace"); !armoury->offered;)
        match_run(&match, 1);
    match.bot = NULL;
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE);
    ck_assert(match.status.level == 2 && armoury->offered == 3 && !discs_up(&match));
    ck_assert(strstr(play_screen(&match), "click twice"));
    int second = armoury->offers[1];
    ck_assert(second != armoury->offers[0] && second != armoury->offers[2]);
    play_key(&match, K_RIGHT);
    play_key(&match, K_ENTER);
    ck_assert(armoury->levels[second] && ufo_armoury_taken(armoury) == 1 && discs_up(&match));
    match_free(&match);
}

TEST(a_game_that_begins_late_picks_what_the_rounds_before_would_have_given)
{
    Match match = start_round(7, 1);
    ck_assert_int_eq(ufo_armoury_taken(&gallery_of(&match)->armoury), 6);
    match_free(&match);
}

/* A saucer that is so far from the one shot falls only with the upgrade, and only if it is bare. */
static const struct {
    UfoUpgrade upgrade;
    Bearing at;
} bystanders[] = {{UPGRADE_LIGHTNING, {0.18, 0.3}},
                  {UPGRADE_WRECKAGE, {0.02, 0.05}},
                  {UPGRADE_RAIL, {0.03, 0.05}},
                  {UPGRADE_FLAK, {-0.22, 0.3}}};

TEST_EACH(a_weapon_downs_what_is_in_its_way_unless_it_has_armour, 3 * COUNT(bystanders))
{
    int way = _i % 3;
    Match match = armed(bystanders[_i / 3].upgrade, way > 0);
    Disc *near = hang(&match, bystanders[_i / 3].at, 50, 9);
    const Disc *far = hang_at(&match, 0.55, 0.1);
    near->armour = way == 2;
    down_one(&match, DISC_GREEN);
    match_run(&match, EFFECT_TICKS);
    ck_assert(near->in_use == (way != 1) && far->in_use);
    match_free(&match);
}

TEST_EACH(lightning_jumps_once_for_each_level, UPGRADE_LEVELS)
{
    Match match = armed(UPGRADE_LIGHTNING, _i + 1);
    for (int i = 1; i <= 3; i++)
        hang_at(&match, 0.18 * i, 0.3);
    down_one(&match, DISC_GREEN);
    ck_assert_int_eq(ufo_tally_hit(&trials_of(&match)->tally), 2 + _i);
    match_free(&match);
}

TEST(a_nova_clears_a_crowded_sky_once_it_is_charged)
{
    Match match = armed(UPGRADE_NOVA, 1);
    for (int i = -1; i <= 1; i++)
        hang_at(&match, 0.5 * i, 0.1)->armour = 1;
    for (int kills = 0; kills < NOVA_KILLS; kills++) {
        ck_assert_int_eq(discs_up(&match), 4);
        down_one(&match, DISC_GREEN);
    }
    ck_assert_int_eq(discs_up(&match), 1);
    match_free(&match);
}

TEST(the_novas_charge_shows_whatever_the_top_row_says)
{
    Match match = armed(UPGRADE_NOVA, 1);
    down_one(&match, DISC_GREEN);
    ck_assert(strstr(play_screen(&match), "Nova  1/20"));
    for (int kills = 1; kills < NOVA_KILLS; kills++)
        down_one(&match, DISC_GREEN);
    hang(&match, HERE, 50, 9)->role = ROLE_MOTHERSHIP;
    ck_assert(strstr(play_screen(&match), "Nova ready"));
    match_free(&match);
}

TEST_EACH(the_wingman_and_the_dog_each_stop_only_so_many, 2)
{
    Match match = armed(_i ? UPGRADE_DOG : UPGRADE_DRONE, 1);
    for (int i = 0; i <= (_i ? DOG_BITES : 1); i++) {
        Disc *threat = hang(&match, HERE, 50, 9);
        threat->role = _i ? ROLE_ABDUCTOR : ROLE_RAIDER;
        threat->goal = threat->origin;
        threat->cargo = i;
        threat->life = threat->age + TICK_RATE;
    }
    match_run(&match, 2 * TICK_RATE);
    ck_assert_int_eq(ufo_round_herd(trials_of(&match)), HERD_SIZE - _i);
    ck_assert_int_eq(trials_of(&match)->shield, SHIELD_START - !_i);
    match_free(&match);
}

TEST(a_prism_downs_the_rest_of_a_colour_at_the_third_in_a_row)
{
    Match match = armed(UPGRADE_PRISM, 1);
    Disc *red = hang_at(&match, 0.5, 0.1), *green = hang_at(&match, -0.5, 0.1);
    red->colour = DISC_RED;
    for (int run = 0; run < PRISM_RUN; run++) {
        ck_assert(red->in_use);
        down_one(&match, DISC_RED);
    }
    ck_assert(!red->in_use && green->in_use);
    match_free(&match);
}

TEST_EACH(twin_barrels_shoot_wider_and_break_armour, 2)
{
    Match match = armed(UPGRADE_TWIN, _i);
    Disc *disc = hang(&match, HERE, 50, 9);
    disc->armour = 1;
    double edge = ufo_disc_silhouette(disc, disc->age).radius;
    shoot_at(&match, (Bearing){edge + 1.5 * NOTCH, HERE.up}, (Lag){0});
    ck_assert_int_eq(disc->in_use, !_i);
    match_free(&match);
}

TEST(in_a_time_warp_the_sky_goes_at_half_speed_and_a_late_shot_still_hits_what_showed)
{
    const int lag = 40;
    Match match = armed(UPGRADE_SLOW, 1);
    Disc *disc = hang_at(&match, -1.2, 0.1);
    disc->velocity.x = 30;
    down_one(&match, DISC_GREEN);
    Bearing seen = middle_of(disc);
    match_run(&match, lag);
    ck_assert_int_eq(disc->age, LAG_MAX + lag / 2);
    shoot_at(&match, seen, (Lag){lag, 0});
    ck_assert(!disc->in_use);
    match_free(&match);
}

TEST(a_dome_gives_a_shield_for_a_long_streak)
{
    Match match = armed(UPGRADE_REPAIR, 1);
    for (int hits = 0; hits < REPAIR_STREAK; hits++) {
        ck_assert_int_eq(trials_of(&match)->shield, SHIELD_START);
        down_one(&match, DISC_GREEN);
    }
    ck_assert_int_eq(trials_of(&match)->shield, SHIELD_START + 1);
    match_free(&match);
}

TEST_EACH(high_stakes_adds_half_to_the_points_and_takes_the_spare_shell, 2)
{
    Match match = start_trials("[points]\ngreen = 10\nsize = 0\nspeed = 0\n[round 1]", 1, 1);
    gallery_of(&match)->armoury.levels[UPGRADE_GAMBLE] = (uint8_t)_i;
    play_key(&match, K_ACT);
    ck_assert_int_eq(trials_of(&match)->shells, 2 - _i);
    shoot(&match, ROLE_PLAIN);
    ck_assert_int_eq(match.status.score, 10 + 5 * _i);
    match_free(&match);
}

TEST_EACH(the_same_four_saucers_score_more_when_taken_by_colour, 2)
{
    Match match = armed(UPGRADE_NOVA, 0);
    for (int i = 0; i < 4; i++)
        down_one(&match, (_i ? i / 2 : i % 2) ? DISC_RED : DISC_GREEN);
    const int *prices = trials_of(&match)->book.prices;
    ck_assert_int_eq(match.status.score, 4 * prices[PRICE_BULLSEYE] + _i * 2 * prices[PRICE_RUN]);
    match_free(&match);
}

TEST(a_round_announces_five_different_formations_and_pays_for_a_sweep)
{
    Match match = play_start(&ufo_game, "trials", 1);
    const Trials *trials = trials_of(&match);
    int announced = 0;
    bool swept = false;
    for (match.bot = bot_named(&match, "ace"); !trials->tally.over; match_run(&match, 1)) {
        swept |= ufo_effects_recent(&trials->gallery.sky.effects, EFFECT_SWEEP, 0, 2);
        if (trials->formation && !(announced >> trials->formation & 1))
            announced |= (strstr(play_screen(&match), "*** ") != NULL) << trials->formation;
    }
    int count = 0;
    for (int i = 0; i < FORMATION_COUNT; i++)
        count += announced >> i & 1;
    ck_assert(swept && count == 5 && announced == trials->tally.flown);
    match_free(&match);
}

TEST(a_golden_saucer_may_escape_for_nothing)
{
    Match match = armed(UPGRADE_NOVA, 0);
    Disc *prize = hang(&match, HERE, 50, 9);
    prize->role = ROLE_PRIZE;
    prize->life = prize->age + 1;
    match_run(&match, TICK_RATE);
    ck_assert(!prize->in_use && !ufo_tally_lost(&trials_of(&match)->tally));
    match_free(&match);
}
