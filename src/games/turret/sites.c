#include "sites.h"

#include <ctype.h>

const Site turret_sites[SITE_COUNT] = {
    {
        .name = "Plain",
        .about = "Level ground, and an open sky all round.",
        .colour = GREEN,
        .scenery = "\n"
                   "  ,@@,                             .^.\n"
                   "  '@@'  ,                       , /_^_\\\n"
                   " __||___|_____               ___|__|_|___\n"
                   "   .   \"    .    ,     .   \"    .     ,",
        .waves = {{"First contact", "b|p|s|s3b"},
                  {"Low and high", "s4S5b6s4S5b4B"},
                  {"Both flanks", "p6s4p5b5s2S5p"},
                  {"Round and round", "o|o4s5b5o4s3S4p"},
                  {"Under the wire", "s2S2S4s3s2S4p4s2S3b"},
                  {"Heavy weather", "b3B4s3b4p4b2s3S3o"},
                  {"Crossfire", "p3s2b3o3p3s2s3b3p2s"},
                  {"Carousel", "o2s2b2o3s2S2p3o2b2s2p"},
                  {"All quarters", "s1b2p2s2o2s2b2p2s1S2b2o"},
                  {"The big push", "b1s2p2o1s2b2s1p3B1s2o2p1s2b1s"}},
    },
    {
        .name = "Hillside",
        .about = "The ground falls 9 degrees to the east: tilt to make up for it.",
        .slope = {9 * DEGREE, 0},
        .colour = GREEN,
        .scenery = " /|\\\n"
                   "-.|__  /|\\\n"
                   " ,   ''-|.__\n"
                   "    .   ,   '-               -..__   /|\\\n"
                   " .    \"    .    ,     .   \"    ,  ''--|._",
        .waves = {{"Up the valley", "s4b5s4p5s3S"},
                  {"Over the ridge", "b4s4b4p4s3B4s"},
                  {"Hawks", "o3s4o3p4b3s3o"},
                  {"Scree", "s2S3s2S3p3s3s2S3b"},
                  {"Two fronts", "p3p4b3s2p3o3s2b"},
                  {"Thunderheads", "b2B3s2b3o2s3b2p3s"},
                  {"Switchback", "s2b2s2b3s2o2p2s2b2s"},
                  {"Eyrie", "o1o3s2p2b2o2s1S2b2p2s"},
                  {"Rockfall", "s1s2p2b1s2o2s1b2p2s1s2b"},
                  {"Avalanche", "p1b1s2o1s2b1p2s1s2o1b2p1s1S2b1s"}},
    },
    {
        .name = "Ship",
        .about = "The deck rolls, and your reach rolls with it: time your shots.",
        .swell = {11 * DEGREE, 4 * DEGREE},
        .colour = CYAN,
        .scenery = "\n"
                   "\n"
                   "      |>\n"
                   " ~  \\=|=======               ========/  ~\n"
                   "~~^~~\\__o___o___o___o___o___o___o___/~^~~~",
        .waves = {{"Sea legs", "s4b4p5s3S4b"},
                  {"Wave tops", "s3s3S3p4s3s3b"},
                  {"Gulls", "o3b3s3o3p3s3b"},
                  {"Broadside", "p3s2S2b3p3s2o3s"},
                  {"Squall", "b2s2b3o2s2p3s2b2s"},
                  {"Wolf pack", "s1S2s1S2p2s2o2s1S2b2p"},
                  {"Whirlpool", "o1s2o2b2p2s1o2s2b1s2p"},
                  {"Gale", "b1s1p2s2b1o2s1s2p2b1s2o"},
                  {"Storm", "p1s1b2o1s1s2b1p2s1o2b1s1S2p"},
                  {"Hurricane", "b1p1s1o2s1b1s1p2o1s1b1s2p1s1o1b1s1p"}},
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
