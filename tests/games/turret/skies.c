/* The picture of `fort`: its gun, its lead mark and its wreckage. */
#include <stdlib.h>
#include <string.h>

#include "games/turret/rules/night.h"
#include "games/turret/view/fort.h"
#include "support/play.h"
#include "support/test.h"

extern const Game turret_game;

/* The first watch with one foe and no more to come, at the smallest size or else at twice that. */
static Match duel(FoeKind kind, int x, int y, bool large)
{
    Match match = play_start(&turret_game, "fort", 1);
    Fort *fort = &((Night *)match.state)->fort;
    match.view.width = large ? 160 : 80;
    match.view.height = large ? 46 : 22;
    play_key(&match, K_ACT);
    fort->sent = FORT_ALL_SENT;
    fort->foes[0] = foe_entering(kind, 1, y, 0);
    fort->foes[0].place.x = x;
    fort->foes[0].armour = fort->foe_count = 1;
    return match;
}

static void click_the_lead_mark(Match *match)
{
    const char *screen = play_screen(match), *mark = strstr(screen, ">x<");
    ck_assert(mark && strchr(" .~", mark[-1]) && strchr(" .~", mark[3]));
    int at = (int)(mark + 1 - screen), line = match->view.width + 1;
    play_input(match, &(Input){.kind = INPUT_CLICK, .x = at % line, .y = at / line});
}

TEST_EACH(the_lead_mark_is_clear_of_its_foe_and_a_shot_there_hits, 6)
{
    static const FoeKind kinds[] = {FOE_PLANE, FOE_BOMBER, FOE_BOAT};
    FoeKind kind = kinds[_i / 2];
    for (int x = 7; x < 13; x++) {
        Match match = duel(kind, x + 6 * (kind == FOE_BOAT), foe_builds[kind].high, _i % 2);
        if (kind == FOE_BOAT)
            play_key(&match, K_TAB);
        match_run(&match, TICK_RATE / 2);
        click_the_lead_mark(&match);
        match_run(&match, 3 * TICK_RATE);
        ck_assert_int_ge(((Night *)match.state)->fort.downed, 1);
        match_free(&match);
    }
}

TEST_EACH(refits_repaint_the_gun_and_its_barrel_stays_under_the_lanes, 2)
{
    Match match = duel(FOE_BOMBER, FORT_FAR, 10, _i);
    Fort *fort = &((Night *)match.state)->fort;
    fort_aim(fort, 0, 9);
    match_run(&match, 2 * TICK_RATE);
    static Cell plain[160 * 46];
    Canvas canvas = play_draw(&match);
    memcpy(plain, canvas.cells, sizeof *plain * (size_t)(canvas.width * canvas.height));
    fort->refits[REFIT_BORE] = fort->refits[REFIT_BARREL] = 3;
    canvas = play_draw(&match);
    int repainted = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        ck_assert_int_eq(canvas.cells[i].glyph, plain[i].glyph);
        if (canvas.cells[i].style != plain[i].style) {
            ck_assert(fort_place_at(canvas.width, canvas.height, 0, i / canvas.width).y < 3);
            repainted++;
        }
    }
    ck_assert_int_gt(repainted, 10);
    match_free(&match);
}

TEST(a_kill_falls_and_splashes_even_across_a_save)
{
    Match match = duel(FOE_PLANE, 18, 9, false);
    Fort *fort = &((Night *)match.state)->fort;
    fort->foes->heading = 1;
    fort->foes->place.x = 5;
    fort->foes[fort->foe_count++] = foe_entering(FOE_BOMBER, -1, FORT_TOP, 5);
    click_the_lead_mark(&match);
    for (int tick = 0; tick < 3 * TICK_RATE && !fort->downed; tick++)
        match_run(&match, 1);
    match_run(&match, TICK_RATE);
    char *saved = play_save(&match);
    Match loaded = play_load(&match, saved);
    ck_assert(strstr(play_screen(&loaded), "#_") || strstr(play_screen(&loaded), "_#"));
    match_run(&loaded, 3 * TICK_RATE / 4);
    ck_assert_msg(strstr(play_screen(&loaded), "~(_)~"), "%s", play_screen(&loaded));
    match_run(&loaded, TICK_RATE);
    ck_assert_int_eq(((Night *)loaded.state)->fort.wreckage.count, 0);
    free(saved);
    match_free(&loaded);
    match_free(&match);
}

TEST(clear_sky_parts_a_plane_from_the_airship_behind_it)
{
    Match match = duel(FOE_AIRSHIP, -8, 9, false);
    Fort *fort = &((Night *)match.state)->fort;
    Foe *plane = &fort->foes[fort->foe_count++];
    *plane = foe_entering(FOE_PLANE, 1, 9, 0);
    plane->place = fort->foes->place;
    plane->squad = 1;
    ck_assert_msg(strstr(play_screen(&match), "= +(_===_/ "), "%s", play_screen(&match));
    match_free(&match);
}

TEST(planes_that_meet_head_on_are_both_whole)
{
    Match match = duel(FOE_PLANE, -8, 9, false);
    Fort *fort = &((Night *)match.state)->fort;
    fort->foes[fort->foe_count] = fort->foes[0];
    fort->foes[fort->foe_count++].heading = 1;
    const char *screen = play_screen(&match);
    ck_assert_msg(strstr(screen, "+(_===_/") && strstr(screen, "\\_===_)+"), "%s", screen);
    match_free(&match);
}

TEST(the_lesson_on_boats_outranks_an_empty_gun)
{
    Match match = duel(FOE_BOAT, -FORT_EDGE / 2, FORT_SEA, false);
    ((Night *)match.state)->fort.shells = 0;
    ck_assert(strstr(play_screen(&match), "A boat!"));
    match_free(&match);
}
