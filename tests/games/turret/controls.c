/* Keys, clicks and the picture of `defend`. */
#include <string.h>

#include "games/turret/rules/course.h"
#include "games/turret/rules/orders.h"
#include "games/turret/rules/raid.h"
#include "games/turret/view/chart.h"
#include "games/turret/view/desk.h"
#include "games/turret/view/emplacement.h"
#include "games/turret/view/plots.h"
#include "support/play.h"
#include "support/test.h"
#include "written.h"

static const int sizes[][2] = {{80, 22}, {117, 31}, {160, 46}, {320, 98}};

static Match start_at_size(int size)
{
    Match match = start_as_written();
    match.view.width = sizes[size][0];
    match.view.height = sizes[size][1];
    return match;
}

static void press(Match *match, const char *keys)
{
    for (; *keys; keys++)
        play_key(match, *keys);
}

static ChartCell find(Match *match, const char *text, int from_row)
{
    int stride = match->view.width + 1;
    const char *screen = play_screen(match), *found = strstr(screen + from_row * stride, text);
    ck_assert_msg(found, "no '%s' in\n%s", text, screen);
    return (ChartCell){(int)(found - screen) % stride, (int)(found - screen) / stride};
}

static void click(Match *match, ChartCell cell, int lag)
{
    Input input = input_click(cell.x, cell.y);
    input.lag = lag;
    play_input(match, &input);
}

TEST(the_keyboard_builds_upgrades_tilts_and_sells)
{
    Match match = start_at_size(0);
    Defend *defend = match.state;
    defend->crews->scrap = 70;
    press(&match, "33");
    find(&match, "Not enough scrap.", 0);
    defend->crews->scrap = 500;
    press(&match, "2");
    find(&match, ">2 {o} Flak", 0);
    ck_assert_int_eq(defend->tower_count, 1);
    play_key(&match, K_ENTER);
    press(&match, "22");
    const Tower *tower = &defend->towers[1];
    Input east = {.kind = INPUT_KEY, .key = K_RIGHT, .shift = true};
    play_input(&match, &east);
    ck_assert(tower_knack(tower) == KNACK_MORTAR && tower->jack == JACK_EAST);
    press(&match, "xgx");
    ck_assert_int_eq(defend->tower_count, 2);
    press(&match, "gxx");
    ck_assert(defend->tower_count == 1 && defend->crews->scrap == 500);
    match_free(&match);
}

TEST_EACH(the_arrows_reach_every_plot_and_stop_on_no_other, SITE_COUNT)
{
    Match match = start_at_size(0);
    const Defend *defend = match.state;
    const Desk *desk = match.view.ui;
    course_arrive(match.state, _i, 0);
    Rng rng = rng_seeded(1);
    bool visited[PLOT_COUNT] = {0};
    for (int i = 0; i < 5000; i++) {
        play_key(&match, rng_int(&rng, K_UP, K_RIGHT));
        visited[desk->cursor] = true;
    }
    for (int plot = 0; plot < PLOT_COUNT; plot++)
        ck_assert_msg(visited[plot] == plot_takes_gun(&defend->land.plots[plot]), "plot %d", plot);
    match_free(&match);
}

TEST_EACH(no_gun_can_hide_the_one_behind_it, SITE_COUNT)
{
    Match match = start_at_size(0);
    course_arrive(match.state, _i, 0);
    const Land *land = &((Defend *)match.state)->land;
    Chart chart = chart_of(&match.view, land);
    for (const Plot *back = land->plots; back < land->plots + PLOT_COUNT - PLOT_COLUMNS; back++)
        if (plot_takes_gun(back) && plot_takes_gun(back + PLOT_COLUMNS))
            ck_assert_int_ge(chart_ground(&chart, back[PLOT_COLUMNS].place).y,
                             chart_ground(&chart, back->place).y + 2);
    match_free(&match);
}

TEST(every_wave_is_named_whole_in_the_smallest_window)
{
    Match match = start_at_size(0);
    for (int number = 0; number < SITE_COUNT * WAVE_COUNT; number++) {
        course_arrive(match.state, number / WAVE_COUNT, number % WAVE_COUNT);
        const Wave *wave = defend_next_wave(match.state);
        for (int i = 0; i < wave_flights(wave); i++) {
            const char *name = site_breed_name(defend_site(match.state), wave->flights[i].breed);
            ChartCell at = find(&match, name, 0);
            ck_assert(at.y == 0 && at.x >= 2);
        }
    }
    match_free(&match);
}

