#include "buildings.h"

#include <stddef.h>

const HuntBuilding buildings[] = {
    {1, BUILDING_HOUSE, {0, 0}, {3, 3}},    {1, BUILDING_INN, {0, 17}, {4, 3}},
    {2, BUILDING_HOUSE, {26, 12}, {4, 3}},  {3, BUILDING_TOWER, {14, 9}, {4, 3}},
    {4, BUILDING_HOUSE, {20, 13}, {4, 3}},  {5, BUILDING_INN, {10, 6}, {6, 3}},
    {5, BUILDING_HOUSE, {22, 6}, {3, 3}},   {5, BUILDING_HOUSE, {31, 6}, {3, 3}},
    {5, BUILDING_HOUSE, {10, 12}, {3, 3}},  {5, BUILDING_STALL, {19, 12}, {9, 3}},
    {7, BUILDING_CABIN, {19, 9}, {3, 3}},   {7, BUILDING_CABIN, {32, 16}, {5, 3}},
    {8, BUILDING_TOWER, {28, 3}, {3, 3}},   {8, BUILDING_CABIN, {10, 15}, {3, 3}},
    {9, BUILDING_CABIN, {13, 9}, {3, 3}},   {9, BUILDING_CABIN, {25, 9}, {3, 3}},
    {10, BUILDING_TOWER, {31, 9}, {3, 3}},  {12, BUILDING_TOWER, {13, 6}, {3, 3}},
    {12, BUILDING_TOWER, {25, 6}, {3, 3}},  {12, BUILDING_TOWER, {13, 12}, {3, 3}},
    {12, BUILDING_TOWER, {25, 12}, {3, 3}}, {0},
};

const char *building_name_at(int round, Spot square)
{
    static const char *const names[] = {"a house", "an inn", "a cabin", "a stall", "a tower"};
    for (const HuntBuilding *building = buildings; building->round; building++) {
        int x = square.x - building->corner.x, y = square.y - building->corner.y;
        if (building->round == round && x >= 0 && x < building->size.x && y >= 0 &&
            y < building->size.y)
            return names[building->kind];
    }
    return NULL;
}
