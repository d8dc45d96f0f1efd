#include <stdlib.h>

#include "../rules/editor.h"
#include "bots.h"

bool hand_towards(Spot *hand, Spot spot)
{
    int across = spot.x - hand->x, down = spot.y - hand->y;
    int stride = max_int(abs(across), abs(down)) >= CURSOR_LEAP - 1 ? CURSOR_LEAP : 1;
    if (abs(across) > abs(down))
        hand->x = clamp_int(hand->x + (across > 0 ? stride : -stride), 0, GRID_WIDTH - 1);
    else if (down)
        hand->y = clamp_int(hand->y + (down > 0 ? stride : -stride), 0, GRID_HEIGHT - 1);
    return across || down;
}
