/* The tray is read here as a stranger would read it: from the cells alone. */
#include <ctype.h>
#include <stdlib.h>

#include "games/dice/view/die_view.h"
#include "games/dice/view/framing.h"
#include "games/dice/view/tray_view.h"
#include "support/test.h"

/* The tray in the smallest window, and in one of 160x48. */
enum { SMALL_WIDTH = 52, SMALL_HEIGHT = 16, LARGE_WIDTH = 116, LARGE_HEIGHT = 37, RACK_HEIGHT = 5 };

static Cell cells[LARGE_WIDTH * LARGE_HEIGHT];

static Canvas drawn(const Scene *scene, int width, int height)
{
    Colour colours[TRAY_MAX_DICE];
    for (int i = 0; i < TRAY_MAX_DICE; i++)
        colours[i] = die_colour(i);
    Canvas canvas = canvas_over(cells, width, height);
    tray_draw(&canvas, (DiceArea){0, 0, width, height}, scene, colours, false);
    return canvas;
}

static int count_glyphs(const Canvas *canvas, int x, int y, int reach, char glyph)
{
    int count = 0;
    for (int row = y - reach; row <= y + reach; row++)
        for (int column = x - 2 * reach; column <= x + 2 * reach; column++)
            count += canvas_at(canvas, column, row).glyph == glyph;
    return count;
}

/* A digit for each SolidKind. */
static Scene thrown(const char *kinds, uint64_t seed)
{
    Handful handful = {0};
    for (; *kinds; kinds++)
        handful.kinds[handful.count++] = (SolidKind)(*kinds - '0');
    Scene scene = {0};
    Rng rng = rng_seeded(seed);
    scene_throw(&scene, &handful, &rng);
    return scene;
}

/* The number written within a row and two columns of a cell, or 0. A tall figure is built of its
 * own digit, three columns wide. */
static int number_near(const Canvas *canvas, int x, int y, bool tall)
{
    int number = 0, columns = 0;
    for (int column = x - 4; column <= x + 4; column++) {
        int digit = -1;
        for (int row = y - 3; row <= y + 3; row++)
            if (isdigit(canvas_at(canvas, column, row).glyph) &&
                (tall || (abs(row - y) <= 1 && abs(column - x) <= 2)))
                digit = canvas_at(canvas, column, row).glyph - '0';
        columns = digit < 0 ? 0 : columns + 1;
        if (digit >= 0 && (!tall || columns == 1))
            number = 10 * number + digit;
    }
    return number;
}

static const char *const handfuls[] = {"11111", "111115", "11111111", "012345",
                                       "555",   "5",      "55",       "1111111111"};

TEST_EACH(every_die_is_read_from_the_glyphs_of_the_smallest_tray, COUNT(handfuls))
{
    for (uint64_t seed = 0; seed < 25; seed++) {
        Scene scene = thrown(handfuls[_i], seed);
        scene_skip(&scene);
        Canvas canvas = drawn(&scene, SMALL_WIDTH, SMALL_HEIGHT);
        Framing framing = framing_of(&scene, SMALL_WIDTH, SMALL_HEIGHT);
        for (int die = 0; die < scene.tray.count; die++) {
            Projected seen;
            camera_project(&framing.camera, framing.poses[die].place, &seen);
            int x = nearest_int(seen.column), y = nearest_int(seen.row);
            int read = number_near(&canvas, x, y, framing.token == TOKEN_D20);
            EXPECT((read ? read : count_glyphs(&canvas, x, y, 2, '@')) ==
                   tray_face(&scene.tray, die));
            EXPECT(framing_die_at(&framing, &scene.tray, x, y) == die);
        }
    }
}

TEST(a_large_tray_shows_the_dice_just_as_they_lie)
{
    for (uint64_t seed = 0; seed < 25; seed++) {
        Scene scene = thrown("11111", seed);
        scene_skip(&scene);
        Framing framing = framing_of(&scene, LARGE_WIDTH, LARGE_HEIGHT);
        for (int die = 0; die < scene.tray.count; die++)
            EXPECT(vec_distance(framing.poses[die].place, tray_pose(&scene.tray, die).place) == 0);
    }
}

/* All pips are of one size, so a lost or an overlapping one leaves a remainder. */
TEST(no_pip_is_lost_at_any_size)
{
    Rng rng = rng_seeded(1);
    for (uint64_t seed = 0; seed < 300; seed++) {
        Scene scene = thrown(&"11111111"[seed % 8], seed);
        scene_skip(&scene);
        int pips = 0, width = rng_int(&rng, SMALL_WIDTH, LARGE_WIDTH);
        for (int die = 0; die < scene.tray.count; die++)
            pips += tray_face(&scene.tray, die);
        Canvas canvas = drawn(&scene, width, rng_int(&rng, SMALL_HEIGHT, LARGE_HEIGHT));
        int inked = count_glyphs(&canvas, 0, 0, LARGE_WIDTH, '@');
        if (!pips || !inked || inked % pips)
            ck_abort_msg("seed %d at %dx%d", (int)seed, canvas.width, canvas.height);
    }
}

TEST(each_die_has_a_colour_of_its_own_that_its_pips_show_on)
{
    for (int i = 0; i < TRAY_MAX_DICE; i++) {
        ck_assert(colour_contrast(die_colour(i), DIE_INK) >= 4.5);
        for (int j = 0; j < i; j++)
            ck_assert_int_ne(die_colour(i), die_colour(j));
    }
}

TEST(impacts_show_but_none_before_the_first_or_after_the_last)
{
    Scene scene = thrown("1", 2);
    int frames_with_sparks = 0;
    while (scene_rolling(&scene)) {
        scene_tick(&scene);
        Canvas canvas = drawn(&scene, SMALL_WIDTH, SMALL_HEIGHT);
        bool sparks = count_glyphs(&canvas, 0, 0, SMALL_WIDTH, '*') > 0;
        EXPECT(!sparks || (scene.impacts > 0 && scene_rolling(&scene)));
        frames_with_sparks += sparks;
    }
    ck_assert_int_ge(frames_with_sparks, 4);
}

TEST(dice_in_flight_stay_in_the_picture)
{
    for (uint64_t seed = 0; seed < 10; seed++)
        for (Scene scene = thrown(seed % 2 ? "1" : "11111", seed); !scene_tick(&scene);) {
            Framing framing = framing_of(&scene, SMALL_WIDTH, SMALL_HEIGHT);
            for (int die = 0; die < scene.tray.count; die++) {
                Projected seen;
                camera_project(&framing.camera, framing.poses[die].place, &seen);
                EXPECT(seen.row >= -RACK_HEIGHT / 2.0 && seen.row < SMALL_HEIGHT);
                EXPECT(seen.column >= 0 && seen.column < SMALL_WIDTH);
            }
        }
}
