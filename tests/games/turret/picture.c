/* That the battle can be read: nothing overprints, and whatever acts stands out. */
#include <string.h>

#include "games/turret/rules/course.h"
#include "games/turret/view/cameo.h"
#include "games/turret/view/climate.h"
#include "games/turret/view/emplacement.h"
#include "games/turret/view/forces.h"
#include "games/turret/view/lineup.h"
#include "games/turret/view/livery.h"
#include "games/turret/view/wager.h"
#include "support/play.h"
#include "support/test.h"
#include "written.h"

static Match raid_at(int site, int wave)
{
    Match match = start_as_written();
    course_arrive(match.state, site, wave);
    play_key(&match, K_ACT);
    return match;
}

static Lineup lineup_of(const Match *match)
{
    const Defend *defend = match->state;
    Chart chart = chart_of(&match->view, &defend->land);
    Lineup lineup;
    lineup_arrange(&lineup, &chart, defend, 0);
    return lineup;
}

static bool overlap(const Sighting *a, const Sighting *b)
{
    int across = (a->body.x - a->sprite.width / 2) - (b->body.x - b->sprite.width / 2);
    int down = a->body.y - b->body.y;
    return across < b->sprite.width && -across < a->sprite.width && down < a->sprite.height &&
           -down < b->sprite.height;
}

TEST_EACH(no_raider_overprints_another_and_nine_in_ten_show, SITE_COUNT)
{
    Match match = raid_at(_i, 8);
    match.bot = match.mode->rules->bots;
    const Defend *defend = match.state;
    int raiders = 0, shown = 0;
    for (int look = 0; look < 150; look++) {
        match_run(&match, 10);
        Lineup lineup = lineup_of(&match);
        for (int i = 0; i < lineup.count; i++) {
            shown += lineup.seen[i].raider->breed != BREED_WASP;
            for (int j = 0; j < i; j++)
                ck_assert(lineup.seen[i].locked || !overlap(&lineup.seen[i], &lineup.seen[j]));
        }
        for (int i = 0; i < defend->raider_count; i++)
            raiders += defend->raiders[i].breed != BREED_WASP;
    }
    ck_assert_int_gt(raiders, 500);
    ck_assert_int_ge(10 * shown, 9 * raiders);
    match_free(&match);
}

TEST(a_truck_keeps_one_shape_round_a_bend_and_wears_the_lock)
{
    Match match = raid_at(0, 0);
    ((Defend *)match.state)->tower_count = 0;
    match_run(&match, 16 * TICK_RATE);
    Lineup lineup = lineup_of(&match);
    ck_assert_int_ge(lineup.count, 5);
    for (int i = 0; i < lineup.count; i++)
        if (lineup.seen[i].raider->breed == BREED_TRUCK)
            ck_assert_str_eq(lineup.seen[i].sprite.rows,
                             livery_sprite(turret_sites, BREED_TRUCK, false).rows);
    ck_assert(!strstr(play_screen(&match), "(+)"));
    play_key(&match, K_TAB);
    ck_assert(!strstr(play_screen(&match), "(+)"));
    match_run(&match, LOCK_TICKS);
    ck_assert(strstr(play_screen(&match), "(+)"));
    match_free(&match);
}

TEST(a_bomber_hangs_over_its_shadow)
{
    Match match = raid_at(0, 1);
    match_run(&match, 3 * TICK_RATE);
    Sighting bomber = lineup_of(&match).seen[0];
    Canvas canvas = play_draw(&match);
    ck_assert_int_lt(bomber.body.y, bomber.shadow.y);
    ck_assert_int_eq(style_paper(canvas_at(&canvas, bomber.shadow.x, bomber.shadow.y + 1).style),
                     climate_of(match.state).shadow);
    match_free(&match);
}

