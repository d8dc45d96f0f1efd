/* Flight, perspective, shots and the picture: what both modes share. */
#include "games/ufo/view/bursts.h"
#include "helpers.h"

#define PROMPT_ROWS 1
#define MIDDLE ((Bearing){0, 0.25})

TEST(a_disc_flies_away_under_gravity_and_shrinks)
{
    Match match = start_trials("[round 1]", 1, 1);
    play_key(&match, K_ACT);
    const Disc *disc = find_disc(&match, ROLE_PLAIN);
    for (int age = TICK_RATE; age < disc->life; age += TICK_RATE) {
        Vec3 before = ufo_disc_place(disc, age - TICK_RATE), now = ufo_disc_place(disc, age);
        Vec3 after = ufo_disc_place(disc, age + TICK_RATE);
        ck_assert(now.z < before.z);
        ck_assert_double_eq_tol(after.y - 2 * now.y + before.y, -GRAVITY, 1e-9);
    }
    ck_assert(ufo_disc_silhouette(disc, disc->life).radius <
              ufo_disc_silhouette(disc, 0).radius * 3 / 4);
    match_free(&match);
}

TEST_EACH(space_launches_only_when_the_sky_is_empty, 2)
{
    Match match = _i ? play_start(&ufo_game, "classic", 1) : start_trials("[round 1]", 1, 1);
    match_run(&match, 600);
    ck_assert_int_eq(discs_up(&match), 0);
    for (int launch = 0; launch < 2; launch++) {
        play_key(&match, K_ACT);
        match_run(&match, 30);
        play_key(&match, K_ACT);
        ck_assert_int_eq(discs_up(&match), 1);
        ck_assert_int_eq(find_disc(&match, ROLE_PLAIN)->age, 30);
        shoot(&match, ROLE_PLAIN);
    }
    match_free(&match);
}

TEST(holding_the_button_fires_one_shot_on_the_press)
{
    Match match = start_trials("[round 1]", 1, 1);
    play_key(&match, K_ACT);
    miss(&match);
    ck_assert_int_eq(((Trials *)match.state)->shells, 1);
    match_run(&match, TICK_RATE / 2);
    play_step(&match, &(Input){.kind = INPUT_DRAG, .x = 1});
    play_step(&match, &(Input){.kind = INPUT_RELEASE, .x = 1});
    ck_assert_int_eq(((Trials *)match.state)->shells, 1);
    match_free(&match);
}

TEST(a_click_launches_but_not_one_that_was_meant_for_the_last_disc)
{
    Match match = play_start(&ufo_game, "classic", 1);
    click(&match, 5, 5);
    shoot(&match, ROLE_PLAIN);
    for (int late = 0; late < 2; late++) {
        click(&match, 5, 5);
        ck_assert_int_eq(discs_up(&match), late);
        match_run(&match, TICK_RATE / 2);
    }
    match_free(&match);
}

/* Whatever a saucer draws in the sky is the saucer. */
TEST(every_cell_of_a_saucer_hits_it_and_the_sky_around_does_not_at_any_size)
{
    static Cell empty[FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX];
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 80; i++) {
        Match match = play_start(&ufo_game, "classic", 1);
        ((UfoClassic *)match.state)->begun = true;
        gallery_of(&match)->clicks = MOUSE_HABIT; /* so no letter is drawn */
        match.view.width = i % 2 ? FIELD_WIDTH : rng_int(&rng, FIELD_WIDTH, FIELD_WIDTH_MAX);
        match.view.height = i % 2 ? FIELD_HEIGHT : rng_int(&rng, FIELD_HEIGHT, FIELD_HEIGHT_MAX);
        Canvas canvas = play_draw(&match);
        memcpy(empty, canvas.cells, sizeof *empty * (size_t)(canvas.width * canvas.height));
        Bearing at = {rng_real(&rng, -0.3, 0.3), 0};
        at.up = rng_real(&rng, 0.15, 0.3);
        const Disc *disc = hang(&match, at, TRAP_DEPTH, rng_real(&rng, 2, i % 4 < 2 ? 14 : 30));
        canvas = play_draw(&match);
        Pane pane = ufo_pane(canvas_view(&canvas, 0, 0, canvas.width, canvas.height - 1), false);
        for (int y = PROMPT_ROWS; y < pane.horizon; y++)
            for (int x = 0; x < canvas.width; x++) {
                Bearing cell = ufo_pane_bearing(&pane, x, y);
                bool drawn = canvas_at(&canvas, x, y).glyph != ' ' &&
                             memcmp(&empty[y * canvas.width + x], canvas_cell(&canvas, x, y),
                                    sizeof(Cell)) != 0;
                bool far = bearing_gap(cell, at) > (disc->size / 2 + 2.5) * NOTCH;
                if (drawn || (far && x % 7 == 0))
                    EXPECT(
                        drawn ==
                        (ufo_sky_judge(&gallery_of(&match)->sky, cell, SHOT_SPREAD, 0).disc == 0));
            }
        match_free(&match);
    }
}

