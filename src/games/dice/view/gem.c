#include "gem.h"

#define BLACK_INK GREY(0)

const Gem gem_discarded = {GREY(13), GREY(2), {GREY(14), GREY(11), GREY(8), GREY(5)}, false};
const Gem gem_golden = {
    RGB(5, 5, 0), BLACK_INK, {RGB(5, 5, 0), RGB(5, 4, 0), RGB(5, 3, 0), RGB(3, 1, 0)}, false};
const Gem gem_gilded = {
    RGB(5, 4, 0), BLACK_INK, {RGB(5, 4, 0), RGB(4, 3, 0), RGB(3, 2, 0), RGB(2, 1, 0)}, true};

const Gem *gem_of(int die)
{
    static const Gem gems[] = {
        {RGB(5, 5, 4), BLACK_INK, {RGB(5, 5, 4), RGB(4, 4, 3), RGB(3, 3, 2), RGB(2, 2, 1)}, false},
        {RGB(2, 4, 5), BLACK_INK, {RGB(3, 4, 5), RGB(1, 3, 5), RGB(1, 2, 4), RGB(0, 1, 3)}, false},
        {RGB(5, 2, 2), BLACK_INK, {RGB(5, 2, 2), RGB(4, 1, 1), RGB(3, 0, 0), RGB(1, 0, 0)}, false},
        {RGB(5, 4, 1), BLACK_INK, {RGB(5, 4, 1), RGB(4, 3, 0), RGB(3, 2, 0), RGB(2, 1, 0)}, false},
        {RGB(4, 3, 5), BLACK_INK, {RGB(4, 3, 5), RGB(3, 2, 4), RGB(2, 1, 3), RGB(1, 0, 2)}, false},
        {RGB(2, 5, 5), BLACK_INK, {RGB(3, 5, 5), RGB(1, 4, 4), RGB(0, 3, 4), RGB(0, 1, 2)}, false},
        {RGB(5, 3, 1), BLACK_INK, {RGB(5, 3, 1), RGB(4, 2, 0), RGB(3, 1, 0), RGB(1, 0, 0)}, false},
        {GREY(22), BLACK_INK, {GREY(23), GREY(18), GREY(14), GREY(9)}, false},
        {RGB(5, 3, 4), BLACK_INK, {RGB(5, 3, 4), RGB(4, 2, 3), RGB(3, 1, 2), RGB(2, 0, 1)}, false},
        {RGB(4, 5, 2), BLACK_INK, {RGB(4, 5, 2), RGB(3, 4, 1), RGB(2, 3, 0), RGB(1, 2, 0)}, false}};
    return &gems[die % COUNT(gems)];
}

Style gem_pip(const Gem *gem)
{
    return gem->mark | BOLD;
}
