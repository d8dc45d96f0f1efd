#include "support/play.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/shell.h"
#include "support/test.h"
#include "ttyarcade/saved.h"

Match play_start(const Game *game, const char *mode, uint64_t seed)
{
    Match match;
    Error error = {""};
    EXPECT(game_mode(game, mode) >= 0);
    Setup setup = setup_usual(game, game_mode(game, mode), seed);
    if (!match_start(&match, game, &setup, &error))
        ck_abort_msg("%s", error.text);
    return match;
}

const Bot *bot_named(const Match *match, const char *name)
{
    const Bot *bot = match->mode->rules->bots;
    while (strcmp(bot->name, name) != 0)
        bot++;
    return bot;
}

void play_input(Match *match, const Input *input)
{
    Move move;
    if (match_interpret(match, input, &move))
        match_move(match, &move);
}

void play_key(Match *match, int key)
{
    Input input = input_key(key);
    play_input(match, &input);
}

void play_step(Match *match, const Input *input)
{
    if (input->kind == INPUT_NONE)
        match_tick(match, (Lag){input->lag, input->slack});
    else
        play_input(match, input);
}

Input play_random_input(Rng *rng)
{
    Input input = {0};
    int roll = rng_int(rng, 0, 99);
    if (roll < 10) {
        input = input_key(rng_int(rng, K_UP, K_ACT));
    } else if (roll < 12) {
        input = input_key(rng_int(rng, K_ENTER, K_ESCAPE));
    } else if (roll < 20) {
        input = input_key(0);
        input.typed = (unsigned char)rng_int(rng, 1, 255);
        keymap_apply(NULL, &input);
    } else if (roll < 25) {
        input.kind = (InputKind)rng_int(rng, INPUT_CLICK, INPUT_RELEASE);
        input.x = rng_int(rng, -5, FIELD_WIDTH + 5);
        input.y = rng_int(rng, -5, FIELD_HEIGHT + 5);
    }
    input.shift |= rng_chance(rng, 0.1);
    if (rng_chance(rng, 0.3)) {
        input.lag = rng_int(rng, 0, LAG_MAX);
        input.slack = rng_int(rng, 0, LAG_MAX - input.lag);
    }
    return input;
}

char *play_save(Match *match)
{
    Buffer text = {0};
    Error error;
    if (!fields_write(match_fields, match, &text, &error))
        ck_abort_msg("saving %s at tick %d: %s", match->mode->name, match->ticks, error.text);
    return text.data;
}

Match play_load(const Match *like, const char *text)
{
    Match match;
    Error error;
    match_init(&match, like->game, (int)(like->mode - like->game->modes));
    if (!fields_read(match_fields, &match, text, strlen(text), &error))
        ck_abort_msg("loading %s at tick %d: %s", like->mode->name, like->ticks, error.text);
    return match;
}

Match play_fixture(const Game *game, const char *mode, int format)
{
    return play_variant(game, mode, "", format);
}

Match play_variant(const Game *game, const char *mode, const char *suffix, int format)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/tests/fixtures/format-%d/%s-%s%s.save", ROOT, format,
             game->name, mode, suffix);
    Saved saved = {.request = {.game = game, .setup.mode = game_mode(game, mode)}};
    Buffer text = {0};
    Error error;
    if (!store_read(path, &text, &error) || !saved_read(&saved, text.data, text.size, &error))
        ck_abort_msg("%s", error.text);
    free(text.data);
    return saved.match;
}

Canvas play_draw(Match *match)
{
    static Cell cells[FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX];
    Chrome chrome = match_chrome(match);
    int width = match->view.preview ? 0 : chrome.least_width;
    Canvas canvas = canvas_over(cells, max_int(match->view.width, width),
                                max_int(match->view.height, chrome.least_height));
    match_draw(match, &canvas);
    return canvas;
}

const char *play_screen(Match *match)
{
    static char text[(FIELD_WIDTH_MAX + 1) * FIELD_HEIGHT_MAX + 1];
    Canvas canvas = play_draw(match);
    char *out = text;
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++)
            *out++ = (char)canvas_at(&canvas, x, y).glyph;
        *out++ = '\n';
    }
    *out = '\0';
    return text;
}

static uint64_t hash_in(uint64_t hash, uint64_t value)
{
    return rng_next(&(Rng){hash ^ value});
}

static uint64_t hash_lines(uint64_t hash, char *text, const char *prefix)
{
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n"))
        if (!strncmp(line, prefix, strlen(prefix)))
            for (const char *at = strchr(line, '='); *at; at++)
                hash = hash_in(hash, (uint64_t)*at);
    free(text);
    return hash;
}

uint64_t play_hash(const Game *game, const char *mode, const char *prefix)
{
    Match match = play_start(game, mode, 2027);
    match.bot = match.mode->rules->bots;
    int last = match.mode->endless ? 120 * TICK_RATE : INT_MAX;
    uint64_t hash = 0;
    while (!match.status.outcome && match.ticks < last) {
        match_run(&match, 1);
        hash = hash_in(hash, (uint64_t)match.status.score);
        hash = hash_in(hash, (uint64_t)match.status.level << 2 | match.status.outcome);
        if (prefix && match.ticks % TICK_RATE == 0)
            hash = hash_lines(hash, play_save(&match), prefix);
    }
    match_free(&match);
    return hash;
}

void play_write_doomed_save(void)
{
    Saved saved = {.request = {.game = games[0], .setup = setup_usual(games[0], 0, 1)}};
    Error error;
    ck_assert(match_start(&saved.match, games[0], &saved.request.setup, &error));
    saved.match.bot = saved.match.mode->rules->bots;
    while (!saved.match.status.score)
        match_run(&saved.match, 1);
    Buffer text = {0};
    ck_assert(saved_write(&saved, &text, &error));
    shell_write(".local/share/ttyarcade/snake-classic.save", text.data);
    free(text.data);
    match_free(&saved.match);
}