TEST(reach_is_shown_before_buying)
{
    Match match = start_at_size(0);
    find(&match, "= = =", 1);
    find(&match, "trucks in reach", 0);
    press(&match, "2");
    find(&match, "trucks too low", 0);
    ck_assert(!strstr(play_screen(&match), "= ="));
    ((Desk *)match.view.ui)->cursor = PLOT(10, 0);
    find(&match, "trucks too far", 0);
    course_arrive(match.state, 0, 3);
    play_screen(&match); /* the new route draws the cursor */
    press(&match, "1");
    find(&match, "tanks barely hurt", 0);
    match_free(&match);
}

TEST_EACH(a_click_builds_where_it_looks, COUNT(sizes))
{
    Match match = start_at_size(_i);
    Defend *defend = match.state;
    Chart chart = chart_of(&match.view, &defend->land);
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (!plot_takes_gun(&defend->land.plots[plot]) || plot == defend->towers->plot)
            continue;
        ChartCell cell = chart_ground(&chart, defend->land.plots[plot].place);
        cell.y += chart.top - (emplacement_plot_at(&chart, defend, cell) >= 0); /* over a roof */
        click(&match, cell, 0);
        click(&match, cell, 0);
        ck_assert_msg(defend->tower_count == 2 && defend->towers[1].plot == plot, "plot %d", plot);
        click(&match, find(&match, "x Sell", 0), 0);
        click(&match, find(&match, "x Sell", 0), 0);
        ck_assert_int_eq(defend->tower_count, 1);
    }
    match_free(&match);
}

TEST_EACH(a_click_on_any_row_of_a_gun_chooses_it, COUNT(sizes))
{
    Match match = start_at_size(_i);
    const Defend *defend = match.state;
    Chart chart = chart_of(&match.view, &defend->land);
    ChartCell foot = chart_ground(&chart, defend->land.plots[defend->towers->plot].place);
    Desk *desk = match.view.ui;
    play_screen(&match);
    for (int up = -chart.large; up <= 2 + chart.large; up++) {
        desk->cursor = 0;
        click(&match, (ChartCell){foot.x + 1, chart.top + foot.y - up}, 0);
        ck_assert_int_eq(desk->cursor, defend->towers->plot);
    }
    match_free(&match);
}

/* In a second and a half, a truck has left the place where it was seen. */
TEST_EACH(a_late_click_locks_the_raider_that_the_player_saw, COUNT(sizes))
{
    Match match = start_at_size(_i);
    const Defend *defend = match.state;
    int lag = 3 * TICK_RATE / 2;
    play_key(&match, K_ACT);
    match_run(&match, 2 * TICK_RATE + 10);
    Chart chart = chart_of(&match.view, &defend->land);
    Vec3 place = defend->raiders->place;
    ChartCell seen = chart_ground(&chart, vec3(place.x, place.y - ALTITUDE_LOW, place.z));
    seen.y += chart.top;
    match_run(&match, lag);
    click(&match, seen, lag);
    ck_assert_int_eq(defend->crews->lock, 1);
    play_key(&match, K_ERASE);
    click(&match, seen, 0);
    ck_assert_int_ne(defend->crews->lock, 1);
    match_free(&match);
}

TEST(tab_takes_one_raider_of_each_breed_and_those_that_want_a_lock_first)
{
    Match match = start_at_size(0);
    Defend *defend = match.state;
    course_arrive(defend, 0, 7);
    play_key(&match, K_ACT);
    match_run(&match, 9 * TICK_RATE);
    static const BreedId order[] = {BREED_BARON, BREED_SAUCER, BREED_TANK, BREED_TRUCK,
                                    BREED_BARON};
    for (int i = 0; i < COUNT(order); i++) {
        play_key(&match, K_TAB);
        ck_assert_int_eq(defend->raiders[defend_raider(defend, defend->crews->lock)].breed,
                         order[i]);
    }
    match_free(&match);
}

