#include "sites.h"

#include <ctype.h>

const Site turret_sites[SITE_COUNT] = {
    {
        .name = "Plain",
        .about =
            "Lock a raider by its number, let the gun swing round, and fire. Hold for ten waves.",
        .scenery = {GREEN,
                    "\n"
                    "  ,@@,                             .^.\n"
                    "  '@@'  ,                       , /_^_\\\n"
                    " __||___|_____               ___|__|_|___\n"
                    "   .   \"    .    ,     .   \"    .     ,",
                    false},
        .waves = {{"First contact", "b|p|s|s3b", NULL},
                  {"Low and high", "s5S6b6s5S6b5B", NULL},
                  {"Both flanks", "p6s5p6b5s|s/S/S/S", "Clear one flank, then cross."},
                  {"Round and round", "o|o5s5b5o5s3S5p5o", NULL},
                  {"Under the wire", "s2S3S5s3s3S4p|s/S/S/S/S", "One tilt serves a whole flank."},
                  {"Heavy weather", "b3B5s4b4p|s/S/B2S3/S3/S3/S", "Get bombers before they climb."},
                  {"Crossfire", "p4s3b3o4p4s2s4b3p3s3o3s", NULL},
                  {"Carousel", "o3s2b3o3s2S3p4o|s/S/S/S/B", "A FAST orbiter can wait."},
                  {"All quarters", "s2b3p3s2o3s2b3p3s1S3b2o3s2p", NULL},
                  {"The big push", "b2s2p3o2s2b3s2p3B2s2o3p2s2b2s3o2s", NULL}},
    },
    {
        .name = "Hillside",
        .about = "The ground falls 9 degrees to the east: tilt to make up for it.",
        .slope = {9 * DEGREE, 0},
        .scenery = {GREEN,
                    " /|\\\n"
                    "-.|__  /|\\\n"
                    " ,   ''-|.__\n"
                    "    .   ,   '-               -..__   /|\\\n"
                    " .    \"    .    ,     .   \"    ,  ''--|._",
                    false},
        .waves = {{"Up the valley", "s4b5s4p5s3S|s/S/S/S/S", NULL},
                  {"Over the ridge", "b4s4b4p4s|s/S/B2S3/S3/S3/S", NULL},
                  {"Hawks", "o3s4o3p4b3s3o|s/S/S/B3/S/S", NULL},
                  {"Scree", "s2S3s2S3p3s|s/S/S/S/S/S", NULL},
                  {"Two fronts", "p3p4b3s|s/S1B1/S2/S3/S3/S|p/P1b2/P3/P",
                   "Split pincers cost two swings."},
                  {"Thunderheads", "b2B3s2b3o|s/S/B/B3/S/S|s/S1B1/S2/S3/S", NULL},
                  {"Switchback", "s2b2s2o2p|s/S/B/B3/S/S|s/S/S/S/B/B4/S/S",
                   "A bomber hurts thrice as much."},
                  {"Eyrie", "o1o3s2p2b2o|s/S/S/S/B/B4/S/S|o/O/B/B3/S/S2/S/S", NULL},
                  {"Rockfall", "s1s2p2b1s2o|s/S/S/S/B/B4/S/S3/S/S|p/P/S/S/B/B4/S/S", NULL},
                  {"Avalanche",
                   "p2b1s2o1s2b|s/S/S/S/B/B4/S/S3/S/S|s/S/B/B3/S/S2/B/B3/S/S|o/O/S/S/B/B4/P/P",
                   NULL}},
    },
    {
        .name = "Ship",
        .about = "The deck rolls, and your reach rolls with it: time your shots.",
        .swell = {11 * DEGREE, 4 * DEGREE},
        .scenery = {CYAN,
                    "\n"
                    "\n"
                    "\n"
                    " ~   ~^~                          ~^~   ~\n"
                    "~~^~~~~^~~~^~~~~^~~~^~~~~^~~~^~~~~^~~~^~~~",
                    true},
        .waves = {{"Sea legs", "s4b4p4s3S4b3s4p", NULL},
                  {"Wave tops", "s3s3S3p3s3s3b|s/S/S/S/S", NULL},
                  {"Gulls", "o3b2s3o3p3s2b3o2s3p2s", NULL},
                  {"Broadside", "p2s2S2b2p3s2o|s/S/B/B3/S/S", NULL},
                  {"Squall", "b2s2b2o2s2p2s2b2s2o2p2b2s", NULL},
                  {"Wolf pack", "s1S2s1o2p2s2o1s1S2b2p2s1s2o2b1s", NULL},
                  {"Whirlpool", "o1s1o1b2p2s1o2s1b2s1p1o2b1s2o1s2p", NULL},
                  {"Gale", "b1s1o1s1b2p1o2s1s1p2b1s1o1b2s1p1o1s2b1s", NULL},
                  {"Storm", "p1o1b1s1s1o2b1p1s1o2b1s1S1p1o2b1s1p1o1s1b2s1o", NULL},
                  {"Hurricane", "o1b1p1s1o1s1b1s1p1o1s1b1o1s1p1b1s1o1b1s1p1o1s1b1s1p1o1b1s1s",
                   NULL}},
    },
};

/* The deck rolls twice for each time that it pitches. */
Lean site_ground(const Site *site, int tick)
{
    double phase = 2 * PI * tick / SWELL_TICKS;
    return (Lean){site->slope.east + site->swell.east * sine(2 * phase),
                  site->slope.north + site->swell.north * sine(phase)};
}

BreedId wave_breed(char letter)
{
    BreedId breed = 0;
    while (breed < BREED_COUNT && *raider_breeds[breed].name != tolower(letter))
        breed++;
    return breed;
}

int wave_flight_size(BreedId breed)
{
    return breed == PINCER ? 2 : 1;
}

int wave_census(const Wave *wave, BreedId breed)
{
    int count = 0;
    for (const char *letter = wave->script; *letter; letter++)
        if (wave_breed(*letter) == breed)
            count += wave_flight_size(breed);
    return count;
}
