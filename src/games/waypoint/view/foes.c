#include "foes.h"

#include "craft.h"

#define LANE RGB(1, 0, 0)
#define FLAP_TICKS 18
#define FADING_TICKS TICK_RATE /* of a charge, for which they show their colours again */
#define FRIGHTENED (RGB(3, 5, 3) | PAPER(RGB(0, 2, 0))) /* as green as the bolt */

static const Style liveries[SEEKER_KINDS] = {
    RGB(5, 3, 3) | PAPER(RGB(4, 0, 0)), RGB(5, 4, 5) | PAPER(RGB(2, 0, 3)),
    RGB(5, 4, 3) | PAPER(RGB(5, 1, 0)), RGB(5, 5, 4) | PAPER(RGB(4, 0, 2))};

/* By size, and then up, right and down. */
static const char *const darts[2][3] = {{"  A\n"
                                         " /#\\\n"
                                         "/#^#\\",
                                         "\\#\\\n"
                                         "=###>\n"
                                         "/#/",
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

void foes_draw_keg(Canvas *scene, const Sheet *sheet, Vec3 place)
{
    static const char *const kegs[2][2] = {
        {" .=*=.\n(|TNT|)\n '==='", " bbfbb\nbtttttb\n bbbbb"},
        {"     ,-*\n .===|===.\n/ | | | | \\\n(=| TNT |=)\n\\ | | | | /\n '======='",
         "     wwf\n bbbbbbbbb\nbbbbbbbbbbb\nbtttttttttb\nbbbbbbbbbbb\n bbbbbbbbb"}};
    static const PaintBox box = {['w'] = RGB(5, 4, 2),
                                 ['f'] = HIGHLIGHT | BOLD,
                                 ['b'] = GOLD | PAPER(GREY(0)),
                                 ['t'] = GREY(0) | BOLD | PAPER(GOLD)};
    const char *const *keg = kegs[sheet->large];
    Spot cell = sheet_cell(sheet, place);
    Area area = area_of_sprite(keg[0]);
    canvas_painted(scene, cell.x - area.width / 2, cell.y - area.height / 2, keg[0], keg[1], box,
                   PLAIN);
}

/* Its marks are laid out from the map's corner, so they keep still. */
static void draw_lane(Canvas *scene, const Sheet *sheet, const Seeker *seeker, Vec3 end)
{
    for (int half = 0; half <= 2 * vec_distance(seeker->drone.place, end); half++) {
        Vec3 place = vec_along(seeker->drone.place, hunt_way(seeker->drone.heading), half / 2.0);
        Spot cell = sheet_cell(sheet, place);
        mark_disc(scene, sheet, place, seeker->kind == SEEKER_WARDEN ? WARDEN_REACH : 0.8, LANE);
        canvas_put(scene, cell.x - cell.x % 2, cell.y, RGB(5, 2, 1) | BOLD, '!');
    }
}

/* Like a trail of powder, from a seeker to the keg in its way. */
static void draw_trail(Canvas *scene, const Sheet *sheet, Vec3 from, Vec3 end)
{
    Spot start = sheet_cell(sheet, from), stop = sheet_cell(sheet, end);
    canvas_line(scene, start.x, start.y, stop.x, stop.y, GOLD | BOLD, '.');
}

void foes_draw_ground(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    for (int i = 0; i < hunt->seeker_count && hunt_is_steerable(hunt) && !hunt->charge; i++) {
        const Seeker *seeker = &hunt->seekers[i];
        Vec3 end;
        if (seeker->wreck)
            continue;
        int keg = seeker_course(hunt, seeker, &end);
        if (seeker->lance)
            draw_lane(scene, sheet, seeker,
                      vec_along(end, hunt_way(seeker->drone.heading), keg < 0 ? 0 : KEG_REACH));
        else if (keg >= 0 && (hunt->phase == HUNT_READY || hunt->hover))
            draw_trail(scene, sheet, seeker->drone.place, end);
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

/* One that has yet to set off is not filled in. On a small map a crowd goes a square at a time, to
 * spare the link. */
static void draw_seeker(Canvas *scene, const Sheet *sheet, const Hunt *hunt, const Seeker *seeker)
{
    Vec3 place = seeker->drone.place;
    place.y = clamp(place.y, 1, GRID_HEIGHT - 2);
    const Drone *drone =
        &(Drone){!sheet->large && (seekers_alive(hunt) > 2 || hunt->round == STAGE_COUNT)
                     ? spot_middle(spot_under(place))
                     : place,
                 .heading = seeker->drone.heading};
    Spot cell = sheet_cell(sheet, drone->place);
    Style livery = hunt->charge > FADING_TICKS ? FRIGHTENED : liveries[seeker->kind];
    Style style = seeker->warning && !seeker->wreck ? style_ink(livery) : livery | BOLD;
    int eighth = angle_eighth(drone->heading), large = sheet->large;
    craft_draw_hull(scene, sheet, drone->place, hull_of(hunt, seeker, large),
                    seeker->kind == SEEKER_DART && eighth >= 3 && eighth <= 5, style);
    if (large && seeker->lance && seeker->kind == SEEKER_LANCER)
        craft_draw_spar(scene, sheet, drone,
                        eighth % 2   ? 2
                        : eighth % 4 ? 3
                                     : 2.5,
                        5, style_ink(livery) | BOLD);
    if (seeker->warning && !seeker->wreck && seeker->kind != SEEKER_WARDEN)
        canvas_put(scene, cell.x, cell.y, mark_alarm(), '!');
}

void foes_draw_fires(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    const Seeker *end = hunt->seekers + hunt->seeker_count;
    for (const Seeker *seeker = hunt->seekers; seeker < end; seeker++)
        if (seeker->kind == SEEKER_KEG && seeker->warning)
            foes_draw_keg(scene, sheet, seeker->drone.place);
    for (const Seeker *seeker = hunt->seekers; seeker < end; seeker++)
        if (seeker->wreck && !seeker->warning)
            craft_draw_blast(scene, sheet, seeker->drone.place, seeker->wreck,
                             seeker->kind >= SEEKER_WARDEN ? KEG_BLAST : WRECK_BLAST);
}

void foes_draw_seekers(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    /* The Warden is the first, and lies over the rest. */
    for (int i = hunt->seeker_count - 1; i >= 0; i--) {
        const Seeker *seeker = &hunt->seekers[i];
        if (seeker->kind != SEEKER_KEG && (!seeker->wreck || seeker->warning))
            draw_seeker(scene, sheet, hunt, seeker);
    }
}