TEST(advice_stops_after_three_waves_but_a_new_raider_is_introduced)
{
    Match match = start_at_size(0);
    find(&match, "Guard the fort!", 0);
    course_arrive(match.state, 0, 1);
    find(&match, "gun back, to aim higher", 0);
    course_arrive(match.state, 0, 2);
    find(&match, "Bombers fly high", 0);
    find(&match, "new route in wave 4", 1);
    course_arrive(match.state, 0, 4);
    ((Defend *)match.state)->hull = AMPLE_HULL;
    find(&match, "wasp: they swarm", 0);
    find(&match, "14 wasps", 0);
    course_arrive(match.state, 0, 7);
    ck_assert(!strstr(play_screen(&match) + 19 * 81, "tank:"));
    match_free(&match);
}

TEST(after_the_first_wave_one_tilt_stops_the_bombers)
{
    Match match = start_at_size(0);
    const Defend *defend = match.state;
    play_key(&match, K_ENTER);
    play_key(&match, K_ACT);
    while (defend->phase == DEFEND_RAID)
        match_run(&match, 1);
    play_key(&match, K_ENTER); /* takes a card */
    find(&match, "tilt saves 8", 0);
    press(&match, "t");
    ck_assert_int_eq(defend->tower_count, 2);
    find(&match, "Forecast        easy", 0);
    match_free(&match);
}

TEST(overdrive_takes_the_guns_that_are_firing_and_leaves_them_hot)
{
    Match match = start_at_size(0);
    const Defend *defend = match.state;
    play_key(&match, K_ENTER);
    play_key(&match, K_ACT);
    press(&match, "o");
    find(&match, "a gun that is firing", 0);
    while (!defend->towers[1].target)
        match_run(&match, 1);
    press(&match, "o");
    ck_assert(defend->towers[1].overdrive && !defend->towers[0].overdrive);
    match_run(&match, OVERDRIVE_TICKS);
    find(&match, "Guns hot for 8 s", 0);
    find(&match, "hot", 5);
    match_free(&match);
}

TEST_EACH(a_site_opens_on_a_useful_plot_and_no_click_rests_behind_a_crest, SITE_COUNT)
{
    Match match = start_at_size(0);
    const Defend *defend = match.state;
    const Desk *desk = match.view.ui;
    course_arrive(match.state, _i, 0);
    static const char *const verdicts[] = {"trucks in reach", "bombers in reach", "boats in reach"};
    find(&match, verdicts[_i], 0);
    Chart chart = chart_of(&match.view, &defend->land);
    for (int cell = 0; cell < chart.width * chart.height; cell += 3) {
        click(&match, (ChartCell){cell % chart.width, chart.top + cell / chart.width}, 0);
        ck_assert_int_ne(defend->land.plots[desk->cursor].ground, GROUND_CLIFF);
    }
    match_free(&match);
}

TEST(a_gun_that_reaches_a_few_steps_of_road_is_said_to_do_so_barely)
{
    Match match = start_at_size(0);
    course_arrive(match.state, 1, 0);
    play_draw(&match); /* which puts the cursor on the best plot */
    ((Desk *)match.view.ui)->cursor = PLOT(6, 4);
    press(&match, "1");
    find(&match, "trucks hard to hit", 0);
    match_free(&match);
}

TEST(the_forecast_shows_harm_until_a_gun_that_stops_it_is_bought)
{
    Match match = start_at_size(0);
    course_arrive(match.state, 0, 1);
    match_refresh(&match);
    ck_assert(strstr(play_screen(&match), " hull "));
    ((Desk *)match.view.ui)->cursor = plots_best(match.state, WEAPON_FLAK, 0);
    press(&match, "2");
    ck_assert(strstr(play_screen(&match), " hull "));
    press(&match, "2");
    ck_assert(!strstr(play_screen(&match), " hull "));
    find(&match, "4 bombers  4 trucks", 0);
    find(&match, "<o(_)o>", 1);
    match_free(&match);
}

TEST(an_early_call_is_warned_of_a_flight_that_no_gun_reaches)
{
    Match match = start_at_size(0);
    Defend *defend = match.state;
    course_arrive(defend, 0, 5);
    play_key(&match, K_ACT);
    defend->reloading = 1; /* or the call for rockets would take the line */
    while (!course_may_call(defend) && defend->phase == DEFEND_RAID) {
        defend->hull = HULL_MAX;
        match_run(&match, 1);
    }
    find(&match, "No gun guards against the next wave's bombers yet.", 1);
    match_free(&match);
}

