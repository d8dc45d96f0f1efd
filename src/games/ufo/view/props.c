#include "props.h"

// clang-format off
const Prop ufo_barn = {
    (const PropRow[]){
        {"    _.^._",      "    FfffF"},
        {"  .'  o  `. /\\", "  FfffffffF ii"},
        {"  |__|#|__|_||", "  fffffffffFii"},
        {0}},
    (const PropRow[]){
        {"                  .-.",   "                  FFF"},
        {"    .-------.    /___\\", "    FFFFFFFFF    iiiii"},
        {"   /   [ ]   \\   |   |", "   fffffffffff   iiiii"},
        {"  /___________\\  |---|", "  fffffffffffff  iiiii"},
        {"  |   |\\ /|   |  |   |", "  fffffffffffff  iiiii"},
        {"  |___|/_\\|___|__|___|", "  fffffffffffffFFiiiii"},
        {0}}};

const Prop ufo_cactus = {
    (const PropRow[]){
        {"   /\\",     "   gg"},
        {"/\\ || /\\", "gg gg gg"},
        {"\\\\=||=//", "gggggggg"},
        {"   ||",      "   gg"},
        {"   ||",      "   gg"},
        {0}},
    (const PropRow[]){
        {"      .-.",      "      ggg"},
        {" .-.  | |",      " ggg  ggg"},
        {" | |  | |  .-.", " ggg  ggg  ggg"},
        {" | `--' |  | |", " gggggggg  ggg"},
        {"  `---. `--' |", "  gggggggggggg"},
        {"      | .---'",  "      ggggggg"},
        {"      | |",      "      ggg"},
        {"      |_|",      "      ggg"},
        {0}}};

const Prop ufo_lighthouse = {
    (const PropRow[]){
        {"      _^_",       ""},
        {" - - |***| - -",  " Y Y yyyyy Y Y"},
        {"     [===]",      "     fffff"},
        {"     |   |",      "     iiiii"},
        {"     |===|",      "     fffff"},
        {"     |   |",      "     iiiii"},
        {"  __/==n==\\__",  "    fffffff"},
        {" /___________\\", " ddddddddddddd"},
        {0}},
    (const PropRow[]){
        {"           _A_",            ""},
        {"          /___\\",          "          fffff"},
        {" - - - -  |***|  - - - -",  " Y Y Y Y  yyyyy  Y Y Y Y"},
        {"         [=====]",          "         ddddddd"},
        {"          |   |",           "          iiiii"},
        {"          |===|",           "          fffff"},
        {"         /     \\",         "         iiiiiii"},
        {"         |=====|",          "         fffffff"},
        {"         |     |",          "         iiiiiii"},
        {"        /===_===\\",        "        fffffffff"},
        {"    ____|__|_|__|____",     "        iiiiiiiii"},
        {"  _/                 \\_",  "   ddddddddddddddddddd"},
        {" /_____________________\\", " ddddddddddddddddddddddd"},
        {0}}};

const Prop ufo_rocket = {
    (const PropRow[]){
        {"   /\\",     "   dd"},
        {"  /__\\",    "  dddd"},
        {"  |()|",     "  dddd"},
        {"  |  |",     "  dddd"},
        {" /|==|\\",   " dddddd"},
        {"/_|/\\|_\\", "dddddddd"},
        {0}},
    (const PropRow[]){
        {"     /\\",        "     rr"},
        {"    /  \\",       "    rrrr"},
        {"   /____\\",      "   rrrrrr"},
        {"   | () |",       "   wwuuww"},
        {"   |    |",       "   wwwwww"},
        {"   | () |",       "   wwuuww"},
        {"   |====|",       "   wwwwww"},
        {"  /|    |\\",     "  rwwwwwwr"},
        {" / |____| \\",    " rrwwwwwwrr"},
        {"/_/ /__\\ \\_\\", "rrr dddd rrr"},
        {0}}};

const Prop ufo_earth = {
    (const PropRow[]){
        {" .-##~.",  " uueeuu"},
        {"(~#~~##)", "uueuueeu"},
        {" `~~#-'",  " uuueuu"},
        {0}},
    (const PropRow[]){
        {"      _..-----.._",      "      UUuuuuuuuUU"},
        {"   .-'###~~~#~##~`-.",   "   uuueeeuuueueeuuuu"},
        {"  /~#####~~~#######~\\", "  uueeeeeuuueeeeeeeuu"},
        {" |~~~###~~~#########~|", " uuuueeeuuueeeeeeeeeuu"},
        {" |~~~~~#~~~~#####~~#~|", " uuuuuueuuuueeeeeuueuu"},
        {"  \\~~~~###~~~###~~~~/", "  uuuuueeeuuueeeuuuuu"},
        {"   `-.~~##~~~~#~~.-'",   "   uuuuueeuuuueuuuuu"},
        {"      `\"-------\"'",    "      UUuuuuuuuUU"},
        {0}}};

const Prop ufo_crater = {
    (const PropRow[]){
        {" .----.",  " KKKKKK"},
        {"(_.--._)", "KddddddK"},
        {0}},
    (const PropRow[]){
        {"  _.-------._",  "  KKKKKKKKKKK"},
        {" ( .-'   `-. )", " KdddddddddddK"},
        {"  `-._____.-'",  "  KKKKKKKKKKK"},
        {0}}};
// clang-format on
