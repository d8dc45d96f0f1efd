#include "pen.h"

#include <stdlib.h>
#include <string.h>

enum { SGR_RESET, SGR_FONT = 10, SGR_INK = 30, SGR_USUAL_INK = 39, SGR_USUAL_PAPER = 49 };

static const struct {
    Style bit;
    char code;
} attributes[] = {{BOLD, 1}, {DIM, 2}, {REVERSE, 7}};

static bool follow_code(Style *style, long code)
{
    for (int i = 0; i < COUNT(attributes); i++)
        if (code == attributes[i].code) {
            *style |= attributes[i].bit;
            return true;
        }
    if (code == SGR_RESET)
        *style = PLAIN;
    else if (code == SGR_USUAL_INK)
        *style &= (Style)~COLOUR_MASK;
    else if (code >= SGR_INK + RED && code <= SGR_INK + CYAN)
        *style = (Style)((*style & ~COLOUR_MASK) | (code - SGR_INK));
    else
        return code == SGR_FONT || code == SGR_USUAL_PAPER;
    return true;
}

/* The numbers of one sequence, up to its 'm'. */
static bool follow(Pen *pen, const char *codes)
{
    Style style = pen->wanted;
    for (char *end;; codes = end + 1) {
        if (!follow_code(&style, strtol(codes, &end, 10)) || (*end != ';' && *end != 'm'))
            return false;
        if (*end == 'm')
            break;
    }
    pen->wanted = style;
    return true;
}

static void catch_up(Pen *pen, Buffer *out)
{
    if (pen->known && pen->shown == pen->wanted)
        return;
    char text[16] = "\033[", *end = text + 2;
    int ink = pen->wanted & COLOUR_MASK;
    /* Old terminals can turn an attribute off only by resetting them all. */
    if (!pen->known || pen->shown & ~pen->wanted & ~COLOUR_MASK ||
        (!ink && pen->shown & COLOUR_MASK)) {
        end = stpcpy(end, pen->wanted ? "0;" : ";");
        pen->shown = PLAIN;
    }
    for (int i = 0; i < COUNT(attributes); i++)
        if (pen->wanted & ~pen->shown & attributes[i].bit)
            end = stpcpy(end, (char[]){(char)('0' + attributes[i].code), ';', '\0'});
    if (ink != (pen->shown & COLOUR_MASK))
        end = stpcpy(end, (char[]){'3', (char)('0' + ink), ';', '\0'});
    end[-1] = 'm';
    buffer_add(out, text, (size_t)(end - text));
    pen->shown = pen->wanted;
    pen->known = true;
}

/* Of the character or sequence that starts here. */
static size_t length_at(const char *text)
{
    if (text[0] != '\033' || !text[1])
        return 1;
    size_t length = text[1] == '[' ? 2 + strspn(text + 2, "0123456789;:?") : text[1] == '(' ? 2 : 1;
    return length + (text[length] != '\0');
}

void pen_filter(Pen *pen, const Buffer *in, Buffer *out)
{
    const char *text = in->data, *end = text + in->size;
    for (size_t length; text < end && !pen->foreign; text += length) {
        length = length_at(text);
        bool sequence = length > 2 && text[1] == '[';
        if (sequence && text[length - 1] == 'm') {
            if (follow(pen, text + 2))
                continue;
            pen->foreign = true;
            catch_up(pen, out);
        } else if (*text == '\017' || !strncmp(text, "\033(B", 3)) {
            continue; /* back to ASCII, which we never leave */
        } else if (sequence ? !strchr("ABCDGHd", text[length - 1]) : !strchr("\r\n\b", *text)) {
            /* A blank, written or erased, shows its style only in reverse. */
            bool inked = length == 1 && *text > ' ';
            if (inked || !pen->known || (pen->wanted | pen->shown) & REVERSE)
                catch_up(pen, out);
        }
        buffer_add(out, text, length);
    }
    buffer_add(out, text, (size_t)(end - text));
}
