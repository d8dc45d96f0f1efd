#include "gem.h"

const Gem gem_discarded = {GREY(8), {GREY(3), GREY(2), GREY(2)}};
const Gem gem_golden = {RGB(5, 5, 2), {RGB(3, 1, 0), RGB(2, 1, 0), RGB(2, 1, 0)}};

const Gem *gem_of(int die)
{
    static const Gem gems[] = {{RGB(5, 2, 2), {RGB(2, 0, 0), RGB(1, 0, 0), RGB(1, 0, 0)}},
                               {RGB(2, 4, 5), {RGB(0, 0, 3), RGB(0, 0, 2), RGB(0, 0, 1)}},
                               {GREY(22), {GREY(9), GREY(6), GREY(4)}},
                               {RGB(5, 3, 5), {RGB(2, 0, 2), RGB(1, 0, 1), RGB(1, 0, 1)}},
                               {RGB(3, 5, 2), {RGB(0, 2, 0), RGB(0, 1, 0), RGB(0, 1, 0)}},
                               {RGB(2, 5, 5), {RGB(0, 1, 2), RGB(0, 1, 1), RGB(0, 1, 1)}},
                               {RGB(5, 3, 4), {RGB(3, 0, 1), RGB(2, 0, 1), RGB(2, 0, 1)}},
                               {RGB(2, 5, 4), {RGB(0, 2, 1), RGB(0, 1, 1), RGB(0, 1, 1)}},
                               {RGB(4, 3, 5), {RGB(1, 0, 3), RGB(1, 0, 2), RGB(1, 0, 2)}},
                               {RGB(4, 4, 5), {RGB(1, 1, 2), GREY(5), GREY(4)}}};
    return &gems[die % COUNT(gems)];
}

Style gem_mark(const Gem *gem)
{
    return (gem == &gem_discarded ? GREY(14) : RGB(5, 5, 5)) | BOLD;
}
