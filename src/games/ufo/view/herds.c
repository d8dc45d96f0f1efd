#include "herds.h"

// clang-format off
static const Prop cow = {
    (const PropRow[]){
        {"^__^",            "WWWW"},
        {"(oo)\\______",    "wwwwWWWWWWW"},
        {"(__)\\ #  # )\\", "ppppwwkwwkwwW"},
        {"    ||---w||",    "    wwWWWpww"},
        {0}},
    (const PropRow[]){
        {" (\\___/)",             " WWWWWWW"},
        {"-( o o )-________",     "WwwwwwwwWWWWWWWWW"},
        {"  \\   /  ###   ##\\",  "  wwwwwwwkkkwwwkkw"},
        {"  (o_o) ##   #   |\\",  "  pppppwkkwwwkwwwwW"},
        {"     \\_____###___| *", "     wwwwwwkkkwwww W"},
        {"      | |   ww| |",     "      www   ppwww"},
        {"      |_|     |_|",     "      www     www"},
        {0}}};

static const Prop camel = {
    (const PropRow[]){
        {" __",            ""},
        {"(o \\  /\\/\\",  "cccc  cccc"},
        {"  \\ \\/    \\", "  ccccrrrcc"},
        {"   \\______/",   "   cccccccc"},
        {"    ||  ||",     "    cc  cc"},
        {0}},
    (const PropRow[]){
        {"  __,",                   ""},
        {" (_o \\    _    _",       " ccccc"},
        {"    | |  / \\  / \\",     "    ccc  ccc  ccc"},
        {"    |  \\/   \\/   \\_",  "    cccccrrrrrcccc"},
        {"     \\_____________)\\", "     ccccccccccccccc"},
        {"       ||       ||",      "       cc       cc"},
        {"      _||      _||",      "       cc       cc"},
        {0}}};

static const Prop boat = {
    (const PropRow[]){
        {"    /|\\",     "    www"},
        {"   / | \\",    "   wwwww"},
        {" _/__|__\\_",  " Wwwwwwww"},
        {"\\_o__o__o_/", "rrrrrrrrrrr"},
        {0}},
    (const PropRow[]){
        {"        |~",         "        WW"},
        {"       /|\\",        "       www"},
        {"      / | \\",       "      wwwww"},
        {"     /  |  \\",      "     wwwwwww"},
        {"    /___|___\\",     "    wwwwwwwww"},
        {"\\=======|=======/", "rrrrrrrrrrrrrrrrr"},
        {" \\__o__o__o__o_/",  " rrrrrrrrrrrrrrr"},
        {0}}};

static const Prop taxi = {
    (const PropRow[]){
        {"    ____",     "    YYYY"},
        {" __/_|__\\__", " YYyuyuuyYY"},
        {"|_  TAXI  _|", "yyyyyyyyyyyy"},
        {" (o)----(o)",  " kkkYYYYkkk"},
        {0}},
    (const PropRow[]){
        {"        _[]_",         "        YyyY"},
        {"     .-'-||-`-.",      "     YYyyyyyyYY"},
        {" ___/____||____\\___", " YYYyuuuuyyuuuuyYYY"},
        {"|       TAXI       |", "yyyyyyyyyyyyyyyyyyyy"},
        {"|__.-.________.-.__|", "yyykkkyyyyyyyykkkyyy"},
        {"  ( o )      ( o )",   "  kkkkk      kkkkk"},
        {"   `-'        `-'",    "   WWW        WWW"},
        {0}}};

static const Prop astronaut = {
    (const PropRow[]){
        {"  .-.",    "  WWW"},
        {" (###)",   " wuuuw"},
        {"/|[:]|\\", "WwwwwwW"},
        {" _/ \\_",  " Ww wW"},
        {0}},
    (const PropRow[]){
        {"    .---.",     "    WWWWW"},
        {"   / ### \\",   "   wwuuuww"},
        {"   \\ ### /",   "   wwuuuww"},
        {"  .-`---'-.",   "  wwwwwwwww"},
        {" / | [::]| \\", " wwwwrrrrwww"},
        {"(_)|__ __|(_)", "wwwwwwwwwwwww"},
        {"   [_| |_]",    "   www www"},
        {0}}};
// clang-format on

const HerdLook ufo_herd_looks[SCENE_COUNT] = {[SCENE_FARM] = {"cows", "MOO!", &cow},
                                              [SCENE_CANYON] = {"camels", "HELP!", &camel},
                                              [SCENE_COAST] = {"boats", "MAYDAY!", &boat},
                                              [SCENE_CITY] = {"taxis", "HONK!", &taxi},
                                              [SCENE_MOON] = {"astronauts", "HELP!", &astronaut}};