TEST_EACH(where_discs_overlap_the_nearest_is_shown_and_hit, 2)
{
    Match match = play_start(&ufo_game, "classic", 1);
    Disc *first = hang(&match, MIDDLE, _i ? 40 : 50, 12),
         *second = hang(&match, MIDDLE, _i ? 50 : 40, 12);
    Disc *near = _i ? first : second, *far = _i ? second : first;
    ((UfoClassic *)match.state)->begun = true;
    near->colour = DISC_RED;
    ck_assert(strstr(play_screen(&match), "<=======>"));
    click(&match, 40, 6);
    ck_assert(!near->in_use && far->in_use);
    match_free(&match);
}

TEST(a_hit_shows_its_points_after_a_burst_and_then_all_is_still)
{
    Match match = play_start(&ufo_game, "classic", 1);
    play_key(&match, K_ACT);
    match_run(&match, 90);
    shoot(&match, ROLE_PLAIN);
    ck_assert(strstr(play_screen(&match), "%###"));
    match_run(&match, FIREBALL_TICKS);
    ck_assert(strstr(play_screen(&match), "+10") && !strstr(play_screen(&match), "%###"));
    match_run(&match, EFFECT_TICKS);
    ck_assert_int_eq(match.status.wait, 0);
    match_free(&match);
}

TEST(the_gun_flashes_and_a_miss_says_so)
{
    Match match = start_trials("[round 1]", 1, 1);
    play_key(&match, K_ACT);
    ck_assert(!strstr(play_screen(&match), "**/"));
    click(&match, 10, 5);
    ck_assert(strstr(play_screen(&match), "**/") && strstr(play_screen(&match), "miss"));
    match_run(&match, SHOT_TICKS);
    ck_assert(!strstr(play_screen(&match), "**/"));
    match_free(&match);
}

TEST_EACH(a_new_kind_is_explained_while_it_is_up_in_the_round_that_brings_it, 2)
{
    Match match = start_trials("[round 1]\nraiders = 100", 2, 1);
    gallery_of(&match)->clicks = MOUSE_HABIT;
    play_key(&match, K_ACT);
    trials_of(&match)->round += _i;
    ck_assert_int_eq(strstr(play_screen(&match), "VVV, dive at you") != NULL, !_i);
    shoot(&match, ROLE_RAIDER);
    ck_assert(!strstr(play_screen(&match), "dive at you"));
    match_free(&match);
}

TEST_EACH(the_title_says_that_it_waits_and_a_preview_shows_a_fleet_until_play_begins, 2)
{
    Match match = play_start(&ufo_game, _i ? "classic" : "trials", 1);
    ck_assert(strstr(play_screen(&match), "Press Space or click to start"));
    ck_assert(!strstr(play_screen(&match), "(@@@"));
    match.view.preview = true;
    ck_assert(strstr(play_screen(&match), "(@@@"));
    match_move(&match, &(Move){.kind = UFO_ACT});
    ck_assert(!strstr(play_screen(&match), "(@@@"));
    match_free(&match);
}

