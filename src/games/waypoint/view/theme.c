#include "theme.h"

static const Material brick = {RGB(4, 2, 1), RGB(3, 1, 1), RGB(2, 1, 1), RGB(4, 3, 2)};
static const Material stone = {GREY(13), GREY(10), GREY(7), GREY(16)};
static const Material oakwood = {RGB(0, 1, 0), RGB(0, 1, 0), RGB(0, 1, 0), RGB(1, 3, 0)};
static const Material firwood = {RGB(0, 1, 1), RGB(0, 1, 1), RGB(0, 1, 1), RGB(1, 3, 2)};
static const Material sandstone = {RGB(4, 3, 2), RGB(3, 2, 1), RGB(2, 1, 1), RGB(5, 4, 3)};
static const Material slate = {RGB(2, 2, 3), RGB(1, 1, 2), GREY(6), RGB(3, 3, 4)};

static const Growth oaks = {
    {" &&&&\n&&&&&&\n&&\\/&&\n  ||", " &&&\n&&&&&\n  Y", "&&&\n Y"}, RGB(3, 5, 1), RGB(0, 2, 0)};
static const Growth firs = {{"  /\\\n //\\\\\n///\\\\\\\n  ||", " /\\\n//\\\\\n ||", "/\\\n||"},
                            RGB(4, 5, 5),
                            RGB(0, 2, 1)};
static const Growth crags = {
    {"   /\\\n  /  \\/\\\n_/   /  \\_", " /\\\n/  \\/\\"}, RGB(5, 5, 4), 0};
static const Growth peaks = {
    {"   /\\\n  /\\/\\\n /    \\\n/      \\", "  /\\\n /\\/\\\n/    \\"}, RGB(5, 5, 5), 0};

static const Theme themes[DISTRICT_COUNT] = {
    [DISTRICT_TOWN] = {.accent = RGB(3, 5, 3),
                       .ground = RGB(3, 4, 2),
                       .tuft = "ww",
                       .tuft_ink = RGB(2, 3, 1),
                       .wind = RGB(4, 5, 3),
                       .gust = RGB(1, 2, 1),
                       .wall = &brick,
                       .wood = &oakwood,
                       .rock = &sandstone,
                       .trees = &oaks,
                       .crags = &crags},
    [DISTRICT_COAST] = {.accent = RGB(2, 4, 5),
                        .ground = RGB(2, 4, 5),
                        .tuft = "_n_",
                        .tuft_ink = RGB(4, 5, 5),
                        .wind = RGB(3, 4, 5),
                        .gust = RGB(0, 1, 3),
                        .wall = &stone,
                        .wood = &oakwood,
                        .rock = &sandstone,
                        .trees = &oaks,
                        .crags = &crags},
    [DISTRICT_GLACIER] = {.accent = RGB(4, 5, 5),
                          .ground = RGB(4, 4, 5),
                          .tuft = ",,",
                          .tuft_ink = RGB(5, 5, 5),
                          .wind = RGB(2, 4, 5),
                          .gust = RGB(0, 0, 2),
                          .wall = &stone,
                          .wood = &firwood,
                          .rock = &slate,
                          .trees = &firs,
                          .crags = &peaks},
    [DISTRICT_CITADEL] = {.accent = RGB(5, 4, 3),
                          .ground = RGB(4, 4, 3),
                          .tuft = "_|_",
                          .tuft_ink = RGB(3, 3, 2),
                          .wind = RGB(5, 5, 4),
                          .gust = RGB(2, 1, 0),
                          .wall = &stone,
                          .wood = &oakwood,
                          .rock = &slate,
                          .trees = &oaks,
                          .crags = &peaks},
};

const Theme *theme_of(District district)
{
    return &themes[district];
}