TEST_EACH(a_raiders_lines_show_on_every_ground_and_night_is_darker_than_day, SITE_COUNT)
{
    Colour lines = style_ink(RAIDER_LINES);
    for (int weather = 0; weather < SKY_COUNT; weather++) {
        Climate climate = climate_at(_i, (Weather)weather);
        ck_assert_double_ge(colour_contrast(lines, climate.ground), 3);
        ck_assert_double_ge(colour_contrast(RGB(0, 0, 0), climate.ground), 2.7); /* a barrel */
        ck_assert_double_ge(colour_contrast(lines, climate.road), 3);
    }
    ck_assert_double_gt(colour_contrast(climate_at(_i, SKY_CLEAR).sky[SKY_BANDS - 1],
                                        climate_at(_i, SKY_NIGHT).sky[SKY_BANDS - 1]),
                        2.5);
}

static uint64_t cameo_glyphs(WeaponId weapon, double pitch)
{
    Cell cells[21 * CAMEO_ROWS];
    Canvas canvas = canvas_over(cells, 21, CAMEO_ROWS);
    Climate climate = climate_at(0, SKY_CLEAR);
    cameo_draw(&canvas, &(Tower){.weapon = weapon, .gun = {QUAT_IDENTITY, {0, pitch}}}, &climate,
               false);
    uint64_t hash = 0;
    for (int i = 0; i < COUNT(cells); i++)
        hash = 31 * hash + (uint64_t)cells[i].glyph;
    return hash;
}

TEST(the_close_up_differs_by_gun_and_by_pitch)
{
    uint64_t seen[3 * WEAPON_COUNT];
    for (int i = 0; i < COUNT(seen); i++) {
        seen[i] = cameo_glyphs((WeaponId)(i / 3), i % 3 * 40 * DEGREE);
        for (int j = 0; j < i; j++)
            ck_assert_uint_ne(seen[i], seen[j]);
    }
}

TEST(a_full_battery_is_offered_no_more_guns)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    while (defend->tower_count < defend_gun_limit(defend))
        defend->towers[defend->tower_count++] = defend->towers[0];
    ck_assert(strstr(play_screen(&match), "All your guns") && !strstr(play_screen(&match), "Flak"));
    match_free(&match);
}

TEST(the_close_up_says_in_words_how_the_base_stands)
{
    Match match = raid_at(0, 0);
    Tower *tower = ((Defend *)match.state)->towers;
    tower->gun = (Gun){lean_rotation((Lean){0, 12 * DEGREE}), {-50 * DEGREE, 27 * DEGREE}};
    tower->jack = JACK_NORTH;
    enlarge(&match);
    play_key(&match, 'g');
    ck_assert(strstr(play_screen(&match), "leans north"));
    tower->jack = JACK_BACK;
    ck_assert(strstr(play_screen(&match), "leans back"));
    match_free(&match);
}

TEST(the_close_up_has_the_sky_of_the_battle)
{
    Match match = start_as_written();
    course_arrive(match.state, 0, 5);
    course_call(match.state);
    match_refresh(&match);
    enlarge(&match);
    Canvas canvas = play_draw(&match);
    ck_assert_int_eq(style_paper(canvas_at(&canvas, canvas.width - 2, 1).style),
                     climate_at(0, SKY_NIGHT).sky[0]);
    match_free(&match);
}

TEST_EACH(every_branch_and_step_has_its_own_glyphs_on_the_field, 2)
{
    Match match = start_as_written();
    const Defend *defend = match.state;
    Chart chart = chart_of(&match.view, &defend->land);
    chart.large = _i;
    enum { KINDS = 1 + BRANCH_COUNT * TIER_MAX };
    uint64_t seen[WEAPON_COUNT * KINDS] = {0};
    for (int i = 0; i < COUNT(seen); i++) {
        Cell cells[FIELD_WIDTH * FIELD_HEIGHT];
        Canvas canvas = canvas_over(cells, FIELD_WIDTH, FIELD_HEIGHT);
        Tower tower = tower_on(&defend->land, PLOT(2, 2), (WeaponId)(i / KINDS));
        tower.tier = (i % KINDS + 1) / BRANCH_COUNT;
        tower.branch = i % KINDS % BRANCH_COUNT;
        emplacement_draw_plinth(&canvas, &chart, &tower, false);
        emplacement_draw_hood(&canvas, &chart, &tower);
        for (int cell = 0; cell < COUNT(cells); cell++)
            seen[i] = 31 * seen[i] + (uint64_t)cells[cell].glyph;
        for (int j = 0; j < i; j++)
            ck_assert_uint_ne(seen[i], seen[j]);
    }
    match_free(&match);
}