TEST(the_menu_opens_on_saucers_over_the_farm)
{
    const Mode *mode = &ufo_game.modes[0];
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Match match = start_round(mode->preview.level, seed);
        match.bot = bot_named(&match, "ace");
        match_run(&match, mode->preview.ticks);
        EXPECT(gallery_of(&match)->sky.scene == SCENE_FARM && discs_up(&match) > 1);
        match_free(&match);
    }
}

TEST(the_last_panel_keeps_off_the_rounds_figures)
{
    Match match = start_trials("[round 1]", 1, 1);
    while (!match.status.outcome) {
        play_key(&match, K_ACT);
        let_land(&match);
        match_run(&match, TALLY_TICKS);
    }
    const char *screen = play_screen(&match), *verdict = strstr(screen, "ROUND 1 FAILED");
    ck_assert(verdict && verdict < screen + FIELD_WIDTH);
    ck_assert_int_eq(match_chrome(&match).focus_y, 0);
    match_free(&match);
}

TEST(the_gauges_count_down_the_shields_and_the_escapes)
{
    Match match = start_trials("[round 1]", 1, 1);
    play_key(&match, K_ACT);
    ck_assert(strstr(play_screen(&match), "(#)(#)(#)") &&
              strstr(play_screen(&match), "Escaped [....]"));
    trials_of(&match)->shield--;
    let_land(&match);
    ck_assert(strstr(play_screen(&match), "(#)(#)( )") &&
              strstr(play_screen(&match), "Escaped [X...]"));
    trials_of(&match)->tally.lost[0] = 4;
    ck_assert(strstr(play_screen(&match), "Let no more escape!"));
    match_free(&match);
}

TEST(each_kind_of_saucer_has_its_own_glyph)
{
    static const Disc kinds[] = {
        {.colour = DISC_GREEN}, {.colour = DISC_RED},    {.colour = DISC_MAGENTA},
        {.armour = 1},          {.role = ROLE_SPLITTER}, {.role = ROLE_DODGER},
        {.role = ROLE_GUNNER},  {.role = ROLE_RAIDER},   {.role = ROLE_ABDUCTOR}};
    Match match = play_start(&ufo_game, "classic", 1);
    ((UfoClassic *)match.state)->begun = true;
    Disc *disc = hang(&match, MIDDLE, 40, 12);
    disc->goal = disc->origin;
    char glyphs[COUNT(kinds) + 1] = "";
    for (int i = 0, width; i < COUNT(kinds); i++) {
        disc->colour = kinds[i].colour;
        disc->role = kinds[i].role;
        disc->armour = kinds[i].armour;
        glyphs[i] = next_disc(play_screen(&match), &width)[1];
    }
    ck_assert_str_eq(glyphs, "o=$#%~TVH");
    match_free(&match);
}

/* Each < and > ends a saucer's rim; and one alone in open sky shows whole, letter or no letter. */
static void expect_only_discs_look_like_discs(Match *match)
{
    const Sky *sky = &gallery_of(match)->sky;
    gallery_of(match)->clicks =
        max_int(gallery_of(match)->clicks, 1); /* so that each is drawn just where it is */
    Canvas canvas = play_draw(match);
    Pane pane = ufo_pane(canvas_view(&canvas, 0, 0, canvas.width, canvas.height - 1), false);
    int width;
    if (sky->scene == SCENE_FARM && discs_up(match) == 1 && middle_of(sky->pool.discs).up > -0.05 &&
        ufo_disc_flying(sky->pool.discs, 0) && sky->pool.discs->role == ROLE_PLAIN &&
        gallery_of(match)->hits > 3)
        EXPECT(next_disc(play_screen(match), &width));
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++) {
        if (!ufo_disc_flying(disc, 0) || !ufo_disc_is_saucer(disc))
            continue;
        Footprint place = ufo_pane_footprint(&pane, ufo_disc_silhouette(disc, disc->age));
        canvas_put(&canvas, place.left, place.row, PLAIN, ' ');
        canvas_put(&canvas, place.left + place.width - 1, place.row, PLAIN, ' ');
    }
    for (int i = 0; i < canvas.width * canvas.height; i++)
        EXPECT(canvas.cells[i].glyph != '<' && canvas.cells[i].glyph != '>');
}

