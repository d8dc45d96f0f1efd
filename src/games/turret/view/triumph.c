#include "triumph.h"

#include "../rules/course.h"
#include "ttyarcade/widgets.h"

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

void triumph_draw(Canvas *battle, const Defend *defend, int seat)
{
    const Site *next = &turret_sites[defend->site + 1];
    Canvas card = panel(battle, battle->height / 2 - 3, 50, 13, GOLD, NULL);
    canvas_centre(&card, 0, GOLD | BOLD, "The %s is saved!", defend_site(defend)->base_name);
    for (int star = 0; star < SITE_STARS; star++) {
        bool out = star < stars_out(defend);
        canvas_sprite(&card, card.width / 2 - 3 + (star - 1) * STAR_PITCH, 2,
                      out ? GOLD | BOLD : GREY(8),
                      out ? "__/\\__\n\\    /\n/_/\\_\\" : "  ..\n:    :\n  ..");
    }
    canvas_centre(&card, 6, PLAIN, "Hull %d of %d earns %d points.", defend->hull, HULL_MAX,
                  defend->hull * HULL_POINTS);
    const Tower *best = NULL;
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count; tower++)
        if (tower->seat == seat && (!best || tower->kills > best->kills))
            best = tower;
    if (best)
        canvas_centre(&card, 7, PLAIN, "Your best gun: %s, with %d kills.", tower_name(best),
                      best->kills);
    canvas_centre(&card, 9, GOLD, "{act} goes on to the %s:", next->name);
    canvas_centre(&card, 10, DIM, "%s.", next->about);
}
