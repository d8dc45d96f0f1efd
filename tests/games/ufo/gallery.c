/* Flight, perspective, shots and the picture: what both modes share. */
#include "games/ufo/control.h"
#include "helpers.h"

static int width_at(const Disc *disc, int age)
{
    Box box = ufo_disc_spot(disc, age).box;
    return box.right - box.left + 1;
}

/* A disc that hangs in the middle of the view. */
static Disc *hang(Match *match, double depth, double size)
{
    Disc *disc = ufo_pool_take(&gallery_of(match)->pool);
    disc->size = size;
    Vec3 place = vec_along(ufo_camera.eye, camera_ray(&ufo_camera, 40, 6), depth);
    ufo_disc_launch(disc, place, vec3(0, 0, 0), vec3(0, 0, 0), 0);
    return disc;
}

TEST(a_disc_flies_away_under_gravity_and_shrinks)
{
    Match match = play_start(&ufo_game, "classic", 1);
    play_key(&match, K_ACT);
    const Disc *disc = find_disc(&match, ROLE_PLAIN);
    for (int age = TICK_RATE; age < disc->life; age += TICK_RATE) {
        Vec3 before = ufo_disc_place(disc, age - TICK_RATE), now = ufo_disc_place(disc, age);
        Vec3 after = ufo_disc_place(disc, age + TICK_RATE);
        ck_assert(now.z < before.z);
        ck_assert_double_eq_tol(after.y - 2 * now.y + before.y, -GRAVITY, 1e-9);
    }
    ck_assert_int_lt(width_at(disc, disc->life), width_at(disc, 0) * 3 / 4);
    match_free(&match);
}

TEST(a_shadow_lies_on_the_ground_and_climbs_to_the_horizon)
{
    Match match = play_start(&ufo_game, "classic", 1);
    play_key(&match, K_ACT);
    const Disc *disc = find_disc(&match, ROLE_PLAIN);
    int row = PANEL_ROW;
    for (int i = 0; i < 2; i++) {
        match_run(&match, 100);
        Spot shadow = ufo_disc_shadow(disc);
        Canvas canvas = play_draw(&match);
        ck_assert(shadow.y > HORIZON_ROW && shadow.y < row);
        ck_assert_int_eq(shadow.x, ufo_disc_spot(disc, disc->age).x);
        ck_assert_int_eq(canvas_at(&canvas, shadow.x, shadow.y).glyph, '_');
        row = shadow.y;
    }
    match_free(&match);
}