TEST(a_raid_lights_a_new_guns_reach_only_while_the_cursor_moves)
{
    Match match = raid_at(0, 0);
    match_run(&match, 4 * TICK_RATE);
    ck_assert(!strstr(play_screen(&match), "[build]"));
    play_key(&match, K_DOWN);
    ck_assert(strstr(play_screen(&match), "[build]"));
    match_run(&match, 4 * TICK_RATE);
    ck_assert(!strstr(play_screen(&match), "[build]"));
    match_free(&match);
}

TEST_EACH(what_drives_keeps_below_the_horizon, 2)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    match.view.width <<= _i;
    match.view.height <<= _i;
    Chart chart = chart_of(&match.view, &defend->land);
    defend->raider_count = 1;
    for (int step = 0; step < 30; step++) {
        *defend->raiders =
            (Raider){.serial = 1, .breed = BREED_TANK, .route = 1, .travelled = step * TRAVEL_UNIT};
        Lineup lineup = lineup_of(&match);
        ck_assert(lineup.count
                      ? lineup.seen->body.y - lineup.seen->sprite.height >= chart.sky_rows - 1
                      : step < 8);
    }
    match_free(&match);
}

TEST(a_tilt_raises_one_end_of_the_close_up)
{
    Climate climate = climate_at(0, SKY_CLEAR);
    for (Jack jack = JACK_FORWARD; jack <= JACK_BACK; jack++) {
        Cell cells[21 * CAMEO_ROWS];
        Canvas canvas = canvas_over(cells, 21, CAMEO_ROWS);
        cameo_draw(&canvas, &(Tower){.jack = jack, .gun = {QUAT_IDENTITY, {PI / 2, 0}}}, &climate,
                   false);
        int ends[2] = {0}; /* the rows of the deck's west end and of its east */
        for (int i = 0; i < COUNT(cells); i++)
            if (cells[i].glyph == '[' || cells[i].glyph == ']')
                ends[cells[i].glyph == ']'] = i / 21;
        ck_assert_int_eq(ends[0] - ends[1], jack == JACK_BACK ? 2 : -2);
    }
}

TEST(each_site_has_a_ground_of_its_own_that_is_not_the_panels)
{
    for (int site = 0; site < SITE_COUNT; site++) {
        Colour ground = climate_at(site, SKY_CLEAR).ground;
        ck_assert(ground < GREY(0) || ground > SLATE + 1);
        ck_assert_int_ne(ground, climate_at((site + 1) % SITE_COUNT, SKY_CLEAR).ground);
    }
}

TEST_EACH(the_next_wave_stands_clear_of_the_sign, 8)
{
    Match match = play_start(&turret_game, "defend", (uint64_t)_i);
    for (int number = 0; number < SITE_COUNT * WAVE_COUNT; number++) {
        course_arrive(match.state, number / WAVE_COUNT, number % WAVE_COUNT);
        Chart chart = chart_of(&match.view, &((Defend *)match.state)->land);
        ck_assert_int_eq(play_screen(&match)[chart.width - WAGER_WIDTH - 1], ' ');
    }
    match_free(&match);
}

