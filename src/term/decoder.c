#include "decoder.h"

#define ESC 0x1b
#define CONTROL(letter) ((letter)&0x1f)
#define NUMBER_MAX 99999

#define ESCAPE_DELAY (100 * MILLISECOND)
/* Even after Esc has counted as a key, the rest of a split sequence is known for this long. */
#define SPLIT_DELAY (2 * SECOND)

static int key(int code, Token *out)
{
    *out = (Token){TOKEN_INPUT, input_key(code)};
    return 1;
}

static int plain(unsigned char byte, Token *out)
{
    switch (byte) {
    case '\r':
    case '\n': return key(K_ENTER, out);
    case '\t': return key(K_TAB, out);
    case '\b':
    case 0x7f: return key(K_ERASE, out);
    case CONTROL('Z'): *out = (Token){.kind = TOKEN_SUSPEND}; return 1;
    case CONTROL('L'): *out = (Token){.kind = TOKEN_REDRAW}; return 1;
    default: *out = (Token){TOKEN_INPUT, {.kind = INPUT_KEY, .typed = byte}}; return byte >= ' ';
    }
}

static int mouse(const int report[3], bool released, Token *out)
{
    enum { BUTTON = 3, RIGHT = 2, SHIFT = 4, MOTION = 32, WHEEL = 64 };
    int code = report[0];
    if (code < 0 || code >= WHEEL || report[1] < 1 || report[2] < 1)
        return 0;
    Input input = input_click(report[1] - 1, report[2] - 1);
    input.shift = (code & BUTTON) == RIGHT || code & SHIFT;
    if (released || (code & BUTTON) == BUTTON)
        input.kind = INPUT_RELEASE;
    else if (code & MOTION)
        input.kind = INPUT_DRAG;
    *out = (Token){TOKEN_INPUT, input};
    return 1;
}

static int finish(Decoder *decoder, unsigned char final, Token *out)
{
    static const int arrows[] = {K_UP, K_DOWN, K_RIGHT, K_LEFT};
    decoder->state = IN_TEXT;
    if (decoder->prefix == '<' && (final == 'M' || final == 'm'))
        return mouse(decoder->numbers, final == 'm', out);
    if (decoder->prefix == 'O' && final == 'M')
        return key(K_ENTER, out);
    if (decoder->prefix && decoder->prefix != 'O')
        return 0;
    if (final >= 'A' && final <= 'D') {
        key(arrows[final - 'A'], out);
        out->input.shift = decoder->numbers[1] > 1;
        return 1;
    }
    if (final == 'Z') {
        key(K_TAB, out);
        out->input.shift = true;
        return 1;
    }
    if (final == '~' && decoder->numbers[0] == 3)
        return key(K_ERASE, out);
    if (final == 'M')
        *decoder = (Decoder){.state = IN_OLD_MOUSE};
    *out = (Token){.kind = TOKEN_ANSWER};
    return final == 'n';
}

static int sequence(Decoder *decoder, unsigned char byte, Token *out)
{
    if (byte >= '0' && byte <= '9') {
        int *number = &decoder->numbers[decoder->count];
        *number = min_int(*number * 10 + byte - '0', NUMBER_MAX);
    } else if (byte == ';' && decoder->count + 1 < COUNT(decoder->numbers)) {
        decoder->count++;
    } else if (byte < '@' || (byte == '[' && !decoder->prefix)) {
        decoder->prefix = (char)byte;
    } else {
        return finish(decoder, byte, out);
    }
    return 0;
}

int decoder_feed(Decoder *decoder, unsigned char byte, Micros now, Token out[2])
{
    if (decoder->state == IN_OLD_MOUSE) {
        decoder->numbers[decoder->count++] = byte - ' ';
        if (decoder->count < COUNT(decoder->numbers))
            return 0;
        decoder->state = IN_TEXT;
        return mouse(decoder->numbers, false, out);
    }
    if (decoder->state == IN_SEQUENCE && byte >= ' ' && byte < 0x7f)
        return sequence(decoder, byte, out);

    bool waiting = decoder->state == AFTER_ESCAPE;
    bool late = decoder->state == AFTER_LONE_ESCAPE && now < decoder->escape_at + SPLIT_DELAY;
    if ((waiting || late) && (byte == '[' || byte == 'O')) {
        *decoder = (Decoder){.state = IN_SEQUENCE, .prefix = byte == 'O' ? 'O' : '\0'};
        return 0;
    }
    int count = waiting ? key(K_ESCAPE, out) : 0;
    *decoder = (Decoder){.state = byte == ESC ? AFTER_ESCAPE : IN_TEXT, .escape_at = now};
    return count + plain(byte, out + count);
}

Micros decoder_deadline(const Decoder *decoder)
{
    return decoder->state == AFTER_ESCAPE ? decoder->escape_at + ESCAPE_DELAY : NEVER;
}

bool decoder_expire(Decoder *decoder, Micros now, Token *out)
{
    if (now < decoder_deadline(decoder))
        return false;
    decoder->state = AFTER_LONE_ESCAPE;
    return key(K_ESCAPE, out);
}
