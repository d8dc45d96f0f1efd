#include "foes.h"

#include "craft.h"

#define FLAP_TICKS 18
#define FADING_TICKS TICK_RATE /* of a charge, for which they show their colours again */
#define FRIGHTENED (RGB(3, 5, 3) | PAPER(RGB(0, 2, 0))) /* as green as the bolt */

static const Style liveries[SEEKER_KINDS] = {
    RGB(5, 1, 1) | PAPER(RGB(3, 0, 0)), RGB(5, 4, 5) | PAPER(RGB(2, 0, 3)),
    RGB(5, 3, 2) | PAPER(RGB(3, 1, 0)), RGB(5, 2, 3) | PAPER(RGB(2, 0, 1))};

/* By size, and then by heading, from up round to down on the right. */
static const char *const darts[2][5] = {{"  A\n"
                                         " /#\\\n"
                                         "/#^#\\",
                                         "<###|\n"
                                         " `##|\n"
                                         "   `V",
                                         "\\`-.\n"
                                         " )##>\n"
                                         "/.-'",
                                         "   .A\n"
                                         " .##|\n"
                                         "<###|",
                                         "\\#v#/\n"
                                         " \\#/\n"
                                         "  V"},
                                        {"    A\n"
                                         "   /#\\\n"
                                         "  /###\\\n"
                                         " /##^##\\\n"
                                         "/.-' `-.\\",
                                         "<#######/\n"
                                         "  `#####|\n"
                                         "   /####|\n"
                                         "      `#|\n"
                                         "        V",
                                         "\\`-._\n"
                                         " \\###`-.\n"
                                         "  )#####>\n"
                                         " /###.-'\n"
                                         "/.-'",
                                         "        A\n"
                                         "      .#|\n"
                                         "   \\####|\n"
                                         "  .#####|\n"
                                         "<#######\\",
                                         "\\`-. .-'/\n"
                                         " \\##v##/\n"
                                         "  \\###/\n"
                                         "   \\#/\n"
                                         "    V"}};

/* A helm, which lowers a lance when it takes aim. */
static const char *const lancers[2] = {" /#\\\n"
                                       "[o=o]\n"
                                       " \\#/",
                                       "  _/#\\_\n"
                                       " /#####\\\n"
                                       "[=(o=o)=]\n"
                                       " \\#:::#/\n"
                                       "  `---'"};

/* By size, and then with the wings up or down. */
static const char *const owls[2][2] = {{"\\ ^_^ /\n"
                                        "\\(O,O)/\n"
                                        "  \\#/",
                                        "  ^_^\n"
                                        "/(O,O)\\\n"
                                        "/ \\#/ \\"},
                                       {"\\\\  ^___^  //\n"
                                        "\\\\\\( O,O )///\n"
                                        "  \\\\(###)//\n"
                                        "     \" \"",
                                        "    ^___^\n"
                                        "  _( O,O )_\n"
                                        " ///(###)\\\\\\\n"
                                        "///  \" \"  \\\\\\"}};

static const char *const wardens[2] = {
    " /\\_/^\\_/\\\n<#(O)#(O)#>\n \\#VVVVV#/\n  V     V",
    "   /\\    /^\\    /\\\n  /##\\__/###\\__/##\\\n /#################\\\n"
    "<###((O))###((O))###>\n \\#################/\n  \\##VVVVVVVVVVV##/\n   \\/           \\/"};

/* As far as the charge will take it. */
static void draw_aim(Canvas *scene, const Sheet *sheet, const Hunt *hunt, const Seeker *lancer)
{
    Drone drone = lancer->drone;
    for (int tick = min_int(lancer->lance, LANCE_TICKS); tick > 0; tick--) {
        hunt_glide(hunt_map(hunt), &drone, drone.place, LANCE_SPEED, 0);
        if (hunt_is_aground(hunt_map(hunt), drone.place, hunt->clock))
            return;
        Spot cell = sheet_cell(sheet, drone.place);
        canvas_put(scene, cell.x, cell.y, RGB(5, 1, 0) | BOLD, ':');
    }
}

static const char *hull_of(const Hunt *hunt, const Seeker *seeker, bool large)
{
    switch (seeker->kind) {
    case SEEKER_DART: return darts[large]["23432101"[angle_eighth(seeker->drone.heading)] - '0'];
    case SEEKER_OWL: return owls[large][hunt->clock / FLAP_TICKS % 2];
    case SEEKER_LANCER: return lancers[large];
    default: return wardens[large];
    }
}

/* One that has yet to set off is not filled in. */
static void draw_seeker(Canvas *scene, const Sheet *sheet, const Hunt *hunt, const Seeker *seeker)
{
    const Drone *drone =
        &(Drone){craft_stepped(sheet, seeker->drone.place), .heading = seeker->drone.heading};
    Spot cell = sheet_cell(sheet, drone->place);
    Style livery = hunt->charge > FADING_TICKS ? FRIGHTENED : liveries[seeker->kind];
    Style style = seeker->warning ? style_ink(livery) : livery | BOLD;
    int eighth = angle_eighth(drone->heading), large = sheet->large;
    craft_draw_hull(scene, sheet, drone->place, hull_of(hunt, seeker, large),
                    seeker->kind == SEEKER_DART && eighth >= 3 && eighth <= 5, style);
    if (seeker->lance)
        craft_draw_spar(scene, sheet, drone,
                        large + (eighth % 2   ? 1
                                 : eighth % 4 ? 2
                                              : 1.5),
                        3 + 2 * large, style_ink(livery) | BOLD);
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
