#include "triumph.h"

#include "../rules/course.h"
#include "emplacement.h"
#include "ttyarcade/widgets.h"

#define CARD_ROWS 13
#define STAR_PITCH 10
#define STAR_TICKS 35 /* from one star to the next */
#define GOLD RGB(5, 4, 0)

/* They come out one by one, during the fireworks. */
static int stars_out(const Defend *defend)
{
    int earned = course_stars(defend);
    const Blast *fireworks = defend_find_blast(defend, BLAST_FIREWORKS);
    return fireworks ? min_int(earned, fireworks->age / STAR_TICKS) : earned;
}

void triumph_draw(Canvas *battle, const Defend *defend)
{
    static const char *const terms[SITE_STARS] = {" held", "hull 6", "hull 10"};
    const Site *next = &turret_sites[defend->site + 1];
    Canvas card = panel(battle, min_int(battle->height / 2 - 2, battle->height - CARD_ROWS), 50,
                        CARD_ROWS, GOLD, NULL);
    canvas_centre(&card, 0, GOLD | BOLD, "The %s is saved!", defend_site(defend)->base_name);
    for (int star = 0; star < SITE_STARS; star++) {
        bool out = star < stars_out(defend);
        int x = card.width / 2 - 3 + (star - 1) * STAR_PITCH;
        canvas_text(&card, x, 5, out ? GOLD : DIM, terms[star]);
        canvas_sprite(&card, x, 2, out ? GOLD | BOLD : GREY(8),
                      out ? "__/\\__\n\\    /\n/_/\\_\\" : "  ..\n:    :\n  ..");
    }
    canvas_centre(&card, 7, PLAIN, "Hull %d of %d earns %d points.", defend->hull, HULL_MAX,
                  defend->hull * HULL_POINTS);
    canvas_centre(&card, 9, GOLD, "{act} goes on to the %s:", next->name);
    canvas_centre(&card, 10, DIM, "%s.", next->about);
}

/* By kills, and then by age. */
static int guns_ahead(const Defend *defend, const Tower *tower)
{
    int ahead = 0;
    for (const Tower *other = defend->towers; other < defend->towers + defend->tower_count; other++)
        ahead += other->kills > tower->kills || (other->kills == tower->kills && other < tower);
    return ahead;
}

void triumph_draw_kills(Canvas *side, int top, const Defend *defend)
{
    canvas_text(side, 0, top, BOLD, "Kills");
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        int y = top + 1 + guns_ahead(defend, tower);
        emplacement_draw_badge(side, 0, y, tower->weapon);
        canvas_text(side, 5, y, PLAIN, tower_name(tower));
        canvas_print(side, side->width - 4, y, GOLD, "%4d", tower->kills);
    }
}
