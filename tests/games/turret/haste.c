/* Early calls and defeats: what is won, what is taken back, and what the screen offers. */
#include <stdlib.h>
#include <string.h>

#include "games/turret/view/advice.h"
#include "games/turret/view/plots.h"
#include "skirmish.h"
#include "support/test.h"
#include "written.h"

/* Calls every wave as soon as it may, until the base falls. */
static void call_until_fallen(Match *match)
{
    const Defend *defend = match->state;
    while (defend->hull) {
        match_move(match, &(Move){.kind = ORDER_CALL});
        match_run(match, 1);
    }
}

TEST(calling_every_wave_and_falling_scores_only_the_kills)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    defend->tower_count = 0;
    call_until_fallen(&match);
    ck_assert_int_gt(defend->wave, 1);
    ck_assert_int_eq(status_best(&match.status), 0);
    play_key(&match, 'r');
    ck_assert_int_eq(status_best(&match.status), 0);
    match_free(&match);
}

TEST_EACH(an_early_calls_points_come_when_the_sky_is_clear, 2)
{
    raid_with(WEAPON_GATLING, -1);
    game.challenge = _i ? 20819 : 0;
    add(BREED_TANK, 1, 100);
    give(ORDER_CALL, 0, 0);
    ck_assert_int_eq(game.crews->score, 0);
    for (int wave = 1; wave <= 2; wave++) {
        game.raider_count = 0;
        game.clock = 60 * TICK_RATE;
        run(1);
        ck_assert_int_eq(game.crews->score,
                         5 * 200 + wave * CLEAN_POINTS + _i * (wave + 1) * SORTIE_POINTS);
        give(ORDER_CALL, 0, 0);
    }
}

TEST(no_run_of_defeats_gains_a_wave_or_more_scrap_even_through_a_save)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    int scrap = defend->crews->scrap + course_retry_scrap(defend);
    for (int defeat = 0; defeat < 3; defeat++) {
        call_until_fallen(&match);
        ck_assert_int_gt(defend->wave, 1);
        char *text = play_save(&match);
        Match loaded = play_load(&match, text);
        free(text);
        match_free(&match);
        match = loaded;
        defend = match.state;
        ck_assert(strstr(play_screen(&match), "tries wave 1 again"));
        play_key(&match, 'r');
        ck_assert(defend->phase == DEFEND_LULL && !defend->wave && !defend->crews->drops);
        ck_assert_int_eq(defend->crews->scrap, scrap);
        ck_assert_int_le(defend->progress.marks[0], 1);
    }
    match_free(&match);
}

TEST(the_points_at_stake_are_shown_and_saved)
{
    Match match = start_as_written();
    const Defend *defend = match.state;
    while (defend->wave < 2) {
        match_move(&match, &(Move){.kind = ORDER_CALL});
        match_run(&match, 1);
    }
    char *text = play_save(&match);
    Match loaded = play_load(&match, text);
    ck_assert(strstr(play_screen(&loaded), "Clear the sky to win"));
    ck_assert_int_eq(((const Defend *)loaded.state)->owed, defend->owed);
    free(text);
    match_free(&loaded);
    match_free(&match);
}

TEST(a_retry_goes_to_the_gun_whose_tilt_would_hold)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 0, 2);
    Tower *gun = &defend->towers[defend->tower_count++];
    TiltTip tip = {0};
    for (int plot = 0; plot < PLOT_COUNT && !tip.saves; plot++)
        if (plot_takes_gun(&defend->land.plots[plot]) && plot != defend->towers->plot) {
            *gun = tower_on(&defend->land, plot, WEAPON_GATLING);
            gun->tier = TIER_MAX;
            tip = tip_find(defend, 0);
        }
    ck_assert(tip.saves);
    defend->hull = rehearse_tilt(defend, tip.plot, tip.jack).harm + 1;
    match_move(&match, &(Move){.kind = ORDER_CALL});
    while (defend->phase == DEFEND_RAID)
        match_run(&match, 1);
    ck_assert(strstr(play_screen(&match), "tilt the marked gun"));
    play_key(&match, 'r');
    ck_assert(strstr(play_screen(&match), "Tilt this gun"));
    ck_assert_int_eq(((const Desk *)match.view.ui)->cursor, tip.plot);
    match_free(&match);
}

TEST(a_raid_names_the_cards_and_offers_overdrive_only_when_it_would_work)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 0, TAUGHT_WAVES);
    defend->towers[defend->tower_count++] =
        tower_on(&defend->land, plots_best(defend, WEAPON_GATLING, 0), WEAPON_GATLING);
    defend->crews->cards = 1 << CARD_MINES;
    defend->hull = AMPLE_HULL;
    match_move(&match, &(Move){.kind = ORDER_CALL});
    int offers = 0;
    bool named = false;
    while (defend->phase == DEFEND_RAID) {
        bool ready = strstr(play_screen(&match), "overdrive: ready");
        ck_assert(ready == !order_refusal(defend, 0, &(Move){.kind = ORDER_OVERDRIVE}));
        offers += ready;
        named |= strstr(play_screen(&match), "Your cards: Mines") != NULL;
        match_run(&match, TICK_RATE);
    }
    ck_assert(offers);
    ck_assert(named);
    match_free(&match);
}
