#include "props.h"

// clang-format off
const Prop ufo_barn = {
    (const PropRow[]){
        {"   _______    _",    ""},
        {"  /  [#]  \\  /_\\", "  rrryyyrrr  sss"},
        {" /_________\\ |=|",  " rrrrrrrrrrr sss"},
        {" | |\\/|\\/| | |=|", " rrrrrrrrrrr sss"},
        {" |_|/\\|/\\|_|_|_|", " rrrrrrrrrrrssss"},
        {0}},
    (const PropRow[]){
        {"                      .---.",    ""},
        {"     ___________     /_____\\",  "                     rrrrrrr"},
        {"    /     _     \\    |     |",  "    rrrrrrrrrrrrr    sssssss"},
        {"   /     |#|     \\   |=====|",  "   rrrrrryyyrrrrrr   sssssss"},
        {"  /_______________\\  |     |",  "  rrrrrrrrrrrrrrrrr  sssssss"},
        {"  |   _________   |  |=====|",   "  rrrrrrrrrrrrrrrrr  sssssss"},
        {"  |# | \\ / \\ / | #|  |     |", "  ryrrrrrrrrrrrrryr  sssssss"},
        {"  |  |  X | X  |  |  |=====|",   "  rrrrrrrrrrrrrrrrr  sssssss"},
        {"  |__|_/_\\|/_\\_|__|__|_____|", "  rrrrrrrrrrrrrrrrrsssssssss"},
        {0}}};

const Prop ufo_pine = {
    (const PropRow[]){
        {"   /\\",   "   gg"},
        {"  /,,\\",  "  gggg"},
        {"  /,,\\",  "  gggg"},
        {" /,,,,\\", " gggggg"},
        {"   ||",    "   bb"},
        {0}},
    (const PropRow[]){
        {"     /\\",     "     gg"},
        {"    /  \\",    "    gggg"},
        {"    /, \\",    "    gggg"},
        {"   /   ,\\",   "   gggggg"},
        {"   /,   \\",   "   gggggg"},
        {"  /   ,  \\",  "  gggggggg"},
        {" /_,____,_\\", " gggggggggg"},
        {"     ||",      "     bb"},
        {0}}};

const Prop ufo_sun = {
    (const PropRow[]){
        {"\\ .--. /",  "Y SSSS Y"},
        {"-(    )-",  "YSSSSSSY"},
        {"/ `--' \\", "Y SSSS Y"},
        {0}},
    (const PropRow[]){
        {"    \\     |     /",    "    Y     Y     Y"},
        {"      _.-----._",       "      YSSSSSSSY"},
        {"     /         \\",     "     SSSSSSSSSSS"},
        {"--- |           | ---", "YYY SSSSSSSSSSSSS YYY"},
        {"     \\         /",     "     SSSSSSSSSSS"},
        {"      `-.___.-'",       "      YSSSSSSSY"},
        {"    /     |     \\",    "    Y     Y     Y"},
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
        {"     [===]",      "     rrrrr"},
        {"     |   |",      "     wwwww"},
        {"     |===|",      "     rrrrr"},
        {"     |   |",      "     wwwww"},
        {"  __/==n==\\__",  "    rrrrrrr"},
        {" /___________\\", " ddddddddddddd"},
        {0}},
    (const PropRow[]){
        {"           _A_",            ""},
        {"          /___\\",          "          rrrrr"},
        {" - - - -  |***|  - - - -",  " Y Y Y Y  yyyyy  Y Y Y Y"},
        {"         [=====]",          "         ddddddd"},
        {"          |   |",           "          wwwww"},
        {"          |===|",           "          rrrrr"},
        {"         /     \\",         "         wwwwwww"},
        {"         |=====|",          "         rrrrrrr"},
        {"         |     |",          "         wwwwwww"},
        {"        /===_===\\",        "        rrrrrrrrr"},
        {"    ____|__|_|__|____",     "        wwwwwwwww"},
        {"  _/                 \\_",  "   ddddddddddddddddddd"},
        {" /_____________________\\", " ddddddddddddddddddddddd"},
        {0}}};

const Prop ufo_rocket = {
    (const PropRow[]){
        {"   /\\",     "   rr"},
        {"  /__\\",    "  rrrr"},
        {"  |()|",     "  wuuw"},
        {"  |  |",     "  wwww"},
        {" /|==|\\",   " rwwwwr"},
        {"/_|/\\|_\\", "rrwddwrr"},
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
        {"   _.---._",    "   UuuuuuU"},
        {" .'##~~ ##`.",  " uueeuuueeuu"},
        {"( ~###~~####)", "uuueeeuueeeeu"},
        {" `.~~#~~##.'",  " uuuueuueeuu"},
        {"   `-----'",    "   UuuuuuU"},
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

const Prop ufo_crescent = {
    (const PropRow[]){
        {" .-,", " SSS"},
        {"( (",  "SSY"},
        {" `-'", " SSS"},
        {0}},
    (const PropRow[]){
        {"   _..,", "   SSSY"},
        {" .' .'",  " SSSSY"},
        {"(  (",    "SSSS"},
        {" `. `.",  " SSSSY"},
        {"   `-'`", "   SSSY"},
        {0}}};
// clang-format on
