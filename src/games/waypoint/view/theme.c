#include "theme.h"

#define OAKS                                                                \
    {                                                                       \
        " .-.\n(   )\n '|'", "  .--.\n (    ).\n(       )\n '-.|.-'\n    |" \
    }
#define FIRS                                                                 \
    {                                                                        \
        " /\\\n//\\\\\n ||", "   /\\\n  /  \\\n //  \\\\\n/_/__\\_\\\n   ||" \
    }
#define HILLS                                              \
    {                                                      \
        " /\\\n/  \\_", "   /\\\n  /  \\/\\\n_/    \\ \\_" \
    }
#define PEAKS                                                        \
    {                                                                \
        " /\\\n/^^\\", "   /\\\n  /\\/\\\n /    \\/\\\n/      \\ \\" \
    }

static const Theme themes[DISTRICT_COUNT] = {
    [DISTRICT_TOWN] = {.accent = RGB(3, 5, 3),
                       .ground = GREY(1),
                       .lamplit = GREY(3),
                       .wind = GREY(2),
                       .gust = RGB(1, 2, 2),
                       .wall = {GREY(4), RGB(4, 3, 2), RGB(3, 2, 1)},
                       .wood = {RGB(0, 1, 0), RGB(2, 4, 1), RGB(0, 2, 0), RGB(1, 3, 1)},
                       .rock = {GREY(3), GREY(13), GREY(7), GREY(10)},
                       .trees = OAKS,
                       .crags = HILLS,
                       .wilds = TILE_TREE},
    [DISTRICT_COAST] = {.accent = RGB(2, 4, 5),
                        .ground = RGB(0, 0, 1),
                        .lamplit = RGB(0, 0, 1),
                        .wind = RGB(0, 0, 2),
                        .gust = RGB(1, 2, 4),
                        .wall = {GREY(2), GREY(14), GREY(7)},
                        .wood = {GREY(2), RGB(1, 3, 1), RGB(0, 2, 0), RGB(1, 3, 1)},
                        .rock = {GREY(2), RGB(3, 3, 2), GREY(6), RGB(2, 2, 1)},
                        .trees = OAKS,
                        .crags = HILLS,
                        .wilds = TILE_ROCK},
    [DISTRICT_GLACIER] = {.accent = RGB(4, 5, 5),
                          .ground = GREY(1),
                          .lamplit = GREY(2),
                          .wind = GREY(2),
                          .gust = RGB(1, 2, 3),
                          .wall = {RGB(0, 0, 1), GREY(15), RGB(1, 1, 2)},
                          .wood = {RGB(0, 0, 1), RGB(2, 4, 4), RGB(0, 1, 1), RGB(0, 2, 2)},
                          .rock = {RGB(0, 0, 1), RGB(3, 4, 5), RGB(0, 1, 2), RGB(2, 3, 4)},
                          .trees = FIRS,
                          .crags = PEAKS,
                          .wilds = TILE_ROCK},
    [DISTRICT_CITADEL] = {.accent = RGB(4, 3, 5),
                          .ground = GREY(1),
                          .lamplit = GREY(3),
                          .wind = GREY(2),
                          .gust = RGB(1, 2, 3),
                          .wall = {RGB(0, 0, 1), RGB(4, 3, 5), RGB(2, 2, 4)},
                          .wood = {RGB(0, 1, 1), RGB(1, 4, 4), RGB(0, 2, 2), RGB(1, 3, 3)},
                          .rock = {GREY(3), GREY(13), GREY(7), GREY(10)},
                          .trees = FIRS,
                          .crags = HILLS,
                          .wilds = TILE_TREE},
};

const Theme *theme_of(District district)
{
    return &themes[district];
}
