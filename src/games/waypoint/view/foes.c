#include "foes.h"

#include "craft.h"

#define LANE RGB(1, 0, 0)
#define RING_MARKS 28
#define POINTER 7 /* half units */
#define INTENT_TICKS 54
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

static char arrow_of(double heading)
{
    return ">\\v/<\\^/"[angle_eighth(heading)];
}

/* Its marks are laid out from the map's corner, so they keep still. */
static void mark_lane(Canvas *scene, const Sheet *sheet, const Seeker *seeker)
{
    Spot cell = sheet_cell(sheet, seeker->drone.place);
    char arrow = ">>v<<<^>"[angle_eighth(seeker->drone.heading)];
    mark_disc(scene, sheet, seeker->drone.place, seeker->kind == SEEKER_WARDEN ? WARDEN_REACH : 0.8,
              LANE);
    if (arrow == 'v' || arrow == '^' ? cell.y % 2 == 0 : cell.x % 3 == 0)
        canvas_put(scene, cell.x, cell.y, RGB(5, 2, 1) | BOLD, arrow);
}

/* A burst where a seeker will be wrecked, or a ring as wide as a keg's blast. */
static void mark_doom(Canvas *scene, const Sheet *sheet, const Seeker *wreck)
{
    Spot cell = sheet_cell(sheet, wreck->drone.place);
    canvas_text(scene, cell.x - 1, cell.y, lit(WAITING), ">*<");
    for (int i = 0; i < RING_MARKS && wreck->kind == SEEKER_KEG; i++) {
        cell = sheet_cell(
            sheet, vec_along(wreck->drone.place, hunt_way(2 * PI * i / RING_MARKS), KEG_BLAST));
        canvas_put(scene, cell.x, cell.y, WAITING | BOLD, '+');
    }
}

/* The charges are played out by themselves, since nothing that the drone does can turn them. */
void foes_draw_ground(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    Hunt then = *hunt;
    then.seeker_count = 0;
    for (int i = 0; i < hunt->seeker_count && hunt_is_steerable(hunt); i++)
        if (seeker_is_flying(&hunt->seekers[i]) && hunt->seekers[i].lance)
            then.seekers[then.seeker_count++] = hunt->seekers[i];
    for (int tick = 0, count = then.seeker_count; tick < AIM_TICKS + LANCE_TICKS && count; tick++) {
        then.clock++;
        then.fuse = HUNT_FUSE_MAX;
        hunt_fly_seekers(&then);
        for (Seeker *seeker = then.seekers; seeker < then.seekers + then.seeker_count; seeker++)
            if (!seeker->lance)
                seeker->warning = SEEKER_WARNING;
            else if (seeker->lance < LANCE_TICKS)
                mark_lane(scene, sheet, seeker);
    }
    for (int i = 0; i < then.seeker_count && hunt->phase == HUNT_READY; i++)
        if (then.seekers[i].wreck)
            mark_doom(scene, sheet, &then.seekers[i]);
}

void foes_draw_intents(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    Hunt then = *hunt;
    for (int tick = 1; tick <= INTENT_TICKS; tick++) {
        Hunt before = then;
        hunt_fly_seekers(&then);
        for (int i = 0; i < hunt->seeker_count; i++) {
            const Seeker *seeker = &then.seekers[i];
            if (!seeker_is_flying(&before.seekers[i]) || before.seekers[i].lance ||
                hunt->seekers[i].lance)
                continue;
            Style ink = style_ink(liveries[seeker->kind]) | BOLD;
            /* One that is about to take aim points the way. */
            int reach = seeker->lance ? POINTER + 3 * (seeker->kind == SEEKER_WARDEN) : 0;
            bool last = tick == INTENT_TICKS || seeker->lance || seeker->wreck;
            for (int half = 0; half <= reach; half++) {
                Spot cell =
                    sheet_cell(sheet, vec_along(seeker->drone.place,
                                                hunt_way(seeker->drone.heading), half / 2.0));
                canvas_put(scene, cell.x, cell.y, ink,
                           last && half == reach ? arrow_of(seeker->drone.heading) : '.');
            }
        }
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

void foes_draw(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    const Seeker *end = hunt->seekers + hunt->seeker_count;
    for (const Seeker *seeker = hunt->seekers; seeker < end; seeker++)
        if (seeker->kind == SEEKER_KEG && seeker->warning)
            foes_draw_keg(scene, sheet, seeker->drone.place);
    for (const Seeker *seeker = hunt->seekers; seeker < end; seeker++)
        if (seeker->wreck && !seeker->warning)
            craft_draw_blast(scene, sheet, seeker->drone.place, seeker->wreck,
                             seeker->kind >= SEEKER_WARDEN ? KEG_BLAST : WRECK_BLAST);
    /* The Warden is the first, and lies over the rest. */
    for (int i = hunt->seeker_count - 1; i >= 0; i--) {
        const Seeker *seeker = &hunt->seekers[i];
        if (seeker->kind != SEEKER_KEG && (!seeker->wreck || seeker->warning))
            draw_seeker(scene, sheet, hunt, seeker);
    }
}
