#include "ladder.h"

const DuelManner duel_manners[RUNGS + 1] = {
    [RIVAL_NONE] = {"Your friend", .hue = 1},
    [RIVAL_DOZY] = {"Dozy", "nods off: outlast it, or cut it off", "I could do that in my sleep.",
                    .hue = 2, .fruit = 10, .daydream = 0.75, .slow = 0.9, .blind = true,
                    .tires = true},
    [RIVAL_ECHO] = {"Echo", "copies you: outgrow it, then ram it",
                    "You lose! ...you lose... lose...", .hue = 4, .fruit = 10, .slow = 0.6,
                    .mimics = true},
    [RIVAL_GULP] = {"Gulp", "sees only fruit: cut it off there", "Was that all? I am still hungry.",
                    .hue = 7, .fruit = 10, .slow = 0.6, .blind = true},
    [RIVAL_WISP] = {"Wisp", "runs away: herd it into a corner", "You never even touched me.",
                    .hue = 6, .fruit = 12, .charge = -8, .daydream = 0.15, .slow = 0.5},
    [RIVAL_FANG] = {"Fang", "boxes you in, but its mind wanders", "I was hardly paying attention.",
                    .hue = 1, .room = 1, .fruit = 20, .daydream = 0.35},
    [RIVAL_BRUTE] = {"Brute", "starts long, and charges head on", "Out of my way, worm.", .hue = 3,
                     .room = 1, .fruit = 10, .charge = 30, .daydream = 0.3, .head_start = 8},
    [RIVAL_VIPER] = {"Viper", "takes your room, and never lets up", "This court was always mine.",
                     .hue = 0, .room = 1, .fruit = 25},
    [RIVAL_HYDRA] = {"Hydra", "starts huge, and walls you off", "Come back when you have grown.",
                     .hue = 5, .room = 1, .fruit = 15, .head_start = 30},
};
