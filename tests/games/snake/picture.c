/* What the picture promises, at every size of cell. */
#include <string.h>

#include "games/snake/rules/food.h"
#include "games/snake/view/painter.h"
#include "games/snake/view/skin.h"
#include "games/snake/view/theme.h"
#include "kit.h"

static const int windows[][2] = {{80, 22}, {120, 46}, {160, 46}, {200, 68}, {240, 68}};

static void resize(Match *match, int window)
{
    match->view.width = windows[window][0];
    match->view.height = windows[window][1];
}

TEST_EACH(there_is_one_eye_whichever_way_the_head_turns_and_after_a_crash, COUNT(windows))
{
    static const int keys[] = {K_LEFT, K_DOWN, K_RIGHT, K_UP};
    Match match = kit_classic();
    resize(&match, _i);
    for (int i = 0; i < COUNT(keys); i++) {
        kit_feed(&match);
        play_key(&match, keys[i]);
        kit_steps(&match, 3);
        ck_assert_int_eq(kit_count(&match, '@'), 1);
    }
    match_run(&match, 1000);
    ck_assert(match.status.outcome && kit_count(&match, '@') == 1);
    match_free(&match);
}

TEST_EACH(no_rival_has_that_eye, COUNT(windows))
{
    Match match = play_start(&snake_game, "arena", 1);
    match.bot = match.mode->rules->bots;
    resize(&match, _i);
    for (int i = 0; i < 40; i++) {
        match_run(&match, 30);
        EXPECT(kit_count(&match, '@') == 1);
    }
    match_free(&match);
}

TEST(a_meal_travels_down_the_snake)
{
    Match match = kit_classic();
    play_key(&match, K_RIGHT);
    kit_steps(&match, 4);
    kit_feed(&match);
    kit_fruit(&match, cell_at(1, 1));
    kit_steps(&match, 1);
    ck_assert(strstr(play_screen(&match), "~-<><>OO@>"));
    kit_steps(&match, 2);
    ck_assert(strstr(play_screen(&match), "~-OO<><>@>"));
    match_free(&match);
}

/* Leaves a snake that goes right, down, left, down and right again, with no gaps between. */
static Match coiled(void)
{
    static const int legs[][2] = {
        {K_RIGHT, 5}, {K_DOWN, 1}, {K_LEFT, 3}, {K_DOWN, 1}, {K_RIGHT, 3}};
    Match match = kit_classic();
    snake_grow(kit_snake(&match, 0), 9);
    timeline_settle(&kit_game(&match)->timeline);
    for (int i = 0; i < COUNT(legs); i++) {
        play_key(&match, legs[i][0]);
        kit_steps(&match, legs[i][1]);
    }
    return match;
}

/* The first column of a cell, on a full board in the smallest window. */
static Cell shown_at(Match *match, int cell)
{
    Canvas canvas = play_draw(match);
    return canvas_at(&canvas, 2 * cell_x(cell), cell_y(cell));
}

TEST(a_coil_is_one_line_and_its_runs_differ_in_tone)
{
    Match match = coiled();
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "~-<><><\\") && strstr(screen, "/><><></") &&
              strstr(screen, "\\><><>@>"));
    int bottom = kit_snake(&match, 0)->head - 1, row = cell_at(0, 1);
    for (int cell = bottom - 2; cell <= bottom; cell++) {
        Colour middle = style_paper(shown_at(&match, cell - row).style);
        ck_assert_int_ne(style_paper(shown_at(&match, cell).style), middle);
        ck_assert_int_ne(style_paper(shown_at(&match, cell - 2 * row).style), middle);
    }
    match_free(&match);
}

static double brightness(Colour colour)
{
    return colour_contrast(colour, SOOT);
}

TEST_EACH(the_snake_outshines_the_floor_and_the_walls, LANDSCAPES)
{
    const SnakeTheme *theme = &snake_themes[_i];
    for (int rank = 0; rank < RANKS; rank++) {
        if (rank && (int)snake_ranks[rank].landscape != _i) /* only the first goes everywhere */
            continue;
        const Colour *tones = snake_ranks[rank].skin.tones;
        ck_assert(brightness(tones[TONE_LIGHT]) > brightness(theme->wall));
        ck_assert(brightness(tones[TONE_MIDDLE]) > 4 * brightness(landscape_grounds[_i].floor));
        ck_assert(brightness(tones[TONE_DEEP]) > 1.5 * brightness(landscape_grounds[_i].sheen));
    }
}