TEST_EACH(nothing_but_a_disc_looks_like_one, 2)
{
    Match match = play_start(&ufo_game, "trials", 1);
    match.bot = bot_named(&match, _i ? "ace" : "keys");
    match.view.width = FIELD_WIDTH << _i;
    match.view.height = FIELD_HEIGHT << _i;
    for (; !match.status.outcome; match_run(&match, _i ? 97 : 23))
        expect_only_discs_look_like_discs(&match);
    ck_assert_int_ge(match.status.level, 5);
    match_free(&match);
}

TEST(labels_in_one_place_are_summed_or_stacked_and_points_give_way_to_a_saucer)
{
    Match match = start_trials("[round 1]", 1, 1);
    trials_of(&match)->tally.trials = 1;
    gallery_of(&match)->clicks = MOUSE_HABIT;
    const UfoEffect effects[] = {
        {.kind = EFFECT_BURST, .at = MIDDLE, .number = 215, .age = 24},
        {.kind = EFFECT_BULLSEYE, .at = MIDDLE, .age = 24},
        {.kind = EFFECT_BURST, .at = MIDDLE, .number = 390, .age = FIREBALL_TICKS},
        {.kind = EFFECT_TAKEN, .at = MIDDLE}};
    for (int i = 0; i < COUNT(effects); i++)
        ufo_effects_add(&gallery_of(&match)->sky.effects, effects[i]);
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "+605") && strstr(screen, "BULLSEYE") && strstr(screen, "TAKEN!"));

    Canvas canvas = play_draw(&match);
    Pane pane = ufo_pane(canvas_view(&canvas, 0, 0, canvas.width, canvas.height - 1), false);
    Point at = ufo_pane_point(&pane, MIDDLE);
    hang(&match, ufo_pane_bearing(&pane, at.x + 4, at.y - 2), 50, 6);
    screen = play_screen(&match);
    ck_assert_msg(!strstr(screen, "+6"), "%s", screen);
    match_free(&match);
}

TEST(a_sweep_takes_all_points_and_praise_into_one_label)
{
    Match match = start_trials("[round 1]", 1, 1);
    trials_of(&match)->tally.trials = 1;
    const UfoEffect effects[] = {{.kind = EFFECT_BURST, .at = {-0.4, 0.2}, .number = 20, .age = 30},
                                 {.kind = EFFECT_BULLSEYE, .at = MIDDLE, .age = 24},
                                 {.kind = EFFECT_SWEEP, .at = MIDDLE, .number = 300, .age = 24}};
    for (int i = 0; i < COUNT(effects); i++)
        ufo_effects_add(&gallery_of(&match)->sky.effects, effects[i]);
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "SWEEP! +320") && !strstr(screen, "+20") && !strstr(screen, "BULLS"));
    match_free(&match);
}

/* The contrast between that colour and the paper that a terminal shows in the cell. */
static double stands_out(Canvas *canvas, int x, int y, Colour from)
{
    return colour_contrast(style_paper(style_for(canvas_at(canvas, x, y).style, DEPTH_256)), from);
}

TEST_EACH(an_attacker_glows_in_a_night_sky, 2)
{
    Match match = start_trials(_i ? "[round 1]\nscene = city" : "[round 1]\nscene = moon", 1, 1);
    trials_of(&match)->tally.trials = 1;
    gallery_of(&match)->clicks = MOUSE_HABIT;
    Disc *gunner = hang(&match, (Bearing){-0.1, 0.25}, 40, 8);
    gunner->role = ROLE_GUNNER;
    gunner->age = 1;
    int cell = (int)(strstr(play_screen(&match), "TT>") - play_screen(&match));
    Canvas canvas = play_draw(&match);
    int x = cell % (FIELD_WIDTH + 1), y = cell / (FIELD_WIDTH + 1);
    ck_assert(stands_out(&canvas, x, y, style_paper(canvas_at(&canvas, x + 4, y).style)) > 7);
    match_free(&match);
}

