/* The tray is read here as a stranger would read it: from the cells alone. */
#include <ctype.h>
#include <stdlib.h>

#include "games/dice/view/framing.h"
#include "games/dice/view/tray_view.h"
#include "support/test.h"
#include "ttyarcade/sketch.h"

enum { LARGE_WIDTH = 160, LARGE_HEIGHT = 46 };

static Cell cells[LARGE_WIDTH * LARGE_HEIGHT];

static DiceLayout layout_at(int width, int height)
{
    return table_layout(&(View){.width = width, .height = height});
}

static Canvas drawn(const Scene *scene, const DiceLayout *layout, const int *lanes)
{
    DieLook looks[TRAY_MAX_DICE] = {{0}};
    for (int i = 0; i < TRAY_MAX_DICE; i++)
        looks[i].gem = gem_of(i);
    Canvas canvas = canvas_over(cells, layout->tray.width, layout->tray.height);
    tray_draw(&canvas, layout, scene);
    tray_draw_dice(&canvas, layout, scene, looks, lanes, false);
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
    DiceLayout layout = layout_at(FIELD_WIDTH, FIELD_HEIGHT);
    for (uint64_t seed = 0; seed < 25; seed++) {
        Scene scene = thrown(handfuls[_i], seed);
        scene_skip(&scene);
        Canvas canvas = drawn(&scene, &layout, NULL);
        Framing framing = framing_of(&scene, layout.felt, NULL);
        for (int die = 0; die < scene.tray.count; die++) {
            Point at = sketch_point(&framing.camera, framing.poses[die].place);
            int x = nearest_int(at.x), y = nearest_int(at.y);
            int read = scene.tray.kinds[die] == SOLID_D6
                           ? count_glyphs(&canvas, x - 1, y - 1, 2, '(')
                           : number_near(&canvas, x, y, scene.tray.count <= 2);
            EXPECT(read == tray_face(&scene.tray, die));
            EXPECT(framing_die_at(&framing, scene.tray.count, x, y) == die);
        }
    }
}

/* The corners of the tray are gold, like one die, so this goes by the shaded faces. */
static bool is_of_a_die(Cell cell)
{
    for (int i = 0; i < TRAY_MAX_DICE; i++)
        if (style_paper(cell.style) == gem_of(i)->papers[1] ||
            style_paper(cell.style) == gem_of(i)->mark)
            return true;
    return false;
}

TEST(dice_at_rest_keep_off_the_walls_at_any_size)
{
    static const int lanes[] = {0, 1, 2, 3, 4};
    Rng rng = rng_seeded(1);
    for (uint64_t seed = 0; seed < 200; seed++) {
        bool yacht = seed % 3 == 0;
        Scene scene = thrown(yacht ? "11111" : handfuls[seed % COUNT(handfuls)], seed);
        scene_skip(&scene);
        View view = {.width = rng_int(&rng, FIELD_WIDTH, LARGE_WIDTH),
                     .height = rng_int(&rng, FIELD_HEIGHT, LARGE_HEIGHT)};
        DiceLayout layout = (yacht ? yacht_layout : table_layout)(&view);
        Canvas canvas = drawn(&scene, &layout, yacht ? lanes : NULL);
        for (int y = 0; y < canvas.height; y++)
            for (int x = 0; x < canvas.width; x++)
                if (is_of_a_die(canvas_at(&canvas, x, y)) && !area_holds(layout.felt, x, y))
                    ck_abort_msg("seed %d at %dx%d: %d, %d", (int)seed, view.width, view.height, x,
                                 y);
    }
}

TEST(yachts_dice_stop_in_reading_order)
{
    static const int lanes[] = {0, 1, 2, 3, 4};
    Scene scene = thrown("11111", 1);
    scene_skip(&scene);
    for (int width = FIELD_WIDTH; width <= 2 * LARGE_WIDTH; width += 8)
        for (int height = FIELD_HEIGHT; height <= LARGE_HEIGHT; height += 4) {
            DiceLayout layout = yacht_layout(&(View){.width = width, .height = height});
            Framing framing = framing_of(&scene, layout.felt, lanes);
            for (int die = 1; die < COUNT(lanes); die++) {
                Point before = sketch_point(&framing.camera, framing.poses[die - 1].place);
                Point at = sketch_point(&framing.camera, framing.poses[die].place);
                EXPECT(at.y > before.y + framing.edge ||
                       (fabs(at.y - before.y) < 1 && at.x > before.x + 2 * framing.edge));
            }
        }
}

