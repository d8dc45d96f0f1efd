/* Levels, maps and rules: every mode that takes a file gets each text. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (const Game *const *game = games; *game; game++)
        for (int mode = 0; (*game)->modes[mode].name; mode++) {
            if (!(*game)->modes[mode].file_option)
                continue;
            Setup setup = setup_usual(*game, mode, 1);
            setup.file = (const char *)data;
            setup.file_size = size;
            Match match;
            Error error;
            if (match_start(&match, *game, &setup, &error))
                fuzz_play(&match);
            match_free(&match);
        }
    return 0;
}