TEST(a_fruit_drops_its_leaf_and_then_goes_stale)
{
    Match match = kit_classic();
    kit_fruit(&match, cell_at(5, 5));
    kit_world(&match)->fruits[0].fresh = 9;
    kit_world(&match)->multiplier = 3;
    ck_assert(strstr(play_screen(&match), "_/") && strstr(play_screen(&match), "Fresh x1 x2 x3"));
    kit_steps(&match, 1);
    ck_assert(!strstr(play_screen(&match), "_/") && strstr(play_screen(&match), "()"));
    kit_steps(&match, 8);
    ck_assert(strstr(play_screen(&match), "{}") && strstr(play_screen(&match), "x3 drops to x1"));
    match_run(&match, 1000);
    ck_assert(match.status.outcome && !strstr(play_screen(&match), "drops to"));
    match_free(&match);
}

TEST(points_show_in_a_small_window_until_they_stop_rising)
{
    for (int multiplier = MULTIPLIER_MAX - 1; multiplier <= MULTIPLIER_MAX; multiplier++) {
        Match match = kit_classic();
        kit_world(&match)->multiplier = multiplier;
        kit_feed(&match);
        kit_fruit(&match, cell_at(1, 1));
        kit_steps(&match, 1);
        ck_assert_int_eq(kit_count(&match, '+'), multiplier < MULTIPLIER_MAX);
        match_free(&match);
    }
}

static Match maze(int number, int window)
{
    Setup setup = setup_usual(&snake_game, MODE_CAMPAIGN, 1);
    setup.level = number;
    Match match = kit_start(&setup);
    kit_fruit(&match, cell_at(1, 20));
    resize(&match, window);
    return match;
}

TEST_EACH(the_exit_shows_once_it_is_open, COUNT(windows))
{
    Match match = maze(1, _i);
    ck_assert(!strstr(play_screen(&match), "EXIT"));
    kit_world(&match)->eaten = kit_world(&match)->terms.quota;
    kit_world(&match)->guard_caught = true;
    ck_assert(strstr(play_screen(&match), "EXIT >>"));
    match_free(&match);
}

TEST_EACH(both_ends_of_a_portal_bear_its_letter, COUNT(windows))
{
    Match match = maze(7, _i);
    const char *first = strstr(play_screen(&match), "BB");
    ck_assert(first && strstr(first + 2, "BB"));
    match_free(&match);
}

TEST(the_orchard_has_trees)
{
    Match match = maze(5, 0);
    ck_assert(strstr(play_screen(&match), "(&&)") && strstr(play_screen(&match), "_||_"));
    match_free(&match);
}

TEST(the_hedge_of_classic_turns_to_brick_at_the_third_skin)
{
    Match match = kit_classic();
    play_key(&match, K_RIGHT);
    snake_grow(kit_snake(&match, 0), snake_ranks[2].length);
    timeline_settle(&kit_game(&match)->timeline);
    kit_steps(&match, snake_ranks[2].length - START_LENGTH - 1);
    ck_assert(strstr(play_screen(&match), "%&%&"));
    kit_steps(&match, 1);
    ck_assert(!strstr(play_screen(&match), "%&%&") && strstr(play_screen(&match), "[__]"));
    match_free(&match);
}

TEST(a_board_fills_the_room_beside_a_menu_or_a_race)
{
    BoardLayout layout =
        layout_board(&(View){.width = 105, .height = 46}, &(SnakeBoard){40, 22}, 0);
    ck_assert(layout.board.width == 105 && layout.board.height == 44);
    for (int x = 0; x < 40; x++)
        ck_assert_int_eq(layout_cell_at(&layout, layout_cell(&layout, x).x, 0), x);
}

static int papered(const Canvas *canvas, CellBox box, const SnakeSkin *skin)
{
    int count = 0;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            count += memchr(skin->tones, style_paper(canvas_at(canvas, x, y).style),
                            sizeof skin->tones) != NULL;
    return count;
}

