#include "rounds.h"

#include "patterns.h"

#define HAS(name) (1 << FORMATION_##name)

const char *const ufo_round_names[] = {
    "Cattle Call", "The Rustler", "Hoodoo Pass", "The Scorpion",   "Sea Fret",
    "The Kraken",  "Lights Out",  "The Phantom", "Chain Reaction", "The Mothership"};

/* No round has a set piece that the one before it had. */
const int ufo_round_programmes[] = {
    HAS(V) | HAS(RIPPLE) | HAS(TRUCE) | HAS(NUMBERS) | HAS(SWARM),
    HAS(FOUNTAIN) | HAS(PAIRS) | HAS(PINCER) | HAS(GOLDEN),
    HAS(PEEKABOO) | HAS(SLALOM) | HAS(SHOWER) | HAS(RAID),
    HAS(AMBUSH) | HAS(TRUCE) | HAS(NUMBERS) | HAS(PAIRS),
    HAS(HIDEOUT) | HAS(FISH) | HAS(RIPPLE) | HAS(SWARM),
    HAS(SQUALL) | HAS(V) | HAS(PINCER) | HAS(SHOWER) | HAS(NUMBERS),
    HAS(LIMELIGHT) | HAS(PROWLERS) | HAS(RAID) | HAS(SWARM),
    HAS(SNIPERS) | HAS(FOUNTAIN) | HAS(TRUCE) | HAS(GOLDEN),
    HAS(CHAIN) | HAS(CLUSTERS) | HAS(PAIRS) | HAS(SHOWER) | HAS(SWARM),
    HAS(FUSE) | HAS(PINCER) | HAS(RAID),
};

const char ufo_builtin_rules[] = "[points]\n"
                                 "green = 10\n"
                                 "red = 30\n"
                                 "magenta = 60\n"
                                 "size = 5\n"
                                 "speed = 1\n"
                                 "friend = 500\n"
                                 "mothership = 5000\n"
                                 "perfect = 250\n"
                                 "bullseye = 150\n"
                                 "herd = 100\n"
                                 "run = 50\n"
                                 "formation = 300\n"

                                 "[round 1]\n"
                                 "quota = 73\n"
                                 "discs = 3 to 4\n"
                                 "colours = green red\n"
                                 "size = 13 to 15\n"
                                 "from = -100 to 100\n"
                                 "speed = 15 to 16\n"
                                 "angle = 62 to 69\n"
                                 "heading = -50 to 30\n"
                                 "abductors = 40\n"
                                 "formations = 6\n"
                                 "upgrades = 1\n"

                                 "[round 2]\n"
                                 "quota = 81\n"
                                 "discs = 4 to 5\n"
                                 "size = 11 to 13\n"
                                 "wind = 0 to 1\n"
                                 "raiders = 25\n"
                                 "abductors = 30\n"
                                 "boss = rustler\n"
                                 "mothership = 42\n"

                                 "[round 3]\n"
                                 "scene = canyon\n"
                                 "quota = 84\n"
                                 "discs = 5\n"
                                 "angle = 58 to 67\n"
                                 "heading = -30 to 70\n"
                                 "wind = 0\n"
                                 "abductors = 50\n"
                                 "pickups = 30\n"
                                 "mothership = 0\n"

                                 "[round 4]\n"
                                 "quota = 90\n"
                                 "discs = 5 to 6\n"
                                 "size = 10 to 13\n"
                                 "splitters = 25\n"
                                 "pickups = 25\n"
                                 "boss = scorpion\n"
                                 "mothership = 42\n"

                                 "[round 5]\n"
                                 "scene = coast\n"
                                 "quota = 91\n"
                                 "discs = 6 to 7\n"
                                 "colours = green red red magenta\n"
                                 "size = 9 to 13\n"
                                 "heading = -50 to 45\n"
                                 "splitters = 10\n"
                                 "friends = 40\n"
                                 "mothership = 0\n"

                                 "[round 6]\n"
                                 "splitters = 0\n"
                                 "friends = 25\n"
                                 "armour = 35\n"
                                 "boss = kraken\n"
                                 "mothership = 28\n"

                                 "[round 7]\n"
                                 "scene = city\n"
                                 "quota = 93\n"
                                 "discs = 7 to 8\n"
                                 "colours = green red magenta\n"
                                 "size = 6 to 9\n"
                                 "speed = 16 to 17\n"
                                 "angle = 56 to 63\n"
                                 "armour = 40\n"
                                 "dodgers = 30\n"
                                 "friends = 60\n"
                                 "pickups = 15\n"
                                 "mothership = 0\n"

                                 "[round 8]\n"
                                 "discs = 8\n"
                                 "size = 5 to 8\n"
                                 "armour = 45\n"
                                 "gunners = 30\n"
                                 "formations = 4\n"
                                 "boss = phantom\n"
                                 "mothership = 32\n"

                                 "[round 9]\n"
                                 "scene = moon\n"
                                 "quota = 95\n"
                                 "colours = red magenta\n"
                                 "size = 4 to 8\n"
                                 "speed = 14 to 16\n"
                                 "angle = 34 to 44\n"
                                 "heading = -30 to 72\n"
                                 "splitters = 15\n"
                                 "armour = 65\n"
                                 "friends = 90\n"
                                 "raiders = 35\n"
                                 "dodgers = 40\n"
                                 "formations = 6\n"
                                 "mothership = 0\n"

                                 "[round 10]\n"
                                 "colours = red magenta magenta\n"
                                 "size = 4 to 6\n"
                                 "speed = 14 to 17\n"
                                 "heading = 20 to 75\n"
                                 "armour = 75\n"
                                 "raiders = 40\n"
                                 "gunners = 45\n"
                                 "dodgers = 60\n"
                                 "formations = 4\n"
                                 "boss = mothership\n"
                                 "mothership = 45\n";
