#include "twist.h"

static const Twist twists[] = {
    {"Gale warning",
     "the wind blows everywhere",
     {GRADE_MEDIUM, DISTRICT_COAST, .weather = WEATHER_GALE}},
    {"No brakes", "every waypoint is fast", {GRADE_MEDIUM, DISTRICT_TOWN, .no_brakes = true}},
    {"Curfew", "three guards walk their beats", {GRADE_MEDIUM, DISTRICT_CITADEL, .guards = 3}},
    {"Black ice",
     "only a few patches grip",
     {GRADE_MEDIUM, DISTRICT_GLACIER, .weather = WEATHER_FROST}},
    {"Double round", "two laps of one loop", {GRADE_MEDIUM, DISTRICT_TOWN, .two_laps = true}},
    {"Portcullis", "three gates keep time", {GRADE_MEDIUM, DISTRICT_CITADEL, .gates = 3}},
    {"Shoestring",
     "not a waypoint to spare",
     {GRADE_MEDIUM, DISTRICT_GLACIER, .weather = WEATHER_PONDS, .shoestring = true}},
    {"Maelstrom",
     "the wind goes round and round",
     {GRADE_MEDIUM, DISTRICT_COAST, .weather = WEATHER_WHIRL}},
    {"Air show", "four hoops, each one way", {GRADE_MEDIUM, DISTRICT_COAST, .hoops = 4}},
    {"Heavy lift",
     "a crate widens the swing",
     {GRADE_MEDIUM, DISTRICT_TOWN, .hoops = 1, .crate = true}},
};

const Twist *twist_of(Day day)
{
    return &twists[(unsigned)day % (unsigned)COUNT(twists)];
}