TEST(a_large_barrel_points_each_of_eight_ways_and_ends_at_its_muzzle)
{
    Match match = start_as_written();
    match.view.width *= 2;
    match.view.height *= 2;
    Defend *defend = match.state;
    Chart chart = chart_of(&match.view, &defend->land);
    Tower *tower = defend->towers;
    *tower = tower_on(&defend->land, PLOT(3, 3), WEAPON_GATLING);
    ChartCell foot = chart_ground(&chart, defend->land.plots[tower->plot].place);
    static Cell cells[4 * FIELD_WIDTH * FIELD_HEIGHT];
    for (int way = 0; way < 8; way++) {
        tower->gun = (Gun){QUAT_IDENTITY, {way * PI / 4, 0}};
        Point muzzle = emplacement_muzzle(&chart, tower);
        ck_assert_int_eq(angle_eighth(arctan2(muzzle.x - foot.x, 2 * (foot.y - 1 - muzzle.y))),
                         way);
        Canvas canvas = canvas_over(cells, chart.width, chart.height);
        emplacement_draw_barrel(&canvas, &chart, tower);
        int beside = 0;
        for (int i = 0; i < 9; i++)
            beside +=
                canvas_at(&canvas, (int)muzzle.x + i % 3 - 1, (int)muzzle.y + i / 3 - 1).glyph !=
                ' ';
        ck_assert_int_gt(beside, 0);
    }
    match_free(&match);
}

TEST(a_gatling_that_fires_has_a_flash_at_its_muzzle)
{
    Match match = raid_at(0, 0);
    const Defend *defend = match.state;
    while (!defend_find_blast(defend, BLAST_TRACER))
        match_run(&match, 1);
    Chart chart = chart_of(&match.view, &defend->land);
    Point muzzle = emplacement_muzzle(&chart, defend->towers);
    Canvas canvas = play_draw(&match);
    ck_assert_int_eq(canvas_at(&canvas, (int)muzzle.x, (int)muzzle.y + chart.top).glyph, '*');
    match_free(&match);
}

TEST_EACH(no_barrel_overwrites_a_hood, 2)
{
    Match match = start_as_written();
    match.view.width <<= _i;
    match.view.height <<= _i;
    Defend *defend = match.state;
    Chart chart = chart_of(&match.view, &defend->land);
    static Cell cells[2][4 * FIELD_WIDTH * FIELD_HEIGHT];
    defend->tower_count = 9;
    for (int way = 0; way < 8; way++) {
        Canvas bare = canvas_over(cells[0], chart.width, chart.height);
        Canvas armed = canvas_over(cells[1], chart.width, chart.height);
        for (int i = 0; i < defend->tower_count; i++) {
            defend->towers[i] = tower_on(&defend->land, PLOT(4 + i % 3, 2 + i / 3), WEAPON_FLAK);
            defend->towers[i].gun = (Gun){QUAT_IDENTITY, {way * PI / 4, 0}};
            emplacement_draw_hood(&bare, &chart, &defend->towers[i]);
        }
        forces_draw(&armed, &chart, defend, &(Lineup){0});
        for (int i = 0; i < chart.width * chart.height; i++)
            if (cells[0][i].glyph != ' ')
                ck_assert_int_eq(cells[1][i].glyph, cells[0][i].glyph);
    }
    match_free(&match);
}

TEST(a_rolling_deck_is_not_called_a_slope)
{
    Match match = raid_at(2, 0);
    play_key(&match, K_ACT);
    play_key(&match, 'g');
    match_run(&match, SWELL_TICKS / 4);
    enlarge(&match);
    ck_assert(tower_is_on_slope(((Defend *)match.state)->towers));
    ck_assert(strstr(play_screen(&match), "o=o=o=o") && !strstr(play_screen(&match), "slope"));
    match_free(&match);
}

TEST_EACH(free_plots_have_pads_until_the_wave_comes, SITE_COUNT)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, _i, 0);
    Chart chart = chart_of(&match.view, &defend->land);
    for (int raid = 0; raid < 2; raid++) {
        int pads = 0;
        Canvas canvas = play_draw(&match);
        for (const Plot *plot = defend->land.plots; plot < defend->land.plots + PLOT_COUNT;
             plot++) {
            ChartCell at = chart_ground(&chart, plot->place);
            bool padded = canvas_at(&canvas, at.x, at.y + chart.top).glyph == '+';
            ck_assert(!padded || (plot_takes_gun(plot) && !raid));
            pads += padded;
        }
        ck_assert(raid || (pads > 0 && pads <= 6));
        if (!raid)
            course_call(defend);
        match_run(&match, 4 * TICK_RATE);
    }
    match_free(&match);
}
