#include "decoder.h"

#include <string.h>

#include "ttyarcade/maths.h"
#include "ttyarcade/text.h"

#define ESC 0x1b
#define CONTROL(letter) ((letter)&0x1f)
#define NUMBER_MAX 99999

/* Alt sends Esc and the key together, sooner than any finger can. */
#define ALT_DELAY (25 * MILLISECOND)
#define ESCAPE_DELAY (100 * MILLISECOND)
/* Even after Esc has counted as a key, the rest of a split sequence is known for this long. */
#define SPLIT_DELAY (2 * SECOND)
/* A paste whose end was lost does not keep the keyboard. */
#define PASTE_DELAY (10 * SECOND)

static int key(int code, Token *out)
{
    *out = (Token){TOKEN_INPUT, input_key(code)};
    return 1;
}

static int typed(int character, Token *out)
{
    char bytes[5];
    text_encode(bytes, character);
    *out = (Token){TOKEN_INPUT,
                   {.kind = INPUT_KEY,
                    .typed = (unsigned char)bytes[0],
                    .wide = character < 0x80 ? 0 : character}};
    return !text_is_control(character);
}

/* Gathers UTF-8. Returns the character that the byte completes, or -1. */
static int gather(Decoder *decoder, unsigned char byte)
{
    size_t length = (byte & 0xc0) == 0x80 ? strlen(decoder->partial) % 4 : 0;
    decoder->partial[length] = (char)byte;
    decoder->partial[length + 1] = '\0';
    const char *next = decoder->partial;
    int character = text_character(&next);
    if (character >= 0)
        *decoder->partial = '\0';
    return character;
}

