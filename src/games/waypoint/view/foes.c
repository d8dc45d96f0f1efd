#include "foes.h"

#include "craft.h"

#define FLAP_TICKS 18
#define FADING_TICKS TICK_RATE /* of a charge, for which they show their colours again */
#define FRIGHTENED RGB(2, 2, 5)

static const Colour inks[SEEKER_KINDS] = {RGB(5, 0, 0), RGB(4, 2, 5), RGB(5, 2, 0), RGB(5, 0, 2)};

static const Hull darts[2] = {{{"", "   \\\\", "    XX>", "   //", ""},
                               {"", "", "   <XXX", "     \\X", ""},
                               {"", "     A", "    /X\\", "   // \\\\", ""}},
                              {{" \\\\", "  \\XX\\", "   )XXXX>>", "  /XX/", " //"},
                               {"", " <XXXXXX\\", "    \\XXX|", "      \\X|", "       V"},
                               {"     A", "    /X\\", "   /XXX\\", "  /X/ \\X\\", "  V     V"}}};

static const Hull lancers[2] = {{{"", "", "  }[H]=->", "", ""},
                                 {"", "       /", "    [H]", "   //", ""},
                                 {"", "     |", "    [H]", "    /^\\", ""}},
                                {{"", "  /HH\\", "}}[HHH]===->", "  \\HH/", ""},
                                 {"         /", "    /H\\//", "   [HHH]", "  //\\H/", ""},
                                 {"     |", "    /|\\", "   [HHH]", "   [HHH]", "   // \\\\"}}};

/* By size, and then with the wings up or down. */
static const char *const owls[2][2] = {
    {"\\ ^^ /\n\\(oo)/", "  ^^\n/(oo)\\"},
    {"\\\\ ^___^ //\n \\\\(O,O)//\n   (vvv)", "   ^___^\n //(O,O)\\\\\n// (vvv) \\\\"}};

static const char *const wardens[2] = {
    " /\\_/^\\_/\\\n<#(O)#(O)#>\n \\#VVVVV#/\n  V     V",
    "   /\\    /^\\    /\\\n  /##\\__/###\\__/##\\\n /#################\\\n"
    "<###((O))###((O))###>\n \\#################/\n  \\##VVVVVVVVVVV##/\n   \\/           \\/"};

static void draw_centred(Canvas *scene, Spot cell, Style style, const char *rows)
{
    Area area = area_of_sprite(rows);
    canvas_sprite(scene, cell.x - area.width / 2, cell.y - area.height / 2, style, rows);
}

/* As far as the charge will take it. */
static void draw_aim(Canvas *scene, const Sheet *sheet, const Hunt *hunt, const Seeker *lancer)
{
    Drone drone = lancer->drone;
    for (int tick = min_int(lancer->lance, LANCE_TICKS); tick > 0; tick--) {
        hunt_glide(hunt_map(hunt), &drone, drone.place, LANCE_SPEED, 0);
        if (hunt_is_aground(hunt_map(hunt), drone.place, hunt->clock))
            return;
        Spot cell = sheet_cell(sheet, drone.place);
        canvas_put(scene, cell.x, cell.y, inks[SEEKER_LANCER] | PAPER(RGB(1, 0, 0)) | BOLD, ':');
    }
}

/* One that has yet to set off is not filled in. */
static void draw_seeker(Canvas *scene, const Sheet *sheet, const Hunt *hunt, const Seeker *seeker)
{
    Spot cell = sheet_cell(sheet, seeker->drone.place);
    Colour ink = hunt->charge > FADING_TICKS ? FRIGHTENED : inks[seeker->kind];
    Style style = seeker->warning ? ink | BOLD : lit(ink);
    int large = sheet->large;
    if (seeker->kind == SEEKER_OWL)
        draw_centred(scene, cell, style, owls[large][hunt->clock / FLAP_TICKS % 2]);
    else if (seeker->kind == SEEKER_WARDEN)
        draw_centred(scene, cell, style, wardens[large]);
    else
        craft_draw_hull(scene, sheet, &seeker->drone,
                        seeker->kind == SEEKER_DART ? darts[large] : lancers[large], style);
    if (seeker->warning && seeker->kind != SEEKER_WARDEN)
        canvas_put(scene, cell.x, cell.y, mark_alarm(), '!');
}

void foes_draw(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    const Seeker *end = hunt->seekers + hunt->seeker_count;
    for (const Seeker *seeker = hunt->seekers; seeker < end; seeker++)
        if (seeker_is_flying(seeker))
            draw_aim(scene, sheet, hunt, seeker);
    for (const Seeker *seeker = hunt->seekers; seeker < end; seeker++)
        if (seeker->wreck)
            craft_draw_blast(scene, sheet, seeker->drone.place, seeker->wreck,
                             seeker->kind == SEEKER_WARDEN ? 7 : 2);
        else
            draw_seeker(scene, sheet, hunt, seeker);
}
