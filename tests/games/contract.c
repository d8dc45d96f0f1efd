/* Every mode of every game goes through the same checks of game.h's contract. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "support/play.h"
#include "support/test.h"

static Match start(int number, uint64_t seed)
{
    int mode;
    const Game *game = mode_at(number, &mode);
    return play_start(game, game->modes[mode].name, seed);
}

static void board_fields(void *match, Fields *fields)
{
    fields_enter(fields, "board", SEAT_MAX - 1);
    match_shared_fields(match, fields);
    fields_leave(fields);
}

/* As a room writes it, with one more group round its names than a save has. */
static char *shared_text(Match *match)
{
    Buffer text = {0};
    Error error;
    ck_assert_msg(fields_write(board_fields, match, &text, &error), "%s", error.text);
    return text.data;
}

static void expect_same(Match *a, Match *b)
{
    char *first = play_save(a), *second = play_save(b), *screen = strdup(play_screen(a));
    size_t at = 0;
    while (first[at] && first[at] == second[at])
        at++;
    if (first[at] != second[at])
        ck_abort_msg("%s differs at %.80s", a->mode->name, first + (at > 40 ? at - 40 : 0));
    if (strcmp(screen, play_screen(b)) != 0 ||
        strcmp(match_chrome(a).line, match_chrome(b).line) != 0)
        ck_abort_msg("%s looks different at tick %d", a->mode->name, a->ticks);
    free(first);
    free(second);
    free(screen);
}

static int columns(const char *hint)
{
    char text[1024];
    keymap_expand(&keymap_default, hint, text, sizeof text);
    return (int)strlen(text);
}

static void expect_sound_screen(Match *match)
{
    const Status *status = &match->status;
    Chrome chrome = match_chrome(match);
    EXPECT(chrome.least_width == FIELD_WIDTH && chrome.least_height == FIELD_HEIGHT);
    EXPECT(status->wait >= 0 && columns(chrome.keys) <= 54);
    EXPECT(status->outcome == OUTCOME_PLAYING || (*status->reason && !match->mode->endless));
    int ink = 0;
    const char *screen = play_screen(match);
    for (const char *glyph = screen; *glyph; glyph++) {
        EXPECT(*glyph == '\n' || (*glyph >= ' ' && *glyph <= '~'));
        ink += *glyph > ' ';
    }
    EXPECT(ink > 40);
    static const char *const unexpanded[] = {"{move}", "{act}", "{enter}", "{tab}"};
    for (int i = 0; i < COUNT(unexpanded); i++)
        EXPECT(!strstr(screen, unexpanded[i]));
}

TEST_EACH(the_descriptor_fits_the_screens, mode_total())
{
    int number;
    const Game *game = mode_at(_i, &number);
    const Mode *mode = &game->modes[number];
    ck_assert_int_le(columns(mode->about), 50);
    ck_assert(!mode->seats || (mode->together && columns(mode->together) <= 50));
    ck_assert_int_le(columns(mode->help), 350);
    ck_assert_int_le(mode->levels, LEVEL_MAX);
    ck_assert_int_le(mode_option_count(mode), OPTION_MAX);
    for (int i = 0; mode->controls[i].keys; i++) {
        ck_assert_int_lt(i, 10);
        ck_assert_int_le(columns(mode->controls[i].keys), 20);
        ck_assert_int_le(columns(mode->controls[i].does), 48);
    }
}

TEST_EACH(a_seed_repeats_exactly, mode_total())
{
    Match a = start(_i, 7), b = start(_i, 7);
    a.bot = b.bot = a.mode->rules->bots;
    for (int i = 0; i < 20; i++) {
        match_run(&a, 150);
        match_run(&b, 150);
        expect_same(&a, &b);
        expect_sound_screen(&a);
    }
    match_free(&a);
    match_free(&b);
}