static int plain(Decoder *decoder, unsigned char byte, Micros now, Token *out)
{
    int character = gather(decoder, byte);
    if (character < 0 || decoder->with_alt)
        return 0;
    if (now < decoder->paste_end) {
        decoder->paste_end = now + PASTE_DELAY;
        return typed(character == '\r' || character == '\n' || character == '\t' ? ' ' : character,
                     out);
    }
    switch (character) {
    case '\r':
    case '\n': return key(K_ENTER, out);
    case '\t': return key(K_TAB, out);
    case '\b':
    case 0x7f: return key(K_ERASE, out);
    case CONTROL('Z'): *out = (Token){.kind = TOKEN_SUSPEND}; return 1;
    case CONTROL('L'): *out = (Token){.kind = TOKEN_REDRAW}; return 1;
    default: return typed(character, out);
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

/* xterm marks a shifted arrow with a number, and urxvt with a small letter. */
static int arrow(const Decoder *decoder, unsigned char final, Token *out)
{
    static const int arrows[] = {K_UP, K_DOWN, K_RIGHT, K_LEFT};
    key(arrows[(final - 'A') & 3], out);
    out->input.shift = decoder->numbers[1] > 1 || final >= 'a';
    return 1;
}

/* In application mode. From j to y it is "*+,-./" and the digits, moved up by 64. */
static int keypad(unsigned char final, Token *out)
{
    if (final == 'M')
        return key(K_ENTER, out);
    if (final == 'X')
        return typed('=', out);
    return final >= 'j' && final <= 'y' ? typed(final - 64, out) : 0;
}

static int finish(Decoder *decoder, unsigned char final, Micros now, Token *out)
{
    enum { DELETE = 3, PASTE_BEGINS = 200, PASTE_ENDS = 201 };
    int number = decoder->numbers[0];
    decoder->state = IN_TEXT;
    if (decoder->prefix == '<' && (final == 'M' || final == 'm'))
        return mouse(decoder->numbers, final == 'm', out);
    if (decoder->prefix)
        return 0;
    if (strchr("ABCD", final) || (decoder->bare && strchr("abcd", final)))
        return arrow(decoder, final, out);
    if (decoder->opener == 'O')
        return keypad(final, out);
    if (final == 'Z') {
        key(K_TAB, out);
        out->input.shift = true;
        return 1;
    }
    if (final == '~' && number == DELETE)
        return key(K_ERASE, out);
    if (final == '~' && (number == PASTE_BEGINS || number == PASTE_ENDS))
        decoder->paste_end = number == PASTE_BEGINS ? now + PASTE_DELAY : 0;
    if (final == 'M' && decoder->bare)
        decoder->state = IN_OLD_MOUSE;
    *out = (Token){.kind = TOKEN_ANSWER};
    return final == 'n';
}

static int sequence(Decoder *decoder, unsigned char byte, Micros now, Token *out)
{
    bool urxvt_final = byte == '$' && !decoder->prefix;
    decoder->state = IN_SEQUENCE;
    if (byte >= '0' && byte <= '9') {
        int *number = &decoder->numbers[decoder->count];
        *number = min_int(*number * 10 + byte - '0', NUMBER_MAX);
    } else if (byte == ';' && decoder->count + 1 < COUNT(decoder->numbers)) {
        decoder->count++;
    } else if ((byte < '@' && !urxvt_final) || (byte == '[' && decoder->bare)) {
        decoder->prefix = (char)byte;
    } else {
        return finish(decoder, byte, now, out);
    }
    decoder->bare = false;
    return 0;
}

static int old_mouse(Decoder *decoder, unsigned char byte, Token *out)
{
    decoder->numbers[decoder->count++] = byte - ' ';
    if (decoder->count < COUNT(decoder->numbers))
        return 0;
    decoder->state = IN_TEXT;
    return mouse(decoder->numbers, false, out);
}

static bool continues_sequence(const Decoder *decoder, unsigned char byte, Micros now)
{
    if (byte < ' ' || byte >= 0x7f)
        return false;
    if (decoder->state == IN_DOUBT)
        return strchr(decoder->opener == 'O' ? "ABCD" : "ABCDMZ<0123456789", byte);
    /* An opener that nothing followed was Alt-[ or Alt-O. */
    return decoder->state == IN_SEQUENCE && (!decoder->bare || now < decoder->since + SPLIT_DELAY);
}

static int feed(Decoder *decoder, unsigned char byte, Micros now, Token out[2])
{
    if (decoder->state == IN_OLD_MOUSE)
        return old_mouse(decoder, byte, out);
    if (continues_sequence(decoder, byte, now))
        return sequence(decoder, byte, now, out);

    bool waiting = decoder->state == AFTER_ESCAPE;
    bool late = decoder->state == AFTER_LONE_ESCAPE && now < decoder->since + SPLIT_DELAY;
    if ((waiting || late) && (byte == '[' || byte == 'O')) {
        *decoder = (Decoder){.state = waiting ? IN_SEQUENCE : IN_DOUBT,
                             .since = now,
                             .opener = (char)byte,
                             .bare = true,
                             .paste_end = decoder->paste_end};
        return 0;
    }
    if ((byte & 0xc0) != 0x80)
        decoder->with_alt = waiting && byte != ESC && now < decoder->since + ALT_DELAY;
    int count = 0;
    if (decoder->state == IN_DOUBT)
        count = typed(decoder->opener, out);
    else if (waiting && !decoder->with_alt)
        count = key(K_ESCAPE, out);
    decoder->state = byte == ESC ? AFTER_ESCAPE : IN_TEXT;
    decoder->since = now;
    return count + plain(decoder, byte, now, out + count);
}

/* Within a paste, text is marked and keys and clicks are dropped. Returns how many are left. */
static int sift(const Decoder *decoder, Micros now, Token *tokens, int count)
{
    if (now >= decoder->paste_end)
        return count;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        tokens[i].input.pasted = tokens[i].input.typed != 0;
        if (tokens[i].input.pasted || tokens[i].kind == TOKEN_ANSWER)
            tokens[kept++] = tokens[i];
    }
    return kept;
}

int decoder_feed(Decoder *decoder, unsigned char byte, Micros now, Token out[2])
{
    return sift(decoder, now, out, feed(decoder, byte, now, out));
}

Micros decoder_deadline(const Decoder *decoder)
{
    bool waiting = decoder->state == AFTER_ESCAPE || decoder->state == IN_DOUBT;
    return waiting ? decoder->since + ESCAPE_DELAY : NEVER;
}

bool decoder_expire(Decoder *decoder, Micros now, Token *out)
{
    if (now < decoder_deadline(decoder))
        return false;
    bool escape = decoder->state == AFTER_ESCAPE;
    decoder->state = escape ? AFTER_LONE_ESCAPE : IN_TEXT;
    return sift(decoder, now, out, escape ? key(K_ESCAPE, out) : typed(decoder->opener, out));
}
