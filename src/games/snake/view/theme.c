#include "theme.h"

#include "../rules/world.h"

const SnakeTheme snake_themes[THEMES] = {
    [THEME_GARDEN] = {{GREY(1), GREY(2)},
                      RGB(0, 2, 0) | PAPER(RGB(0, 1, 0)),
                      {"%%", "%%"},
                      RGB(0, 1, 0),
                      {"\\|/", "\\\\|//", ".o."}},
    [THEME_CAVERN] = {{GREY(0), GREY(1)},
                      RGB(1, 1, 3) | PAPER(RGB(0, 0, 1)),
                      {"/\\", "\\/"},
                      RGB(1, 1, 2),
                      {"/\\", " /\\\n/  \\/\\", "."}},
    [THEME_WORKS] = {{GREY(1), GREY(2)},
                     RGB(3, 1, 1) | PAPER(GREY(5)),
                     {"[]", "]["},
                     GREY(7),
                     {"o==o", " _|_\n(_o_)", "+"}},
    [THEME_LAWN] = {{RGB(0, 1, 0), RGB(0, 1, 0)},
                    RGB(3, 2, 1) | PAPER(RGB(2, 1, 0)),
                    {"::", "::"},
                    RGB(0, 1, 0),
                    {"\\|/", ",,", "\\\\|//"},
                    .grassy = true},
    [THEME_COURT] = {{GREY(1), GREY(2)},
                     RGB(1, 3, 4) | PAPER(RGB(0, 1, 2)),
                     {"::", "::"},
                     GREY(7),
                     {" o\n/|\\", "\\o/\n |", "."}},
    [THEME_PIT] = {{GREY(2), GREY(2)},
                   RGB(3, 1, 3) | PAPER(RGB(1, 0, 1)),
                   {"::", "::"},
                   GREY(7),
                   {" o\n/|\\", "\\o/\n |", " o/\n/|"}},
    [THEME_NIGHT] =
        {{SOOT, SOOT}, RGB(1, 1, 2) | PAPER(GREY(3)), {"::", "::"}, GREY(7), {".", "+", "."}},
};

const SnakeSkin own_skin = {LIME, CHALK, '@', '=', .own = true};

SnakeSkin rival_skin(int who, const char *name)
{
    static const Colour colours[SNAKE_MAX][2] = {
        {RGB(0, 3, 3), RGB(2, 5, 5)}, {RGB(4, 1, 4), RGB(5, 3, 5)}, {RGB(1, 2, 5), RGB(3, 4, 5)},
        {RGB(3, 3, 1), RGB(5, 5, 3)}, {RGB(4, 2, 0), RGB(5, 4, 2)}, {RGB(1, 3, 4), RGB(3, 5, 5)},
        {RGB(3, 2, 5), RGB(4, 4, 5)}, {RGB(3, 2, 2), RGB(5, 4, 4)},
    };
    int initial = *name >= 'a' && *name <= 'z' ? *name - 'a' + 'A' : *name;
    char head = (char)(initial >= 'A' && initial <= 'Z' ? initial : '1' + who);
    return (SnakeSkin){colours[who][0], colours[who][1], head, '-', .own = false};
}
