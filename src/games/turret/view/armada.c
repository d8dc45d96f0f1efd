#include "armada.h"

#include "../rules/fort.h"
#include "decal.h"
#include "sprites.h"

#define DANGER RGB(4, 0, 0)

// clang-format off
static const struct {
    Colour hull, trim;
    Decal sizes[2];
} looks[FOE_KINDS] = {
    [FOE_PLANE] = {GREY(22), RGB(5, 2, 0), {
        {"|\\__n_\n"
         "\\_===_)+\n"
         "  /_/",
         "t   g\nhhhhhhh"},
        {" _\n"
         "| \\_____/\"\"\\___ |\n"
         "\\_(o)__======__)+\n"
         "      /____/    |",
         "\nttt     gggg\nhhhhhhhhhhhhhhhh\n      hhhhhh"}}},
    [FOE_BOAT] = {DANGER, 0, {
        {"   _|>\n"
         " _[ooo]_n=\n"
         "\\________/",
         "\n  wwwww\nhhhhhhhhhh"},
        {"      |>\n"
         "  __ _|___\n"
         " _||[o o o]_n===\n"
         "\\_____o__o__o____/",
         "\n\n  kkwwwwwww k\nhhhhhhhhhhhhhhhhhh"}}},
    [FOE_MISSILE] = {DANGER, 0, {
        {"  \\\n"
         "-=}====>\n"
         "  /",
         "\nffhwwww"},
        {"    \\\\\n"
         "-=*#}=======>\n"
         "    //",
         "    hh\nffffhwwwwwwhh\n    hh"}}},
    [FOE_BOMBER] = {RGB(3, 3, 5), DANGER, {
        {"|\\___n___/\"\\\n"
         "\\_o_o_o_o___)\n"
         "   /_(=)+",
         "hh       ggg\nhhhhhhhhhhhhh"},
        {" _\n"
         "| \\___(_)______/\"\"\\_\n"
         "\\___o___o___o_______[]\n"
         "      /__(==)+/\n"
         "     /__(==)+",
         "\nttt   ggg      gggg\nhhhhhhhhhhhhhhhhhhhhgg\n      hhhhhhhhh\n     hhhhhhhh"}}},
    [FOE_BOMB] = {DANGER, 0, {
        {" Y\n"
         "(@)",
         "\nhhh"},
        {" \\|/\n"
         "(@@@)\n"
         " \\_/",
         "\nhhhhh\n hhh"}}},
    [FOE_KEG] = {DANGER, RGB(5, 2, 0), {
        {" .-.\n"
         "(   )\n"
         " \\ /\n"
         "[TNT]",
         " ttt\nttttt\n\nhhhhh"},
        {"  .---.\n"
         " / | | \\\n"
         "(  | |  )\n"
         " \\ | | /\n"
         "  \\   /\n"
         " [ TNT ]",
         "\n ttwwwtt\ntttwwwttt\n ttwwwtt\n\n hhhhhhh"}}},
    [FOE_AIRSHIP] = {RGB(2, 1, 4), DANGER, {
        {"|\\ .-------._\n"
         " >(===========>\n"
         "|/ `-[ooo]--'",
         "tt  hhhhhhhh\n hhhhhhhhhhhhhh\ntt  hwwwwwhh"},
        {"__    _..--------------.._\n"
         "\\ \\-----------------------\\\n"
         " >==========================)\n"
         "/_/-----------------------/\n"
         "       `---[o o o o]---'",
         "\nttthhhhhhhhhhhhhhhhhhhhhhhh\n hhhhhhhhhhhhhhhhhhhhhhhhhhhh\nttthhhhhhhhhhhhhhhhhhhhhhhh\n           wwwwwwwww"}}},
    [FOE_FLAGSHIP] = {RGB(2, 0, 0), RGB(4, 1, 0), {
        {"|\\   _..------------------.._\n"
         "|=\\(==|====|====|====|====|===\\\n"
         "|=/(==|====|=(O)|=(O)|=(O)|====)\n"
         "|/  \\_|____|____|____|____|__/\n"
         "      x=o  \\[o o o o]/  x=o",
         "tt\nttthhhhhhhhhhhhhhhhhhhhhhhhhhhh\nttthhhhhhhhhhhwhhhhwhhhhwhhhhhhh\ntt  hhhhhhhhhhhhhhhhhhhhhhhhhh\n            wwwwwwwww"},
        {"|\\\\           __...------------------------------...__\n"
         "|=\\\\    /=====|========|========|========|========|=====\\\n"
         "|==\\\\/========|========|========|========|========|=========\\\n"
         " >==(=========|==(OO)==|==(OO)==|==(OO)==|==(OO)==|===========)\n"
         "|==//\\========|========|========|========|========|=========/\n"
         "|=//    \\_____|________|________|________|________|_____/\n"
         "|//         x=(o)     \\[ o  o  o  o  o  o ]/     x=(o)",
         "ttt\ntttt    hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh\nttttthhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh\n tttthhhhhhhhhhhhhwwhhhhhhhwwhhhhhhhwwhhhhhhhwwhhhhhhhhhhhhhhhh\nttttthhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh\ntttt    hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh\nttt                    wwwwwwwwwwwwwwwwwwww"}}},
};

static const Decal jets[] = {
    {"|\\__.\n"
     "}_===_>-\n"
     " /_/",
     "\nhhhhhh"},
    {" _\n"
     "| \\_____.--.__\n"
     "=*}___=======___>-\n"
     "    /____/",
     "\nttt     gggg\nffhhhhhhhhhhhhhhh\n    hhhhhh"}};
// clang-format on

/* A plane is yellow once it has turned to attack, and red as it dives. */
static Colour hull_of(const Foe *foe)
{
    /* A flash of all the flagship's cells would flood the link. */
    bool flashes = foe->kind != FOE_FLAGSHIP && 2 * foe->reeling > FORT_BURST_TICKS;
    if (flashes || foe_is_diving(foe))
        return DANGER;
    return foe->kind == FOE_PLANE && foe->turned ? RGB(5, 4, 0) : looks[foe->kind].hull;
}

CellCorner armada_reach(FoeKind kind, bool large)
{
    Sprite sprite = sprite_of(looks[kind].sizes[large].rows);
    return (CellCorner){sprite.width / 2, sprite.height / 2};
}

void armada_draw(Canvas *canvas, const Foe *foe, int x, int y, bool large, bool quick)
{
    const Decal *sizes = foe->kind == FOE_PLANE && quick ? jets : looks[foe->kind].sizes;
    decal_draw(canvas, &sizes[large], x, y, hull_of(foe), looks[foe->kind].trim,
               foe->heading < 0 && foe->kind != FOE_KEG);
    if (foe->kind == FOE_AIRSHIP || (foe->kind == FOE_BOMBER && foe->armour == 1))
        canvas_fill(canvas, x - foe->armour / 2, y, foe->armour, 1,
                    RGB(5, 5, 1) | PAPER(DANGER) | BOLD, '#');
}
