/* The terminal's bytes, in pairs of a byte and a delay, through the decoder and the link. */
#include "fuzz/fuzz.h"
#include "term/decoder.h"
#include "term/link.h"

static void take(Link *link, Token *token, Micros now)
{
    if (token->kind == TOKEN_ANSWER)
        link_answer(link, now);
    if (token->kind != TOKEN_INPUT)
        return;
    link_key(link, now);
    keymap_apply(&keymap_default, &token->input);
    const Input *input = &token->input;
    fuzz_require(input->key >= 0 && input->key < K_LIMIT && input->x >= 0 && input->y >= 0 &&
                     input->kind != INPUT_NONE,
                 "a bad input");
    fuzz_require(!input->pasted || (!input->key && input->typed), "a paste pressed a key");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Decoder decoder = {0};
    Link link = link_new(0, 0);
    Buffer frame = {0};
    Token tokens[2];
    Micros now = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        now += (Micros)data[i + 1] * data[i + 1] * 40;
        if (decoder_expire(&decoder, now, tokens))
            take(&link, tokens, now);
        if (now >= link_patience(&link))
            link_give_up(&link, now);
        int count = decoder_feed(&decoder, data[i], now, tokens);
        for (int j = 0; j < count; j++)
            take(&link, &tokens[j], now);
        if (data[i + 1] % 2 && link_free_at(&link, now) <= now) {
            fuzz_require(link_budget(&link, now) > 0, "no budget");
            frame.size = 0;
            buffer_add(&frame, data, i % 64);
            link_send(&link, now, (int64_t)i, &frame);
        }
    }
    free(frame.data);
    return 0;
}
