#include "foes.h"

#include "craft.h"

#define BUSY_ROUND 8 /* from which lances, gates and wrecks leave fewer bytes to spare */
#define FLAP_TICKS 18
#define FADING_TICKS TICK_RATE /* of a charge, for which they show their colours again */
#define FRIGHTENED (RGB(3, 5, 3) | PAPER(RGB(0, 2, 0))) /* as green as the bolt */

static const Style liveries[SEEKER_KINDS] = {
    RGB(5, 3, 3) | PAPER(RGB(4, 0, 0)), RGB(5, 4, 5) | PAPER(RGB(2, 0, 3)),
    RGB(5, 4, 2) | PAPER(RGB(3, 1, 0)), RGB(5, 5, 4) | PAPER(RGB(4, 0, 2))};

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

/* All that the Warden's swoop will sweep, with arrows down it. They are laid out from the map's
 * corner, so that they keep still as it flies. */
static void draw_swoop(Canvas *scene, const Sheet *sheet, const Seeker *warden)
{
    Vec3 way = vec3(cosine(warden->drone.heading), sine(warden->drone.heading), 0);
    double length = min_int(warden->lance, LANCE_TICKS) * LANCE_SPEED * TICK_SECONDS;
    char arrow = ">>v<<<^>"[angle_eighth(warden->drone.heading)];
    for (int y = 0; y < scene->height; y++)
        for (int x = 0; x < scene->width; x++) {
            Vec3 place = sheet_place(sheet, x, y);
            double along = vec_dot(vec_sub(place, warden->drone.place), way);
            Vec3 nearest = vec_along(warden->drone.place, way, fmin(along, length));
            if (along < 0 || vec_distance(place, nearest) > WARDEN_REACH)
                continue;
            canvas_wash(scene, x, y, 1, 1, RGB(1, 0, 0));
            if ((x + 2 * y) % 4 == 0 && canvas_at(scene, x, y).glyph == ' ')
                canvas_put(scene, x, y, RGB(5, 1, 1) | BOLD, arrow);
        }
}

void foes_draw_ground(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    for (const Seeker *seeker = hunt->seekers; seeker < hunt->seekers + hunt->seeker_count;
         seeker++)
        if (seeker_is_flying(seeker) && seeker->lance && seeker->kind == SEEKER_WARDEN)
            draw_swoop(scene, sheet, seeker);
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
    if (seeker->lance && seeker->kind == SEEKER_LANCER)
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
        if (seeker_is_flying(seeker) && seeker->kind == SEEKER_LANCER)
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