static bool in_pip(const Canvas *canvas, int x, int y)
{
    return style_ink(canvas_at(canvas, x, y).style) == gem_of(0)->mark;
}

/* The first of its cells in reading order, if it touches no other pip. */
static bool begins_a_pip(const Canvas *canvas, int x, int y)
{
    return in_pip(canvas, x, y) && !in_pip(canvas, x - 1, y) && !in_pip(canvas, x - 1, y - 1) &&
           !in_pip(canvas, x, y - 1) && !in_pip(canvas, x + 1, y - 1);
}

TEST(no_pip_is_lost_or_runs_into_another_at_any_size)
{
    Rng rng = rng_seeded(2);
    for (uint64_t seed = 0; seed < 200; seed++) {
        Scene scene = thrown(&"11111111"[seed % 8], seed);
        scene_skip(&scene);
        int pips = 0, corners = 0, width = rng_int(&rng, FIELD_WIDTH, LARGE_WIDTH);
        for (int die = 0; die < scene.tray.count; die++)
            pips += tray_face(&scene.tray, die);
        DiceLayout layout = layout_at(width, rng_int(&rng, FIELD_HEIGHT, LARGE_HEIGHT));
        Canvas canvas = drawn(&scene, &layout, NULL);
        for (int y = 0; y < canvas.height; y++)
            for (int x = 0; x < canvas.width; x++)
                corners += begins_a_pip(&canvas, x, y);
        if (corners != pips)
            ck_abort_msg("seed %d at %dx%d", (int)seed, canvas.width, canvas.height);
    }
}

TEST(each_die_has_a_colour_of_its_own_that_its_pips_show_on)
{
    for (int i = 0; i < TRAY_MAX_DICE; i++) {
        ck_assert(colour_contrast(gem_of(i)->papers[0], gem_of(i)->mark) >= 4.5);
        for (int j = 0; j < i; j++)
            ck_assert_int_ne(gem_of(i)->papers[0], gem_of(j)->papers[0]);
    }
}

TEST(impacts_show_but_none_before_the_first_or_after_the_last)
{
    Scene scene = thrown("1", 2);
    DiceLayout layout = layout_at(FIELD_WIDTH, FIELD_HEIGHT);
    int frames_with_sounds = 0;
    while (scene_rolling(&scene)) {
        scene_tick(&scene);
        Canvas canvas = drawn(&scene, &layout, NULL);
        bool sound = count_glyphs(&canvas, 0, 0, FIELD_WIDTH, 'a') > 0; /* "tap" or "clack!" */
        EXPECT(!sound || (scene.impacts > 0 && scene_rolling(&scene)));
        frames_with_sounds += sound;
    }
    ck_assert_int_ge(frames_with_sounds, 4);
}

TEST(a_small_cube_in_flight_always_shows_one_whole_face_and_a_shadow)
{
    DiceLayout layout = layout_at(FIELD_WIDTH, FIELD_HEIGHT);
    for (uint64_t seed = 0; seed < 10; seed++)
        for (Scene scene = thrown("1", seed); !scene_tick(&scene);) {
            Canvas canvas = drawn(&scene, &layout, NULL);
            int pips = count_glyphs(&canvas, 0, 0, FIELD_WIDTH, '('), face = 0, shadow = 0;
            for (int i = 0; i < canvas.width * canvas.height; i++) {
                face += style_paper(cells[i].style) == gem_of(0)->papers[0];
                shadow += style_paper(cells[i].style) == SHADOW;
            }
            EXPECT(pips >= 1 && pips <= 6 && face == 10 * 5 && shadow > 0);
        }
}

TEST(dice_in_flight_never_cover_the_held_ones)
{
    DiceLayout layout = yacht_layout(&(View){.width = FIELD_WIDTH, .height = FIELD_HEIGHT});
    for (uint64_t seed = 0; seed < 10; seed++)
        for (Scene scene = thrown(seed % 2 ? "1" : "1111", seed); !scene_tick(&scene);) {
            Canvas canvas = drawn(&scene, &layout, NULL), wall = area_view(&canvas, layout.wall);
            for (int y = 0; y < wall.height; y++)
                for (int x = 0; x < wall.width; x++)
                    EXPECT(style_paper(canvas_at(&wall, x, y).style) == FAR_WALL);
        }
}