TEST(a_large_snake_fills_its_cells_down_and_across)
{
    Match match = coiled();
    resize(&match, 2);
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "/\\/\\/\\ @.\\") && strstr(screen, "\\/\\/\\/ --/"));
    ck_assert(strstr(screen, "____________")); /* the seam between two runs */
    play_key(&match, K_DOWN);
    kit_steps(&match, 2);
    Canvas canvas = play_draw(&match);
    BoardLayout layout = layout_board(&match.view, &kit_world(&match)->board, 0);
    int down = kit_snake(&match, 0)->head - cell_at(0, 1), across = down - cell_at(1, 1);
    const SnakeSkin *skin = &rank_at_length(kit_snake(&match, 0)->length)->skin;
    ck_assert_int_eq(papered(&canvas, layout_cell(&layout, down), skin), 8);
    ck_assert_int_eq(papered(&canvas, layout_cell(&layout, across), skin), 8);
    match_free(&match);
}

TEST(large_runs_that_touch_are_parted_by_a_dark_seam)
{
    static const int keys[] = {K_RIGHT, K_DOWN, K_DOWN, K_DOWN, K_RIGHT, K_UP, K_UP};
    Match match = kit_classic();
    snake_grow(kit_snake(&match, 0), 5);
    timeline_settle(&kit_game(&match)->timeline);
    for (int i = 0; i < COUNT(keys); i++, kit_steps(&match, 1))
        play_key(&match, keys[i]);
    resize(&match, 2);
    Canvas canvas = play_draw(&match);
    BoardLayout layout = layout_board(&match.view, &kit_world(&match)->board, 0);
    CellBox box = layout_cell(&layout, kit_snake(&match, 0)->head + cell_at(0, 1));
    Cell seam = canvas_at(&canvas, box.x - 1, box.y), hide = canvas_at(&canvas, box.x, box.y);
    ck_assert_int_eq(seam.glyph, '|');
    ck_assert(colour_contrast(style_paper(seam.style), style_paper(hide.style)) > 3);
    match_free(&match);
}

TEST_EACH(the_dragon_faces_its_fire, 2)
{
    Match match = kit_lair(BOSS_DRAGON);
    play_key(&match, K_ACT);
    SnakeBoss *boss = &kit_world(&match)->boss;
    boss->act = 1;
    boss->target = boss->cell + (_i ? 1 : -1);
    ck_assert(strstr(play_screen(&match), _i ? "::<www" : "www>::"));
    match_free(&match);
}

TEST(the_coin_is_asked_for_only_while_there_is_one)
{
    Match match = maze(4, 0);
    play_key(&match, K_ACT);
    ck_assert(strstr(play_screen(&match), "Speed star") && !strstr(play_screen(&match), "coin"));
    food_add_bonus(kit_world(&match));
    ck_assert(strstr(play_screen(&match), "[ ] Take a coin"));
    match_free(&match);
}

TEST_EACH(a_mouse_beside_a_wall_is_whole, 4)
{
    Match match = maze(4, _i / 2 * 2);
    kit_fruit(&match, cell_at(_i % 2 ? 38 : 1, 3));
    ck_assert(strstr(play_screen(&match), _i / 2 ? "(o.o)_/" : "<:3)~"));
    match_free(&match);
}

TEST(a_mouse_is_not_called_stale_fruit)
{
    Match match = maze(4, 0);
    play_key(&match, K_ACT);
    kit_world(&match)->fruits[0].fresh = 0;
    kit_world(&match)->multiplier = 3;
    ck_assert(strstr(play_screen(&match), "Slow chase: x3 drops"));
    match_free(&match);
}

TEST(an_exit_that_leads_to_a_boss_says_so)
{
    Match match = maze(3, 0);
    play_key(&match, K_ACT);
    kit_world(&match)->eaten = kit_world(&match)->terms.quota;
    ck_assert(strstr(play_screen(&match), "The Toad waits beyond the exit"));
    match_free(&match);
}

TEST_EACH(fruit_beside_a_wall_keeps_both_brackets, 4)
{
    Match match = maze(1, _i / 2 * 2);
    kit_fruit(&match, cell_at(_i % 2 ? 38 : 1, 3));
    Canvas canvas = play_draw(&match);
    BoardLayout layout = layout_board(&match.view, &kit_world(&match)->board, 0);
    CellBox box = layout_cell(&layout, kit_world(&match)->fruits[0].cell);
    ck_assert_int_eq(canvas_at(&canvas, box.x, box.y).glyph, '(');
    ck_assert_int_eq(canvas_at(&canvas, box.x + box.width - 1, box.y).glyph, ')');
    match_free(&match);
}

TEST(the_jaws_open_at_fruit_just_ahead)
{
    Match match = kit_classic();
    play_key(&match, K_RIGHT);
    kit_fruit(&match, kit_snake(&match, 0)->head + 3);
    ck_assert(strstr(play_screen(&match), "@>"));
    kit_steps(&match, 1);
    ck_assert(strstr(play_screen(&match), "@<"));
    match_free(&match);
}

