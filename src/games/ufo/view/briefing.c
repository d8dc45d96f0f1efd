#include "briefing.h"

#include <string.h>

#define KEY_GAP 3
#define DARK_LOOK "* o * "
#define DARK_NAME "saucer in the dark"

/* The most dangerous first. */
static const struct {
    RulerItem rule;
    DiscRole role; /* ROLE_COUNT for what is no kind of disc */
    const char *rim, *name, *habit, *news;
} novelties[] = {
    {RULE_MOTHERSHIP, ROLE_COUNT, "", "", "",
     "A MOTHERSHIP comes last. Hit its ports before they fire."},
    {RULE_RAIDERS, ROLE_RAIDER, "VVV ", "raider", " dives at you",
     "RAIDERS (VVV) dive at you. Shoot them first."},
    {RULE_GUNNERS, ROLE_GUNNER, "TTT ", "gunner", " fires at you",
     "GUNNERS (TTT) fire at you. Shoot the fireballs too."},
    {RULE_COUNT, ROLE_BOLT, "(*) ", "fireball", ": shoot it", NULL},
    {RULE_ABDUCTORS, ROLE_ABDUCTOR, "HHH ", "abductor", " robs you",
     "ABDUCTORS (HHH) lift what you guard."},
    {RULE_FRIENDS, ROLE_FRIEND, "", "spare the balloon", "",
     "BALLOONS are friends. Shoot round them."},
    {RULE_ARMOUR, ROLE_COUNT, "### ", "armoured", ": hit it twice", "ARMOUR (###) takes two hits."},
    {RULE_SPLITTERS, ROLE_SPLITTER, "%%% ", "splitter", " breaks in two",
     "SPLITTERS (%%%) break in two. Hit both halves."},
    {RULE_DODGERS, ROLE_DODGER, "~~~ ", "dodger", " weaves",
     "DODGERS (~~~) weave from side to side."},
    {RULE_PICKUPS, ROLE_PICKUP, "", "shoot the crate", "",
     "CRATES hold a shield, a bomb or a shotgun. Shoot one open."},
    {RULE_WIND, ROLE_COUNT, "", "", "", "WIND bends their flight."}};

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
static int draw_entry(Canvas *row, int x, int end, const char *look, const char *name,
                      const char *habit)
{
    if (x + (int)(strlen(look) + strlen(name) + strlen(habit)) >= end)
        return x;
    x = canvas_text(row, x, 0, BOLD, look);
    return canvas_print(row, x, 0, GREY(19), "%s%s%*s", name, habit, KEY_GAP, "");
}

/* The columns that the key takes if it tells the habits of all that is up. */
static int full_key_width(const DiscPool *pool)
{
    size_t width = 0;
    for (int i = 0; i < COUNT(novelties); i++)
        if (is_up(pool, i))
            width += strlen(novelties[i].rim) + strlen(novelties[i].name) +
                     strlen(novelties[i].habit) + KEY_GAP;
    return (int)width;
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
    bool dark = sky->scene == SCENE_CITY && !ufo_sky_settled(sky);
    bool roomy =
        x + full_key_width(&sky->pool) + (dark ? (int)sizeof DARK_LOOK DARK_NAME : 0) <= end;
    for (int i = 0; i < COUNT(novelties); i++)
        if (is_up(&sky->pool, i))
            x = draw_entry(row, x, end, novelties[i].rim, novelties[i].name,
                           roomy ? novelties[i].habit : "");
    if (dark)
        draw_entry(row, x, end, DARK_LOOK, DARK_NAME, "");
}
