/* What a player may be called, and when two names are one. */
#include "name.h"

#include <string.h>

typedef struct {
    int first, last;
} CharacterRange;

/* Controls, and the marks that reorder text. Quotes end a name in a score file, and Snake keeps @
 * for its head. */
static const CharacterRange unsafe[] = {{0, 0x1f},       {'"', '"'},       {'@', '@'},
                                        {0x7f, 0x9f},    {0x200b, 0x200f}, {0x2028, 0x202e},
                                        {0x2060, 0x2069}};
/* Fillers and tags, which show as nothing. */
static const CharacterRange invisible[] = {
    {0xad, 0xad},     {0x34f, 0x34f},   {0x61c, 0x61c},     {0x115f, 0x1160},   {0x17b4, 0x17b5},
    {0x180b, 0x180f}, {0x206a, 0x206f}, {0x2800, 0x2800},   {0x3164, 0x3164},   {0xfeff, 0xfeff},
    {0xffa0, 0xffa0}, {0xfff0, 0xfffc}, {0x1bca0, 0x1bca3}, {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff}};
static const CharacterRange spaces[] = {{' ', ' '},       {0xa0, 0xa0},     {0x1680, 0x1680},
                                        {0x2000, 0x200a}, {0x202f, 0x202f}, {0x205f, 0x205f},
                                        {0x3000, 0x3000}};
/* Accents and variation selectors, which only change the character before them. */
static const CharacterRange marks[] = {{0x300, 0x36f},   {0x483, 0x489},   {0x1ab0, 0x1aff},
                                       {0x1dc0, 0x1dff}, {0x20d0, 0x20ff}, {0xfe00, 0xfe0f},
                                       {0xfe20, 0xfe2f}};

/* The ranges are in order. */
static bool within(int character, const CharacterRange *ranges, int count)
{
    for (int i = 0; i < count && character >= ranges[i].first; i++)
        if (character <= ranges[i].last)
            return true;
    return false;
}

bool name_is_safe(const char *name, Error *error)
{
    int length = 0;
    for (const char *next = name; *next;) {
        int character = text_character(&next);
        length += !text_is_accent(character);
        if (character < 0)
            return fail(error, "the name is not in UTF-8");
        if (within(character, unsafe, COUNT(unsafe)))
            return fail(error, "a name cannot hold \", @ or control characters");
    }
    return (length >= 1 && length <= NAME_LENGTH && strlen(name) < NAME_SIZE) ||
           fail(error, "a name has 1 to %d characters", NAME_LENGTH);
}

bool name_check(const char *name, Error *error)
{
    if (!name_is_safe(name, error))
        return false;
    char folded[NAME_SIZE];
    name_fold(folded, name);
    bool hidden = !*folded;
    while (*name)
        hidden |= within(text_character(&name), invisible, COUNT(invisible));
    return !hidden || fail(error, "a name cannot hold characters that do not show");
}

static int fold_character(int character)
{
    enum { FULL_WIDTH_SHIFT = 0xff01 - '!', YO = 0x451, YE = 0x435 };
    if (character >= 0xff01 && character <= 0xff5e)
        character -= FULL_WIDTH_SHIFT;
    character = text_lower(character);
    char letter[5], plain[2];
    text_encode(letter, character);
    text_ascii(plain, sizeof plain, letter);
    if (*plain != '?')
        return text_lower(*plain);
    if (character == 0x3c2) /* the sigma that ends a word */
        return character + 1;
    return character == YO ? YE : character;
}

void name_fold(char out[NAME_SIZE], const char *name)
{
    size_t used = 0;
    *out = '\0';
    while (*name) {
        int character = text_character(&name);
        if (character < 0 || within(character, spaces, COUNT(spaces)) ||
            within(character, marks, COUNT(marks)))
            continue;
        char letter[5];
        size_t length = text_encode(letter, fold_character(character));
        if (used + length >= NAME_SIZE)
            return;
        memcpy(out + used, letter, length + 1);
        used += length;
    }
}
