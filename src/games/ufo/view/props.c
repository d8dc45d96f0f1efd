#include "props.h"

// clang-format off
const PaintedProp ufo_barn = {{
    "  _______\n"
    " /  [_]  \\\n"
    "/_________\\\n"
    "|  |X|X|  |",

    "    _______\n"
    "  /   [_]   \\\n"
    " /___________\\\n"
    "|   _______   |\n"
    "|  |\\ /|\\ /|  |\n"
    "|__|/_\\|/_\\|__|"}, {

    "\n"
    " rrrkkkrrr\n"
    "rrrrrrrrrrr\n"
    "rrrrrrrrrrr",

    "\n"
    "  rrrrkkkrrrr\n"
    " rrrrrrrrrrrrr\n"
    "rrrrrrrrrrrrrrr\n"
    "rrrrrrrrrrrrrrr\n"
    "rrrrrrrrrrrrrrr"}};

const Prop ufo_silo = {
    " _\n"
    "/_\\\n"
    "|=|\n"
    "|=|",

    " .---.\n"
    "/_____\\\n"
    "|=====|\n"
    "|     |\n"
    "|=====|\n"
    "|     |\n"
    "|_____|"};

const PaintedProp ufo_tree = {{
    "  ^\n"
    " /^\\\n"
    "/^^^\\\n"
    "  |",

    "    ^\n"
    "   /^\\\n"
    "  /^ ^\\\n"
    " /^ ^ ^\\\n"
    "/^_^_^_^\\\n"
    "   |_|"}, {

    "  g\n"
    " ggg\n"
    "ggggg\n"
    "  b",

    "    g\n"
    "   ggg\n"
    "  ggggg\n"
    " ggggggg\n"
    "ggggggggg\n"
    "   bbb"}};

const PaintedProp ufo_cactus = {{
    "  |\n"
    "| | |\n"
    "\\_|_/\n"
    "  |",

    "    ||\n"
    "||  ||\n"
    "||  ||  ||\n"
    "\\\\==||  ||\n"
    "    ||==//\n"
    "    ||"}, {

    "  g\n"
    "g g g\n"
    "ggggg\n"
    "  g",

    "    gg\n"
    "gg  gg\n"
    "gg  gg  gg\n"
    "gggggg  gg\n"
    "    gggggg\n"
    "    gg"}};

const PaintedProp ufo_lighthouse = {{
    " _^_\n"
    " |*|\n"
    " |=|\n"
    " | |\n"
    "/===\\",

    "   _^_\n"
    "  |(*)|\n"
    " [=====]\n"
    "  |   |\n"
    "  |###|\n"
    "  |   |\n"
    " /#####\\\n"
    " |  _  |\n"
    "/__|_|__\\"}, {

    "\n"
    " yyy\n"
    " rrr\n"
    " www\n"
    "rrrrr",

    "\n"
    "  yyyyy\n"
    " kkkkkkk\n"
    "  wwwww\n"
    "  rrrrr\n"
    "  wwwww\n"
    " rrrrrrr\n"
    " wwwwwww\n"
    "wwwkkkwww"}};

const PaintedProp ufo_rocket = {{
    "  /\\\n"
    " |()|\n"
    " |  |\n"
    " |==|\n"
    "/|/\\|\\",

    "    /\\\n"
    "   /  \\\n"
    "  | () |\n"
    "  |    |\n"
    "  |====|\n"
    "  |    |\n"
    " /|    |\\\n"
    "/_|_/\\_|_\\"}, {

    "  rr\n"
    " waaw\n"
    " wwww\n"
    " wwww\n"
    "rr  rr",

    "    rr\n"
    "   rrrr\n"
    "  wwaaww\n"
    "  wwwwww\n"
    "  rrrrrr\n"
    "  wwwwww\n"
    " rwwwwwwr\n"
    "rrr kk rrr"}};

const Prop ufo_crater = {
    " .--.\n"
    "(____)",

    "  _.------._\n"
    " (  .       )\n"
    "  `-.____.-'"};

const Prop ufo_crescent = {
    " ,-\n"
    "( (\n"
    " `-",

    "  _.-,\n"
    " / .'\n"
    "| (\n"
    " \\ `.\n"
    "  `-.'"};

const HerdLook ufo_herd_looks[SCENE_COUNT] = {
[SCENE_FARM] = {"cows", " MOO! ", {{
    "(__)_____\n"
    "(oo) #  #)\\\n"
    " \\/||---||",

    "(__)\n"
    "(oo)_________\n"
    " \\/ ###   ## )\\\n"
    "  (___##_____) *\n"
    "   ||     w||"}, {

    "\n"
    "wwwwwkwwkw\n"
    " pp",

    "\n"
    "wwww\n"
    " ppwkkkwwwkkww\n"
    "  wwwwkkwwwwww\n"
    "          p"}}},

[SCENE_CANYON] = {"llamas", " MWAA! ", {{
    " |_|\n"
    "(o |___\n"
    "  (_##_)~\n"
    "  ||  ||",

    "  |_|\n"
    "(_o |\n"
    "  | |_____\n"
    "  (__###__)~\n"
    "   ||   ||"}, {

    "\n"
    "cccc\n"
    "  ccrrcc\n"
    "",

    "\n"
    "ccccc\n"
    "  ccc\n"
    "  cccrrrccc\n"
    ""}}},

[SCENE_COAST] = {"boats", " MAYDAY! ", {{
    "   /|\\\n"
    "  /_|_\\\n"
    "\\_o_o_o_/",

    "     /|\\\n"
    "    / | \\\n"
    "   /__|__\\\n"
    "\\=====+=====/\n"
    " \\_o__o__o_/"}, {

    "   www\n"
    "  wwwww\n"
    "rrrrrrrrr",

    "     www\n"
    "    wwwww\n"
    "   wwwwwww\n"
    "bbbbbbbbbbbbb\n"
    " rrrrrrrrrrr"}}},

[SCENE_CITY] = {"taxis", " HONK! ", {{
    "  /_|_\\\n"
    "[_TAXI__]\n"
    " (o) (o)",

    "     _==_\n"
    " __/__|__\\___\n"
    "|_   TAXI   _|\n"
    "  (o)    (o)"}, {

    "  yayay\n"
    "yyyyyyyyy\n"
    "",

    "\n"
    "   yaayaay\n"
    "yyyyyyyyyyyyyy\n"
    ""}}},

[SCENE_MOON] = {"astronauts", " HELP! ", {{
    " (_)\n"
    "/[:]\\\n"
    " | |",

    "  .-.\n"
    " ([_])\n"
    "//|:|\\\\\n"
    "  |_|\n"
    " _| |_"}, {

    " wyw\n"
    " www\n"
    "",

    "\n"
    " wyyyw\n"
    " wwrww\n"
    "  www\n"
    ""}}},
};
// clang-format on