TEST(a_lost_game_leaves_bones)
{
    Match match = kit_classic();
    play_key(&match, K_RIGHT);
    match_run(&match, 1000);
    ck_assert(strstr(play_screen(&match), "~-))))@>"));
    match_free(&match);
}

TEST(the_title_basks_on_the_lawn_until_the_game_begins)
{
    Match match = play_start(&snake_game, "classic", 1);
    ck_assert(strstr(play_screen(&match), "/><><><>:>-<") && kit_count(&match, '@') == 1);
    play_key(&match, K_ACT);
    ck_assert(!strstr(play_screen(&match), "/><><><>:>"));
    match_free(&match);
}

TEST(only_the_fans_of_the_longer_snake_cheer)
{
    Match match = play_start(&snake_game, "duel", 1);
    ck_assert(!strstr(play_screen(&match), "\\o/"));
    ck_assert(strstr(play_screen(&match), "(-) (-)")); /* Dozy, on the ladder's card */
    snake_grow(kit_snake(&match, 1), 2);
    Canvas canvas = play_draw(&match);
    int arms[2] = {0};
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            arms[x >= canvas.width / 2] +=
                canvas_at(&canvas, x, y).glyph == 'o' && canvas_at(&canvas, x + 1, y).glyph == '/';
    ck_assert(!arms[0] && arms[1]);
    match_free(&match);
}

TEST_EACH(fruit_is_a_solid_block_that_outshines_every_floor, COUNT(windows))
{
    Match match = maze(1, _i);
    Canvas canvas = play_draw(&match);
    BoardLayout layout = layout_board(&match.view, &kit_world(&match)->board, 0);
    CellBox box = box_middle(layout_cell(&layout, kit_world(&match)->fruits[0].cell));
    Colour peel = style_paper(canvas_at(&canvas, box.x, box.y).style);
    for (int land = 0; land < LANDSCAPES; land++)
        ck_assert(brightness(peel) > 1.5 * brightness(landscape_grounds[land].floor));
    match_free(&match);
}

TEST(a_crash_marks_what_was_hit)
{
    Match match = kit_classic();
    match_run(&match, 1000);
    ck_assert_int_eq(shown_at(&match, cell_at(cell_x(kit_snake(&match, 0)->head), 0)).glyph, '>');
    match_free(&match);
}

TEST(a_long_snake_tapers_at_every_step_and_only_its_last_cell_goes_early)
{
    Match match = kit_classic();
    snake_grow(kit_snake(&match, 0), 6);
    timeline_settle(&kit_game(&match)->timeline);
    play_key(&match, K_RIGHT);
    kit_steps(&match, 10);
    for (int i = 0; i < 4; i++, kit_steps(&match, 1)) {
        int tail = kit_snake(&match, 0)->tail;
        ck_assert(shown_at(&match, tail).glyph == '~' || shown_at(&match, tail + 1).glyph == '~');
    }
    match_free(&match);
}

TEST(fruit_keeps_within_its_own_cell)
{
    Match match = kit_classic();
    kit_fruit(&match, cell_at(5, 5));
    kit_world(&match)->fruits[0].fresh = 20;
    Canvas canvas = play_draw(&match);
    for (int x = 9; x <= 12; x++)
        ck_assert_int_eq(style_paper(canvas_at(&canvas, x, 5).style) == RGB(5, 0, 0),
                         x == 10 || x == 11);
    match_free(&match);
}

TEST(a_track_is_the_only_mark_on_its_floor)
{
    Match match = maze(17, 0);
    const SnakeWorld *world = kit_world(&match);
    for (int cell = cell_at(0, 1); cell < cell_at(0, 18); cell++)
        if (world->board.tiles[cell] == TILE_FLOOR && !world->holds[cell])
            EXPECT(shown_at(&match, cell).glyph == ' ');
    match_free(&match);
}

TEST(the_tail_of_classic_shades_the_light_stripes)
{
    Match match = kit_classic();
    play_key(&match, K_RIGHT);
    for (int i = 0; i < 12; i++, kit_steps(&match, 1))
        ck_assert_int_eq(style_paper(shown_at(&match, kit_snake(&match, 0)->tail).style),
                         landscape_grounds[LAND_GARDEN].floor);
    match_free(&match);
}