TEST_EACH(space_launches_only_when_the_sky_is_empty, 2)
{
    Match match = play_start(&ufo_game, ufo_game.modes[_i].name, 1);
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

TEST(the_button_launches_and_is_no_shot)
{
    Match match = play_start(&ufo_game, "trials", 1);
    click(&match, FIELD_WIDTH / 2, 5);
    ck_assert_int_eq(discs_up(&match), 0);
    click(&match, BUTTON_LEFT, BUTTON_ROW);
    ck_assert_int_eq(discs_up(&match), 1);
    ck_assert_str_eq(match.status.table, "keyboard");
    match_free(&match);
}

TEST(a_click_hits_on_a_discs_cells_and_nowhere_else)
{
    Match match = play_start(&ufo_game, "classic", 1);
    hang(&match, 40, 12);
    Canvas canvas = play_draw(&match);
    for (int y = 0; y < HORIZON_ROW; y++)
        for (int x = 0; x < FIELD_WIDTH; x++) {
            bool hit = ufo_aim_judge(&gallery_of(&match)->pool, (Shot){.x = x, .y = y}).disc >= 0;
            Cell cell = canvas_at(&canvas, x, y);
            EXPECT(hit == (cell.style == GREEN));
        }
    match_free(&match);
}

TEST_EACH(where_discs_overlap_the_nearest_is_shown_and_hit, 2)
{
    Match match = play_start(&ufo_game, "classic", 1);
    Disc *first = hang(&match, _i ? 40 : 50, 12), *second = hang(&match, _i ? 50 : 40, 12);
    Disc *near = _i ? first : second, *far = _i ? second : first;
    near->colour = DISC_RED;
    Canvas canvas = play_draw(&match);
    ck_assert_int_eq(canvas_at(&canvas, 40, 6).glyph, '=');
    click(&match, 40, 6);
    ck_assert(!near->in_use && far->in_use);
    match_free(&match);
}

TEST(holding_the_button_fires_one_shot_on_the_press)
{
    Match match = play_start(&ufo_game, "trials", 1);
    play_key(&match, K_ACT);
    miss(&match);
    ck_assert_int_eq(((Trials *)match.state)->shells, 1);
    match_run(&match, TICK_RATE / 2);
    match_step(&match, &(Input){.kind = INPUT_DRAG, .x = 1});
    match_step(&match, &(Input){.kind = INPUT_RELEASE, .x = 1});
    ck_assert_int_eq(((Trials *)match.state)->shells, 1);
    match_free(&match);
}

TEST(a_hit_shows_its_points_and_a_miss_leaves_a_mark)
{
    Match match = play_start(&ufo_game, "classic", 1);
    play_key(&match, K_ACT);
    match_run(&match, 90);
    miss(&match);
    shoot(&match, ROLE_PLAIN);
    ck_assert(strstr(play_screen(&match), "***"));
    match_run(&match, 12);
    ck_assert(strstr(play_screen(&match), "+10"));
    match_run(&match, EFFECT_TICKS);
    ck_assert_int_eq(match.status.wait, 0);
    ck_assert_int_eq(play_screen(&match)[0], 'x');
    play_key(&match, K_ACT);
    ck_assert_int_eq(play_screen(&match)[0], ' ');
    match_free(&match);
}

TEST(each_kind_of_disc_has_its_own_glyph)
{
    static const Disc kinds[] = {{.colour = DISC_GREEN},   {.colour = DISC_RED},
                                 {.colour = DISC_MAGENTA}, {.role = ROLE_SPLITTER},
                                 {.role = ROLE_ARMOURED},  {.role = ROLE_FRIEND},
                                 {.role = ROLE_MOTHERSHIP}};
    Match match = play_start(&ufo_game, "classic", 1);
    Disc *disc = hang(&match, 40, 12);
    char glyphs[COUNT(kinds) + 1] = "";
    for (int i = 0; i < COUNT(kinds); i++) {
        disc->colour = kinds[i].colour;
        disc->role = kinds[i].role;
        Canvas canvas = play_draw(&match);
        glyphs[i] = canvas_at(&canvas, 40, 6).glyph;
    }
    ck_assert_str_eq(glyphs, "o=$%#+@");
    match_free(&match);
}

static void expect_only_discs_look_like_discs(const Match *match)
{
    const Pool *pool = &gallery_of(match)->pool;
    Canvas canvas = play_draw(match);
    bool covered[FIELD_HEIGHT][FIELD_WIDTH] = {{false}};
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++) {
        Spot spot = ufo_disc_spot(disc, disc->age);
        for (int x = spot.box.left; ufo_disc_shown(disc, 0) && x <= spot.box.right; x++) {
            EXPECT(strchr("<o=$%#+@>", canvas_at(&canvas, x, spot.y).glyph));
            covered[spot.y][x] = true;
        }
    }
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++) {
            char glyph = canvas_at(&canvas, x, y).glyph;
            EXPECT(covered[y][x] || (glyph != '<' && glyph != '>'));
        }
}

TEST_EACH(nothing_covers_a_disc_and_nothing_else_looks_like_one, 2)
{
    Match match = play_start(&ufo_game, ufo_game.modes[_i].name, 1);
    match.bot = bot_named(&match, "keys");
    while (!match.status.outcome) {
        expect_only_discs_look_like_discs(&match);
        match_run(&match, 11);
    }
    ck_assert_int_ge(match.status.level, 10);
    match_free(&match);
}

TEST(the_hints_offer_to_fire_by_key_only_once_the_sight_is_up)
{
    Match match = start_trials(NULL, 1, 1);
    play_key(&match, K_ACT);
    ck_assert(!strstr(match.status.keys, "{act}"));
    play_key(&match, K_LEFT);
    ck_assert(strstr(match.status.keys, "{act} fire"));
    match_free(&match);
}