TEST(a_burst_beside_a_saucer_keeps_off_it)
{
    Match match = start_trials("[round 1]", 1, 1);
    trials_of(&match)->tally.trials = 1;
    trials_of(&match)->shells = 2;
    hang(&match, MIDDLE, 40, 9);
    const Disc *beside = hang(&match, (Bearing){0.12, MIDDLE.up}, 40, 9);
    shoot(&match, ROLE_PLAIN);
    ck_assert(strstr(play_screen(&match), "=SPLAT=") && !strstr(play_screen(&match), "#SPLAT"));
    shoot_at(&match, middle_of(beside), (Lag){0});
    ck_assert(strstr(play_screen(&match), "#SPLAT"));
    match_free(&match);
}

TEST_EACH(each_colour_of_saucer_bursts_in_its_own_way, DISC_COLOURS)
{
    static const char *const signs[][2] = {
        {"SPLAT", "(Oo@@@oO)"}, {"BOOM!", "(%%###%%)"}, {"ZZAP!", "=$*$="}};
    Match match = start_trials("[round 1]", 1, 1);
    trials_of(&match)->tally.trials = 1;
    trials_of(&match)->shells = 2;
    hang(&match, MIDDLE, 40, 9)->colour = (DiscColour)_i;
    shoot(&match, ROLE_PLAIN);
    ck_assert(strstr(play_screen(&match), signs[_i][0]));
    match_run(&match, 2 * STEP_TICKS);
    ck_assert(strstr(play_screen(&match), signs[_i][1]));
    match_run(&match, STEP_TICKS);
    ck_assert(strstr(play_screen(&match), "/)") || strstr(play_screen(&match), "/="));
    match_free(&match);
}

TEST_EACH(a_letter_has_dark_paper_by_day_and_light_paper_by_night, 2)
{
    Match match = start_trials(_i ? "[round 1]\nscene = moon" : "[round 1]\nscene = farm", 1, 1);
    play_key(&match, K_ACT);
    const Disc *disc = find_disc(&match, ROLE_PLAIN);
    while (!disc->letter)
        match_run(&match, 1);
    const char *screen = play_screen(&match), tag[] = {'[', ' ', ufo_letters[disc->letter - 1], 0};
    ck_assert(strstr(screen, tag));
    int cell = (int)(strstr(screen, tag) - screen);
    Canvas canvas = play_draw(&match);
    Colour dark = RGB(0, 0, 0), light = RGB(5, 5, 5);
    ck_assert(canvas_at(&canvas, cell % (FIELD_WIDTH + 1), cell / (FIELD_WIDTH + 1)).style ==
              ((_i ? dark | PAPER(light) : light | PAPER(dark)) | BOLD));
    match_free(&match);
}

TEST_EACH(the_smallest_saucer_keeps_its_letter_on_a_plate, 2)
{
    Match match = start_trials(_i ? "[round 1]\nscene = moon" : "[round 1]\nscene = farm", 1, 1);
    trials_of(&match)->tally.trials = 1;
    Disc *disc = hang(&match, MIDDLE, 40, 3);
    disc->letter = 1;
    ck_assert(strstr(play_screen(&match), (const char[]){'[', ufo_letters[0], ']', '\0'}));
    match_free(&match);
}

TEST_EACH(the_dog_has_a_boat_only_at_sea, 2)
{
    Match match = start_trials(_i ? "[round 1]\nscene = coast" : "[round 1]\nscene = farm", 1, 1);
    gallery_of(&match)->armoury.levels[UPGRADE_DOG] = 1;
    play_key(&match, K_ACT);
    ck_assert_int_eq(strstr(play_screen(&match), "\\______/") != NULL, _i);
    match_free(&match);
}