/* Often, since some fields are there only for the moment of an event. */
TEST_EACH(a_room_can_write_the_game_at_any_moment, mode_total())
{
    Match match = start(_i, 9);
    match.bot = match.mode->rules->bots;
    for (int i = 0; i < 200; i++) {
        match_run(&match, 13);
        free(shared_text(&match));
    }
    match_free(&match);
}

TEST_EACH(nobody_loses_before_the_first_key, mode_total())
{
    Match match = start(_i, 1);
    match_run(&match, 120 * TICK_RATE);
    ck_assert_int_eq(match.status.outcome, OUTCOME_PLAYING);
    ck_assert(match.mode->endless || match.status.wait == 0);
    match_free(&match);
}

/* RANDOM_STEPS in the environment makes this a soak test. */
TEST_EACH(random_input_is_safe, mode_total())
{
    const char *asked = getenv("RANDOM_STEPS");
    int steps = 20000;
    ck_assert(!asked || text_int(asked, 1, 1000000000, &steps));
    Rng rng = rng_seeded(1);
    Match match = start(_i, 1);
    for (int i = 0; i < steps; i++) {
        Input input = play_random_input(&rng);
        play_step(&match, &input);
        if (i % 37 == 0 || match.status.outcome != OUTCOME_PLAYING)
            expect_sound_screen(&match);
        if (i % 499 == 0)
            free(play_save(&match));
        if (match.status.outcome != OUTCOME_PLAYING) {
            match_free(&match);
            match = start(_i, rng_next(&rng));
        }
    }
    match_free(&match);
}

/* The bot leads deep into a game; a copy loaded along the way then gets the same inputs. */
TEST_EACH(saving_and_going_on_equals_never_stopping, mode_total())
{
    Rng rng = rng_seeded(2);
    Match match = start(_i, 3);
    for (int round = 0; round < 40; round++) {
        if (match.status.outcome != OUTCOME_PLAYING) {
            match_free(&match);
            match = start(_i, rng_next(&rng));
        }
        char *text = play_save(&match);
        Match copy = play_load(&match, text);
        free(text);
        expect_same(&match, &copy);
        for (int i = rng_int(&rng, 20, 400); i > 0 && !match.status.outcome; i--) {
            Input input = round >= 25 && round % 2 ? play_random_input(&rng) : (Input){0};
            Move move = {0};
            if (!input.kind && match.mode->rules->bots->play(match.state, 0, match.mind, &move)) {
                match_move(&match, &move);
                match_move(&copy, &move);
            }
            play_step(&match, &input);
            play_step(&copy, &input);
        }
        expect_same(&match, &copy);
        match_free(&copy);
    }
    match_free(&match);
}

TEST_EACH(a_tick_changes_nothing_while_the_game_waits, mode_total())
{
    Rng rng = rng_seeded(4);
    Match match = start(_i, 5);
    for (int i = 0, checks = 0; i < 3000 && checks < 60; i++) {
        if (match.status.wait == 0) {
            char *before = play_save(&match);
            int ticks = match.ticks;
            match_run(&match, 3);
            match.ticks = ticks;
            char *after = play_save(&match);
            ck_assert_msg(!strcmp(before, after), "%s moved while waiting", match.mode->name);
            free(before);
            free(after);
            checks++;
        }
        Input input = play_random_input(&rng);
        play_step(&match, &input);
    }
    match_free(&match);
}

static void resize(Match *match, Rng *rng)
{
    match->view.preview = rng_chance(rng, 0.2);
    match->view.slow = rng_chance(rng, 0.2);
    match->view.width =
        rng_int(rng, match->view.preview ? PREVIEW_WIDTH : FIELD_WIDTH, FIELD_WIDTH_MAX);
    match->view.height = rng_int(rng, FIELD_HEIGHT, FIELD_HEIGHT_MAX);
}

TEST_EACH(the_window_never_changes_the_game, mode_total())
{
    Rng rng = rng_seeded(6);
    Match plain = start(_i, 6), resized = start(_i, 6);
    plain.bot = resized.bot = plain.mode->rules->bots;
    for (int i = 0; i < 25; i++) {
        resize(&resized, &rng);
        expect_sound_screen(&resized);
        match_run(&plain, 97);
        match_run(&resized, 97);
    }
    char *first = shared_text(&plain), *second = shared_text(&resized);
    ck_assert(!strcmp(first, second));
    free(first);
    free(second);
    match_free(&plain);
    match_free(&resized);
}

