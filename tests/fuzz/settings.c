#include "fuzz/fuzz.h"
#include "ttyarcade/store.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Settings settings = settings_usual();
    Error error;
    settings_parse(&settings, (const char *)data, size, &error);
    fuzz_require(name_check(settings.name, &error), "a bad name got in");
    for (int action = K_ACT; action <= K_QUIT; action++) {
        const char *keys = settings.keys.bound[action];
        fuzz_require(keymap_action(&settings.keys, text_character(&keys)) == action,
                     "an action has no key");
    }
    return 0;
}
