/* What libFuzzer calls, and what the fuzzers of games' files share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdio.h>
#include <stdlib.h>

#include "ttyarcade/match.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static inline void fuzz_require(bool holds, const char *otherwise)
{
    if (!holds) {
        fprintf(stderr, "%s\n", otherwise);
        abort();
    }
}

/* Whatever was accepted must step, draw, be played by its bot, and still be fit to save. */
static inline void fuzz_play(Match *match)
{
    static Cell cells[FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX];
    static const int keys[] = {K_ACT, K_LEFT, K_ENTER, K_TAB, K_UP, 'u', 'r', '1', K_ERASE, K_ACT};
    for (int turn = 0; turn <= COUNT(keys); turn++) {
        Chrome chrome = match_chrome(match);
        fuzz_require(chrome.least_width <= FIELD_WIDTH_MAX &&
                         chrome.least_height <= FIELD_HEIGHT_MAX,
                     "the canvas has a bad size");
        if (turn % 5 == 0) {
            Canvas canvas =
                canvas_over(cells, min_int(chrome.least_width + 8 * turn, FIELD_WIDTH_MAX),
                            min_int(chrome.least_height + 2 * turn, FIELD_HEIGHT_MAX));
            match_draw(match, &canvas);
        }
        match->bot = turn % 3 == 1 ? match->mode->rules->bots : NULL;
        match_run(match, 8);
        Input input = turn < COUNT(keys) ? input_key(keys[turn]) : input_click(40, 8);
        input.lag = turn % 2 * 40;
        Move move;
        if (match_interpret(match, &input, &move))
            match_move(match, &move);
    }
    Buffer text = {0};
    Error error;
    fuzz_require(fields_write(match_fields, match, &text, &error), error.text);
    free(text.data);
}

#endif