TEST_EACH(the_picture_fills_a_large_window, mode_total())
{
    Match match = start(_i, 1);
    match.bot = match.mode->rules->bots;
    match_run(&match, 300);
    match.view.width = 160;
    match.view.height = 46;
    Canvas canvas = play_draw(&match);
    int left = canvas.width, right = 0, top = canvas.height, bottom = 0;
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            if (canvas_at(&canvas, x, y).glyph != ' ') {
                left = min_int(left, x);
                right = max_int(right, x);
                top = min_int(top, y);
                bottom = y;
            }
    ck_assert_msg(right - left >= 128 && bottom - top >= 36, "%s is small", match.mode->name);
    match_free(&match);
}

/* A line that crosses its own colour for a cell or two is let pass. */
TEST_EACH(colour_goes_under_the_glyphs_and_never_hides_them, mode_total())
{
    Match match = start(_i, 1);
    match.bot = match.mode->rules->bots;
    int glyphs = 0, hidden = 0;
    for (int look = 0; look < 20; look++) {
        match_run(&match, 97);
        match.view.width = look % 2 ? 160 : FIELD_WIDTH;
        match.view.height = look % 2 ? 46 : FIELD_HEIGHT;
        Canvas canvas = play_draw(&match);
        for (int i = 0; i < canvas.width * canvas.height; i++) {
            Cell cell = canvas_at(&canvas, i % canvas.width, i / canvas.width);
            glyphs += cell.glyph != ' ';
            hidden += cell.glyph != ' ' && style_ink(cell.style) == style_paper(cell.style);
        }
    }
    ck_assert_msg(500 * hidden < glyphs, "%s hides %d of %d", match.mode->name, hidden, glyphs);
    match_free(&match);
}

static Move any_move(Rng *rng, int seats)
{
    static const int extremes[] = {INT_MIN, -1, 0, 255, 100000, INT_MAX};
    Move move = {.kind = rng_int(rng, -1, 24)};
    for (int i = 0; i < COUNT(move.args); i++)
        move.args[i] = rng_chance(rng, 0.1) ? extremes[rng_int(rng, 0, COUNT(extremes) - 1)]
                                            : rng_int(rng, 0, rng_chance(rng, 0.5) ? 4 : 40);
    for (int i = rng_int(rng, -10, 6); i >= 0; i--)
        move.text[i] = "123d6+k!( "[rng_int(rng, 0, 9)];
    move.seat = rng_int(rng, 0, seats - 1);
    move.lag.ticks = rng_int(rng, 0, ROOM_LAG_MAX);
    move.luck = rng_next(rng);
    return move;
}

/* In a room, moves come from other people's programs. */
TEST_EACH(any_move_from_any_seat_is_safe, mode_total())
{
    int number;
    const Game *game = mode_at(_i, &number);
    Rng rng = rng_seeded(8);
    for (int games_left = 4; games_left; games_left--) {
        Setup setup = setup_usual(game, number, rng_next(&rng));
        setup.seats = game->modes[number].seats;
        int seats = max_int(setup.seats, 1);
        Match match;
        Error error;
        ck_assert(match_start(&match, game, &setup, &error));
        for (int i = 0; i < 2500 && !match.status.outcome; i++) {
            Move move = any_move(&rng, seats);
            if (setup.seats && i % 50 == 0)
                match_sit(&match, move.seat, rng_chance(&rng, 0.7));
            match_move(&match, &move);
            match_tick(&match, (Lag){ROOM_LAG_MAX, 0});
            if (i % 101 == 0) {
                match.view.seat = move.seat;
                match_refresh(&match);
                expect_sound_screen(&match);
                free(play_save(&match));
            }
        }
        match_free(&match);
    }
}