TEST(a_loss_names_the_flight_that_no_gun_reached)
{
    Match match = start_at_size(0);
    Defend *defend = match.state;
    course_arrive(defend, 0, 1);
    defend->hull = 1;
    play_key(&match, K_ACT);
    match_run(&match, 60 * TICK_RATE);
    press(&match, "x");
    match_run(&match, 1);
    ck_assert_str_eq(match.status.reason, "The fort fell: no gun guarded against the bombers.");
    match_free(&match);
}

TEST(an_upgrade_shows_its_damage_before_it_is_bought)
{
    Match match = start_at_size(0);
    press(&match, "g1");
    find(&match, "Damage 5 -> 9", 0);
    match_free(&match);
}

TEST(every_description_fits_the_smallest_window)
{
    for (const Breed *breed = turret_breeds; breed < turret_breeds + BREED_COUNT; breed++)
        ck_assert_uint_le(strlen(breed->name) + strlen(breed->boss ? breed->tactic : breed->habit),
                          53);
    Cell cells[20 * 4];
    Canvas text = canvas_over(cells, 20, 4);
    for (const SupplyCard *card = turret_cards; card < turret_cards + CARD_COUNT; card++)
        ck_assert(canvas_wrap(&text, 0, 0, PLAIN, card->does) <= 4 && strlen(card->name) <= 10);
    for (const Weapon *weapon = turret_weapons; weapon < turret_weapons + WEAPON_COUNT; weapon++) {
        ck_assert_uint_le(strlen(weapon->name) + strlen(weapon->does), 53);
        ck_assert_uint_le(strlen(weapon->name) + strlen(weapon->use), 10);
        for (int i = 0; i < BRANCH_COUNT; i++)
            ck_assert_uint_le(strlen(weapon->branches[i].name) + strlen(weapon->branches[i].does),
                              20);
    }
}

TEST(a_breakthrough_calls_for_the_rockets_and_a_click_fires_them)
{
    Match match = start_at_size(0);
    course_arrive(match.state, 0, 1);
    play_key(&match, K_ACT);
    press(&match, "f");
    while (!raid_threatens(match.state))
        match_run(&match, 1);
    find(&match, "Breaking through!", 0);
    play_key(&match, K_TAB);
    click(&match, find(&match, "b rockets: ready", 0), 0);
    find(&match, "Rockets [....", 0);
    match_free(&match);
}

TEST(a_held_site_shows_what_each_star_takes_and_the_best_gun_first)
{
    Match match = start_at_size(0);
    Defend *defend = match.state;
    press(&match, "22");
    defend->towers[1].kills = 1;
    defend->phase = DEFEND_HELD;
    defend->hull = 6;
    ck_assert_int_eq(course_stars(defend), 2);
    find(&match, "The fort is saved!", 1);
    find(&match, "Full hull", 1);
    find(&match, "Hull 6 of 10: +6000 points", 1);
    find(&match, "- - > - -", 1); /* the road stays */
    find(&match, "|_|| ||_|", 1); /* the fort is in full view */
    find(&match, "both sides", 0);
    ck_assert_int_lt(find(&match, "Flak", 0).x, find(&match, "Gatling", 0).x);
    match_free(&match);
}

TEST(after_the_lessons_a_lull_leaves_the_cursor_and_the_choice_alone)
{
    Match match = start_at_size(0);
    const Desk *desk = match.view.ui;
    press(&match, "4");
    int cursor = desk->cursor;
    course_arrive(match.state, 0, 3);
    match_refresh(&match);
    ck_assert(desk->cursor == cursor && desk->weapon == WEAPON_BEAM);
    match_free(&match);
}

TEST(the_docks_orders_take_clicks)
{
    Match match = start_at_size(0);
    const Defend *defend = match.state;
    play_key(&match, K_ENTER);
    play_key(&match, K_ACT);
    while (!defend->towers[1].target)
        match_run(&match, 1);
    click(&match, find(&match, "Tab locks a target", 0), 0);
    click(&match, find(&match, "o overdrive", 0), 0);
    ck_assert(defend->crews->lock && defend->towers[1].overdrive);
    match_free(&match);
}
