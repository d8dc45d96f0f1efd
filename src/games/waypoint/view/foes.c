#include "foes.h"

#include "craft.h"

#define BUSY_ROUND 8 /* from which lances, gates and wrecks leave fewer bytes to spare */
#define FLAP_TICKS 18
#define FADING_TICKS TICK_RATE /* of a charge, for which they show their colours again */
#define FRIGHTENED (RGB(3, 5, 3) | PAPER(RGB(0, 2, 0))) /* as green as the bolt */

static const Style liveries[SEEKER_KINDS] = {
    RGB(5, 3, 3) | PAPER(RGB(4, 0, 0)), RGB(5, 4, 5) | PAPER(RGB(2, 0, 3)),
    RGB(5, 4, 2) | PAPER(RGB(3, 1, 0)), RGB(5, 3, 4) | PAPER(RGB(2, 0, 1))};

/* By size, and then up, right and down. */
static const char *const darts[2][3] = {{"  A\n"
                                         " /#\\\n"
                                         "/#^#\\",
                                         "\\`-.\n"
                                         " )##>\n"
                                         "/.-'",
                                         "\\#v#/\n"
                                         " \\#/\n"
                                         "  V"},
                                        {"    A\n"
                                         "   /#\\\n"
                                         "  /###\\\n"
                                         " /##^##\\\n"
                                         "/.-' `-.\\",
                                         "\\`-._\n"
                                         " \\###`-.\n"
                                         "  )#####>\n"
                                         " /###.-'\n"
                                         "/.-'",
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
    " /\\_/^\\_/\\\n<#(O)#(O)#>\n \\#VVVVV#/",
    "   /\\    /^\\    /\\\n  /##\\__/###\\__/##\\\n /#################\\\n"
    "<###((O))###((O))###>\n \\#################/\n  \\##VVVVVVVVVVV##/\n   \\/           \\/"};

/* As far as the charge will take it. */
static void draw_aim(Canvas *scene, const Sheet *sheet, const Hunt *hunt, const Seeker *lancer)
{
    Drone drone = lancer->drone;
    for (int tick = min_int(lancer->lance, LANCE_TICKS); tick > 0; tick--) {
        hunt_glide(hunt_map(hunt), &drone, drone.place, LANCE_SPEED, 0);
        if (hunt_is_aground(hunt_map(hunt), drone.place, hunt->clock) ||
            hunt_cage_at(hunt, drone.place) >= 0)
            return;
        Spot cell = sheet_cell(sheet, drone.place);
        canvas_put(scene, cell.x, cell.y, RGB(5, 3, 0) | BOLD, ':');
    }
}

static const char *hull_of(const Hunt *hunt, const Seeker *seeker, bool large)
{
    switch (seeker->kind) {
    case SEEKER_DART: return darts[large]["11211101"[angle_eighth(seeker->drone.heading)] - '0'];
    case SEEKER_OWL: return owls[large][hunt->clock / FLAP_TICKS % 2];
    case SEEKER_LANCER: return lancers[large];
    default: return wardens[large];
    }
}

/* On a small map a crowd goes a square at a time, or its bytes would be over the budget. */
static bool is_crowded(const Hunt *hunt)
{
    int flying = 0;
    for (int i = 0; i < hunt->seeker_count; i++)
        flying +=
            seeker_is_flying(&hunt->seekers[i]) * (hunt->seekers[i].kind == SEEKER_WARDEN ? 3 : 1);
    return flying > (hunt->round < BUSY_ROUND ? 3 : 1);
}

/* One that has yet to set off is not filled in. */
static void draw_seeker(Canvas *scene, const Sheet *sheet, const Hunt *hunt, const Seeker *seeker)
{
    Vec3 place = seeker->drone.place;
    const Drone *drone =
        &(Drone){!sheet->large && is_crowded(hunt) ? spot_middle(spot_under(place)) : place,
                 .heading = seeker->drone.heading};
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
    /* The Warden is the first, and lies over the rest. */
    for (int i = hunt->seeker_count - 1; i >= 0; i--) {
        const Seeker *seeker = &hunt->seekers[i];
        if (seeker->wreck)
            craft_draw_blast(scene, sheet, seeker->drone.place, seeker->wreck,
                             seeker->kind == SEEKER_WARDEN ? 7 : 2);
        else
            draw_seeker(scene, sheet, hunt, seeker);
    }
}
