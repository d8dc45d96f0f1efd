#include "ttyarcade/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define NO_BREAK_SPACE "\xc2\xa0"

char *text_trim(char *text)
{
    char *out = text + strcspn(text, NO_BREAK_SPACE);
    for (const char *in = out; *in; in++) {
        bool no_break = !strncmp(in, NO_BREAK_SPACE, 2);
        in += no_break;
        *out++ = (char)(no_break ? ' ' : *in);
    }
    *out = '\0';
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length && isblank((unsigned char)text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

char *text_word(char **rest)
{
    char *word = *rest + strspn(*rest, " \t,");
    *rest = word + strcspn(word, " \t,");
    if (**rest)
        *(*rest)++ = '\0';
    return *word ? word : NULL;
}

bool text_int(const char *text, int low, int high, int *out)
{
    char *end;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end || value < low || value > high)
        return false;
    *out = (int)value;
    return true;
}

bool text_real(const char *text, double low, double high, double *out)
{
    char *end;
    double value = strtod(text, &end);
    if (end == text || *end || strpbrk(text, "xXnN") || value < low || value > high)
        return false;
    *out = value;
    return true;
}

bool text_u64(const char *text, uint64_t *out)
{
    char *end;
    errno = 0;
    uint64_t value = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno)
        return false;
    *out = value;
    return true;
}

int text_choice(const char *word, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        if (!strcasecmp(word, choices[i]))
            return i;
    return -1;
}

void text_copy(char *out, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    memmove(out, text, length);
    out[length] = '\0';
}

uint64_t text_digest(uint64_t hash, const char *text)
{
    hash = hash ? hash : 0xcbf29ce484222325U;
    do
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    while (*text++);
    return hash;
}

/* Not mbrtowc: files are UTF-8 whatever the locale, and SSH often brings one the server lacks. */
int text_character(const char **text)
{
    static const int least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return -1;
    int extra = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    int character = bytes[0] & 0x3f >> extra;
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return -1;
        character = character << 6 | (bytes[i] & 0x3f);
    }
    if (character < least[extra] || character > 0x10ffff || character >> 11 == 0xd800 >> 11)
        return -1;
    *text += extra;
    return character;
}

size_t text_encode(char out[5], int character)
{
    static const int leads[] = {0, 0xc0, 0xe0, 0xf0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    out[0] = (char)(leads[extra] | character >> 6 * extra);
    for (int i = 1; i <= extra; i++)
        out[i] = (char)(0x80 | (character >> 6 * (extra - i) & 0x3f));
    out[extra + 1] = '\0';
    return (size_t)extra + 1;
}

/* Not towlower: a name must be the same guest's in every locale. */
int text_lower(int character)
{
    /* A shift of 1 is a run in which capitals and small letters take turns. */
    static const struct {
        int first, last, shift;
    } capitals[] = {
        {'A', 'Z', 32},       {0xc0, 0xd6, 32},    {0xd8, 0xde, 32},   {0x100, 0x12e, 1},
        {0x130, 0x130, -199}, {0x132, 0x136, 1},   {0x139, 0x147, 1},  {0x14a, 0x176, 1},
        {0x178, 0x178, -121}, {0x179, 0x17d, 1},   {0x1a0, 0x1a4, 1},  {0x1af, 0x1af, 1},
        {0x1cd, 0x1db, 1},    {0x1de, 0x1ee, 1},   {0x1f8, 0x21e, 1},  {0x386, 0x386, 38},
        {0x388, 0x38a, 37},   {0x38c, 0x38c, 64},  {0x38e, 0x38f, 63}, {0x391, 0x3ab, 32},
        {0x400, 0x40f, 80},   {0x410, 0x42f, 32},  {0x460, 0x480, 1},  {0x48a, 0x4be, 1},
        {0x4c1, 0x4cd, 1},    {0x4d0, 0x52e, 1},   {0x531, 0x556, 48}, {0x1e00, 0x1e94, 1},
        {0x1ea0, 0x1efe, 1},  {0xff21, 0xff3a, 32}};
    for (int i = 0; i < COUNT(capitals) && character >= capitals[i].first; i++)
        if (character <= capitals[i].last &&
            (capitals[i].shift != 1 || (character - capitals[i].first) % 2 == 0))
            return character + capitals[i].shift;
    return character;
}

bool text_is_control(int character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

void text_scrub(char *text)
{
    for (const char *next = text; *next;) {
        const char *start = next;
        if (text_is_control(text_character(&next)))
            *text++ = '?';
        else
            while (start < next)
                *text++ = *start++;
    }
    *text = '\0';
}

bool text_is_accent(int character)
{
    return character >= 0x300 && character < 0x370;
}

void text_ascii(char *out, size_t size, const char *text)
{
    /* The base letters of U+00C0 to U+017F. */
    static const char latin[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
                                "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    size_t used = 0;
    while (*text && used + 1 < size) {
        int character = text_character(&text);
        if (character >= 0xc0 && character < 0x180)
            out[used++] = latin[character - 0xc0];
        else if (!text_is_accent(character))
            out[used++] = (char)(character >= ' ' && character <= '~' ? character : '?');
    }
    out[used] = '\0';
}
