#include <stdlib.h>

#include "bots.h"

#define LEAP 4 /* squares, with Shift */

bool hand_towards(Spot *hand, Spot spot)
{
    int across = spot.x - hand->x, down = spot.y - hand->y;
    int stride = max_int(abs(across), abs(down)) >= LEAP - 1 ? LEAP : 1;
    if (abs(across) > abs(down))
        hand->x = clamp_int(hand->x + (across > 0 ? stride : -stride), 0, GRID_WIDTH - 1);
    else if (down)
        hand->y = clamp_int(hand->y + (down > 0 ? stride : -stride), 0, GRID_HEIGHT - 1);
    return across || down;
}
