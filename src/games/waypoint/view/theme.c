#include "theme.h"

static const Material brick = {RGB(1, 0, 0), RGB(1, 0, 0), RGB(1, 0, 0), RGB(4, 3, 1)};
static const Material stone = {GREY(7), GREY(6), GREY(5), GREY(11)};
static const Material rampart = {GREY(4), GREY(3), GREY(2), RGB(4, 3, 2)};
static const Material oakwood = {RGB(0, 1, 0), RGB(0, 1, 0), RGB(0, 1, 0), RGB(0, 3, 0)};
static const Material forest = {RGB(0, 2, 0), RGB(0, 2, 0), RGB(0, 2, 0), RGB(2, 4, 0)};
static const Material frozen = {GREY(0), GREY(0), GREY(0), RGB(3, 4, 5)};
static const Material basalt = {GREY(6), GREY(4), GREY(3), RGB(4, 3, 2)};

static const Growth oaks = {
    {" &&&&\n&&&&&&\n&&\\/&&\n  ||", " &&&\n&&&&&\n  Y", "&&&\n Y"}, RGB(2, 4, 0), false};
static const Growth firs = {
    {"  /\\\n //\\\\\n///\\\\\\\n  ||", " /\\\n//\\\\\n ||", "/\\\n||"}, RGB(0, 2, 2), false};
static const Growth crags = {
    {"   /\\\n  /  \\/\\\n_/   /  \\_", " /\\\n/  \\/\\"}, RGB(3, 2, 1), true};
static const Growth peaks = {
    {"   /\\\n  /\\/\\\n /    \\\n/      \\", "  /\\\n /\\/\\\n/    \\"}, RGB(1, 1, 2), true};

static const Theme themes[DISTRICT_COUNT] = {
    [DISTRICT_TOWN] = {.accent = RGB(3, 5, 3),
                       .ground = RGB(0, 1, 0),
                       .yard = RGB(1, 1, 0),
                       .ice = RGB(0, 1, 2),
                       .shade = RGB(0, 1, 0),
                       .tufts = {"wWw", ",,"},
                       .tuft_ink = RGB(0, 2, 0),
                       .gust = RGB(2, 4, 3),
                       .wall = &brick,
                       .wood = &forest,
                       .rock = &basalt,
                       .trees = &oaks,
                       .crags = &crags},
    [DISTRICT_COAST] = {.accent = RGB(2, 4, 5),
                        .ground = RGB(0, 0, 1),
                        .yard = RGB(0, 0, 3),
                        .ice = RGB(0, 1, 2),
                        .shade = RGB(0, 0, 2),
                        .tufts = {"~^~", "~"},
                        .tuft_ink = RGB(0, 1, 3),
                        .gust = RGB(1, 2, 4),
                        .wall = &stone,
                        .wood = &oakwood,
                        .rock = &basalt,
                        .trees = &oaks,
                        .crags = &crags},
    [DISTRICT_GLACIER] = {.accent = RGB(4, 5, 5),
                          .ground = GREY(6),
                          .yard = GREY(8),
                          .ice = RGB(0, 1, 2),
                          .shade = GREY(6),
                          .tufts = {"~-", "-"},
                          .tuft_ink = GREY(10),
                          .gust = RGB(3, 3, 4),
                          .wall = &frozen,
                          .wood = &frozen,
                          .rock = &frozen,
                          .trees = &firs,
                          .crags = &peaks},
    [DISTRICT_CITADEL] = {.accent = RGB(5, 4, 3),
                          .ground = RGB(0, 1, 1),
                          .yard = RGB(1, 1, 1),
                          .ice = RGB(0, 1, 3),
                          .shade = RGB(0, 1, 1),
                          .tufts = {"_|_", "_|"},
                          .tuft_ink = RGB(0, 2, 2),
                          .gust = RGB(3, 3, 2),
                          .wall = &rampart,
                          .wood = &forest,
                          .rock = &basalt,
                          .trees = &oaks,
                          .crags = &peaks},
};

const Theme *theme_of(District district)
{
    return &themes[district];
}
