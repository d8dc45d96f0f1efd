/* That nothing on the map of `defend` hides or misleads, and that the cursor is where it is needed.
 */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "games/turret/rules/course.h"
#include "games/turret/rules/cover.h"
#include "games/turret/view/climate.h"
#include "games/turret/view/desk.h"
#include "games/turret/view/emplacement.h"
#include "games/turret/view/forces.h"
#include "games/turret/view/muster.h"
#include "games/turret/view/plots.h"
#include "games/turret/view/scenery.h"
#include "games/turret/view/toll.h"
#include "support/play.h"
#include "support/test.h"
#include "written.h"

static Cell cells[4 * FIELD_WIDTH * FIELD_HEIGHT];

/* Before that wave, in a window that is doubled so many times. */
static Match lull_at(int site, int wave, int doublings)
{
    Match match = play_start(&turret_game, "defend", 1);
    match.view.width <<= doublings;
    match.view.height <<= doublings;
    course_arrive(match.state, site, wave);
    match_refresh(&match);
    return match;
}

static void press_enter_and_space(Match *match)
{
    const Defend *defend = match->state;
    for (int i = 0; i < 6; i++)
        play_key(match, K_ENTER);
    while (defend->phase == DEFEND_LULL)
        play_key(match, K_ACT);
    while (defend->phase == DEFEND_RAID)
        match_run(match, 1);
}

TEST_EACH(a_new_route_draws_the_cursor_unless_it_has_just_been_moved, 2)
{
    Match match = lull_at(0, 2, 0);
    Defend *defend = match.state;
    const Desk *desk = match.view.ui;
    defend->hull = 99;
    defend->crews->drops = 0;
    while (defend->phase == DEFEND_LULL)
        play_key(&match, K_ACT);
    while (!course_may_call(defend))
        match_run(&match, 1);
    play_screen(&match);
    if (_i)
        play_key(&match, K_DOWN);
    int cursor = desk->cursor;
    while (defend->phase == DEFEND_RAID)
        match_run(&match, 1);
    match_run(&match, 3 * TICK_RATE);
    play_screen(&match);
    Tower tower;
    ck_assert(defend_route_is_new(defend) && desk_prospect(desk, defend, &tower));
    ck_assert_int_eq(desk->cursor == cursor, _i);
    if (!_i)
        ck_assert(!desk_tower(desk, defend) &&
                  cover_steps(defend, &tower, defend->wave, plots_pioneer(defend)) >= 10);
    match_free(&match);
}

TEST_EACH(enter_and_space_alone_hold_no_site, 4 * SITE_COUNT)
{
    Match match = play_start(&turret_game, "defend", (uint64_t)_i);
    Defend *defend = match.state;
    if (_i % SITE_COUNT)
        course_arrive(defend, _i % SITE_COUNT, 0);
    match_refresh(&match);
    while (defend->phase == DEFEND_LULL)
        press_enter_and_space(&match);
    ck_assert_int_eq(defend->phase, DEFEND_FALLING);
    match_free(&match);
}

TEST_EACH(every_plot_at_sea_has_land_or_a_deck_under_it, 2)
{
    Match match = lull_at(2, 0, _i);
    const Defend *defend = match.state;
    Chart chart = chart_of(&match.view, &defend->land);
    Canvas canvas = canvas_over(cells, chart.width, chart.height);
    scenery_paint(&canvas, &chart, defend);
    for (const Plot *plot = defend->land.plots; plot < defend->land.plots + PLOT_COUNT; plot++) {
        ChartCell at = chart_ground(&chart, plot->place);
        for (int x = at.x - 1; plot_takes_gun(plot) && x <= at.x + 1; x++)
            ck_assert_int_ne(style_paper(canvas_at(&canvas, x, at.y).style),
                             climate_of(defend).ground);
    }
    match_free(&match);
}

TEST_EACH(a_verge_lies_between_every_route_and_the_news, SITE_COUNT)
{
    Match match = lull_at(_i, 0, 0);
    const Land *land = &((Defend *)match.state)->land;
    Chart chart = chart_of(&match.view, land);
    for (const Track *track = land->tracks; track < land->tracks + ROUTE_COUNT; track++)
        for (int i = 0; i < track->count; i++)
            ck_assert_int_lt(chart_ground(&chart, track->steps[i]).y, chart.height - 2);
    match_free(&match);
}

TEST_EACH(the_inset_of_a_tilt_never_hides_the_base, SITE_COUNT)
{
    Match match = lull_at(_i, 0, 0);
    Defend *defend = match.state;
    Chart chart = chart_of(&match.view, &defend->land);
    ChartCell base = chart_ground(&chart, land_base(&defend->land));
    Canvas canvas = play_draw(&match);
    Style wall = canvas_at(&canvas, base.x, base.y + chart.top).style;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (!plot_takes_gun(&defend->land.plots[plot]))
            continue;
        *defend->towers = tower_on(&defend->land, plot, WEAPON_GATLING);
        play_key(&match, 'g');
        play_key(&match, 't');
        ck_assert(strstr(play_screen(&match), "leans"));
        canvas = play_draw(&match);
        ck_assert_int_eq(canvas_at(&canvas, base.x, base.y + chart.top).style, wall);
    }
    match_free(&match);
}

