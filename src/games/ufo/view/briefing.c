#include "briefing.h"

#include <string.h>

#define KEY_GAP 3

/* The most dangerous first. */
static const struct {
    RulerItem rule;
    DiscRole role; /* ROLE_COUNT for what is no kind of disc */
    const char *rim, *name, *news;
} novelties[] = {
    {RULE_MOTHERSHIP, ROLE_COUNT, "", "",
     "A MOTHERSHIP comes last. Hit its ports before they fire."},
    {RULE_RAIDERS, ROLE_RAIDER, "VVV ", "raider", "RAIDERS (VVV) dive at you. Shoot them first."},
    {RULE_GUNNERS, ROLE_GUNNER, "TTT ", "gunner",
     "GUNNERS (TTT) fire at you. Shoot the fireballs too."},
    {RULE_COUNT, ROLE_BOLT, "(*) ", "fireball", NULL},
    {RULE_ABDUCTORS, ROLE_ABDUCTOR, "HHH ", "abductor", "ABDUCTORS (HHH) lift what you guard."},
    {RULE_FRIENDS, ROLE_FRIEND, "", "spare the balloon", "BALLOONS are friends. Shoot round them."},
    {RULE_ARMOUR, ROLE_COUNT, "### ", "armoured", "ARMOUR (###) takes two hits."},
    {RULE_SPLITTERS, ROLE_SPLITTER, "%%% ", "splitter",
     "SPLITTERS (%%%) break in two. Hit both halves."},
    {RULE_DODGERS, ROLE_DODGER, "~~~ ", "dodger", "DODGERS (~~~) weave from side to side."},
    {RULE_PICKUPS, ROLE_PICKUP, "", "shoot the crate",
     "CRATES hold a shield, a bomb or a shotgun. Shoot one open."},
    {RULE_WIND, ROLE_COUNT, "", "", "WIND bends their flight."}};

static bool comes_first_in(const Trials *trials, RulerItem rule, int round)
{
    int first = 1;
    while (first <= round && !ufo_round_ruler(trials, first)->spans[rule].high)
        first++;
    return first == round;
}

int ufo_round_news(const Trials *trials, int round, const char *news[NEWS_MAX])
{
    static const char *const scenes[SCENE_COUNT] = {
        "THE FARM has open sky. Guard the cows.",
        "THE CANYON's rocks stop your shots. Guard the wagons.",
        "THE COAST's clouds hide the saucers. Guard the boats.",
        "THE CITY is dark. Watch for lights; a hit shows them all.",
        "ON THE MOON one burst sets off the saucers near it."};
    const Ruler *ruler = ufo_round_ruler(trials, round);
    int count = 0;
    if (round > 1 && ruler->scene != ufo_round_ruler(trials, round - 1)->scene)
        news[count++] = scenes[ruler->scene];
    for (int i = 0; round > 1 && i < COUNT(novelties) && count < NEWS_MAX; i++) {
        RulerItem rule = novelties[i].rule;
        if (novelties[i].news && (rule == RULE_MOTHERSHIP ? ruler->spans[rule].low
                                                          : comes_first_in(trials, rule, round)))
            news[count++] = novelties[i].news;
    }
    return count;
}

static bool is_up(const DiscPool *pool, int novelty)
{
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++)
        if (disc->in_use &&
            (novelties[novelty].rule == RULE_ARMOUR ? disc->armour > 0
                                                    : disc->role == novelties[novelty].role))
            return true;
    return false;
}

/* It is left out if it would reach column `end`. Returns the column for the next. */
static int draw_entry(Canvas *row, int x, int end, const char *look, const char *name)
{
    if (x + (int)(strlen(look) + strlen(name)) >= end)
        return x;
    x = canvas_text(row, x, 0, BOLD, look);
    return canvas_print(row, x, 0, GREY(16), "%s%*s", name, KEY_GAP, "");
}

void ufo_draw_key(Canvas *row, const Trials *trials)
{
    const Sky *sky = &trials->gallery.sky;
    const char *wind = trials->wind > 0 ? "wind blows right" : "wind blows left";
    int x = 1, end = row->width;
    if (trials->wind && !ufo_sky_settled(sky)) {
        end -= (int)strlen(wind) + 1;
        canvas_text(row, end, 0, GREY(16), wind);
    }
    for (int i = 0; i < COUNT(novelties); i++)
        if (is_up(&sky->pool, i))
            x = draw_entry(row, x, end, novelties[i].rim, novelties[i].name);
    if (sky->scene == SCENE_CITY && !ufo_sky_settled(sky))
        draw_entry(row, x, end, "* o * ", "saucer in the dark");
}
