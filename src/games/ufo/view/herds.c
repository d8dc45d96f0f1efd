#include "herds.h"

// clang-format off
static const Prop cow = {
    (const PropRow[]){
        {"  _____)_(",    "  WWWWWYYY"},
        {"/( ## (o o)",   "Wwwkkwwwwww"},
        {" |/\"\"\\|(_)", " WWWWWWppp"},
        {0}},
    (const PropRow[]){
        {"              )___(",  "              YYYYY"},
        {"   __________-|e e|-", "   WWWWWWWWWWWlllllW"},
        {" /(###   ##   |   |",  " Wlkkklllkkllllllll"},
        {" ! \\_#____###_(:_:)", " W llkllllkkklqqqqq"},
        {"   || uu    ||",       "   WW PP    WW"},
        {"   \"\"       \"\"",   "   KK       KK"},
        {0}}};

static const Prop camel = {
    (const PropRow[]){
        {"  /\\/\\  (o\\", "  aaaa  aaa"},
        {",(____\\_/",     "Baaaaaaaa"},
        {"  |/ \\|",       "  BB BB"},
        {0}},
    (const PropRow[]){
        {"               .-o_",  "               aaaa"},
        {"    .-.  .-.   | .-'", "    aaa  aaa   aaBB"},
        {"  ,/   \\/   \\_/ /",  "  Baaaaaaaaaaaaaa"},
        {" ' \\___________/",    " B aaaaaaaaaaaaa"},
        {"    |/       \\|",     "    BB       BB"},
        {"    |\\       /|",     "    BB       BB"},
        {0}}};

static const Prop boat = {
    (const PropRow[]){
        {"    /|\\",     "    WWW"},
        {"   / | \\",    "   WWWWW"},
        {" _/__|__\\_",  " WWWWWWWW"},
        {"\\_o__o__o_/", "bbbbbbbbbbb"},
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
        {"    ____",     "    AAAA"},
        {" __/_|__\\__", " AAzAzAAzAA"},
        {"|_  TAXI  _|", "zzzzzzzzzzzz"},
        {" (o)----(o)",  " kkkAAAAkkk"},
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
        {"/|[:]|\\", "WwwrwwW"},
        {" [_|_]",   " wwwww"},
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