TEST(a_large_barrel_shows_over_its_own_wedge_and_the_plinth_behind)
{
    Match match = lull_at(0, 0, 1);
    Defend *defend = match.state;
    Chart chart = chart_of(&match.view, &defend->land);
    defend->tower_count = 2;
    for (int way = 0; way < 2; way++) {
        for (int i = 0; i < 2; i++) {
            defend->towers[i] = tower_on(&defend->land, PLOT(2, 4 + i), WEAPON_FLAK);
            defend->towers[i].jack = JACK_BACK;
            defend->towers[i].gun = (Gun){QUAT_IDENTITY, {way * PI, 0}};
        }
        Canvas canvas = canvas_over(cells, chart.width, chart.height);
        forces_draw(&canvas, &chart, defend, &(Lineup){0});
        ChartCell behind = chart_ground(&chart, defend->land.plots[PLOT(2, 4)].place);
        ck_assert_int_eq(canvas_at(&canvas, behind.x, behind.y + chart.large).glyph, 'H');
    }
    match_free(&match);
}

TEST_EACH(a_small_barrel_touches_its_hood_and_covers_no_gun, JACK_COUNT)
{
    Match match = lull_at(0, 0, 0);
    Defend *defend = match.state;
    Chart chart = chart_of(&match.view, &defend->land);
    Tower tower = tower_on(&defend->land, PLOT(2, 2), WEAPON_RAIL);
    ChartCell foot = chart_ground(&chart, defend->land.plots[tower.plot].place);
    tower.jack = (Jack)_i;
    for (int way = 0; way < 8; way++) {
        tower.gun = (Gun){QUAT_IDENTITY, {way * PI / 4, 0}};
        Canvas canvas = canvas_over(cells, chart.width, chart.height);
        emplacement_draw_hood(&canvas, &chart, &tower);
        emplacement_draw_barrel(&canvas, &chart, &tower);
        int first = INT_MAX, last = 0, count = 0;
        for (int i = 0; i < chart.width * chart.height; i++)
            if (cells[i].glyph != ' ') {
                first = min_int(first, i);
                last = i;
                count++;
            }
        int hub = (foot.y - 1) * chart.width + foot.x;
        ck_assert(count > 3 && count == last - first + 1 && first >= hub - 4 && last <= hub + 4);
    }
    match_free(&match);
}

TEST_EACH(the_next_wave_keeps_off_the_map, SITE_COUNT)
{
    for (int wave = 0; wave < WAVE_COUNT; wave++) {
        Match match = lull_at(_i, wave, 0);
        Chart chart = chart_of(&match.view, &((Defend *)match.state)->land);
        Canvas canvas = canvas_over(cells, chart.width, chart.height);
        muster_draw(&canvas, &match.view, &chart, match.state, true);
        for (int x = 0; x < chart.width; x++)
            ck_assert_int_eq(canvas_at(&canvas, x, chart.top + chart.sky_rows).glyph, ' ');
        match_free(&match);
    }
}

TEST(the_side_view_shows_only_from_a_tilt_to_the_next_key)
{
    Match match = lull_at(0, 1, 0);
    Desk *desk = match.view.ui;
    play_key(&match, 'g');
    ck_assert(strstr(play_screen(&match), "tilt saves") &&
              !strstr(play_screen(&match), "Side view"));
    text_copy(desk->note, sizeof desk->note, "You beat the forecast");
    ck_assert(!strstr(play_screen(&match), "Side view"));
    play_key(&match, 't');
    ck_assert(strstr(play_screen(&match), "Side view"));
    play_key(&match, 'g');
    ck_assert(!strstr(play_screen(&match), "Side view"));
    match_free(&match);
}

TEST_EACH(the_preview_and_the_tip_both_show_whole_on_every_plot, 2)
{
    Match match = lull_at(0, 1, _i);
    const Defend *defend = match.state;
    Desk *desk = match.view.ui;
    Chart chart = chart_of(&match.view, &defend->land);
    play_screen(&match); /* the lesson moves the cursor once */
    char tip[32];
    snprintf(tip, sizeof tip, " tilt saves %d hull ", tip_find(defend, 0).saves);
    for (desk->cursor = 0; desk->cursor < PLOT_COUNT; desk->cursor++) {
        const Plot *plot = &defend->land.plots[desk->cursor];
        ChartCell at = chart_ground(&chart, plot->place);
        if (!plot_takes_gun(plot))
            continue;
        ck_assert(strstr(play_screen(&match), tip));
        Canvas canvas = play_draw(&match);
        ck_assert_int_eq(canvas_at(&canvas, at.x, at.y + chart.top - 1).glyph, 'o');
    }
    match_free(&match);
}

TEST(a_defeat_is_followed_by_its_advice_and_no_praise)
{
    Match match = lull_at(0, 5, 0);
    Defend *defend = match.state;
    while (defend->phase == DEFEND_LULL)
        play_key(&match, K_ACT);
    match_run(&match, 6 * TICK_RATE);
    play_key(&match, K_TAB);
    while (defend->phase == DEFEND_RAID)
        match_run(&match, 1);
    Counsel counsel;
    ck_assert(toll_counsel(&counsel, defend, defend->leaks) &&
              strstr(play_screen(&match), counsel.remedy));
    play_key(&match, K_ENTER);
    ck_assert_int_eq(defend->phase, DEFEND_LULL);
    ck_assert(strstr(play_screen(&match), counsel.remedy) &&
              !strstr(play_screen(&match), "You beat"));
    match_free(&match);
}
