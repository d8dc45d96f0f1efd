#include "briefing.h"

#include <stdio.h>

#define NUDGED_ROUNDS 2 /* after these and a game's first, a sight that is busy gets no help */

/* The most dangerous first. */
static const struct {
    RulerItem rule;
    DiscRole role; /* ROLE_COUNT for what is no kind of disc */
    const char *news;
} novelties[] = {
    {RULE_MOTHERSHIP, ROLE_COUNT, NULL},
    {RULE_RAIDERS, ROLE_RAIDER, "Black saucers, VVV, dive at you. Pick them with {move}."},
    {RULE_GUNNERS, ROLE_GUNNER, "Black saucers, TTT, fire at you. Shoot the fireballs too."},
    {RULE_ABDUCTORS, ROLE_ABDUCTOR, "The black saucer is a thief. Pick it with {move}."},
    {RULE_FRIENDS, ROLE_FRIEND, "Do not shoot the balloons."},
    {RULE_ARMOUR, ROLE_COUNT, "Steel saucers, marked ###, take two hits, and shrug off blasts."},
    {RULE_SPLITTERS, ROLE_SPLITTER, "Saucers marked %%% split in two. Hit both halves."},
    {RULE_DODGERS, ROLE_DODGER, "Saucers marked ~~~ weave from side to side."},
    {RULE_PICKUPS, ROLE_PICKUP, "Shoot a crate on a parachute to get what is in it."},
    {RULE_WIND, ROLE_COUNT, "Wind bends their flight."}};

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
        "THE CANYON's rocks stop your shots. Guard the camels.",
        "THE COAST's clouds hide the saucers. Guard the boats.",
        "THE CITY is dark. Saucers blink, until a hit lights them up.",
        "ON THE MOON one burst sets off the saucers near it."};
    static const char *const bosses[BOSS_COUNT] = {
        "THE MOTHERSHIP comes last. It knows all four tricks.",
        "THE RUSTLER comes last. Cut its lassos while they lift.",
        "THE SCORPION comes last. Hit its numbers in order.",
        "THE KRAKEN comes last. Bat its fireballs back when they are near.",
        "THE PHANTOM comes last. Follow the real face among the decoys."};
    const Ruler *ruler = ufo_round_ruler(trials, round);
    int count = 0;
    if (round > 1 && ruler->scene != ufo_round_ruler(trials, round - 1)->scene)
        news[count++] = scenes[ruler->scene];
    for (int i = 0; round > 1 && i < COUNT(novelties) && count < NEWS_MAX; i++) {
        RulerItem rule = novelties[i].rule;
        if (rule == RULE_MOTHERSHIP ? ruler->spans[rule].low : comes_first_in(trials, rule, round))
            news[count++] = rule == RULE_MOTHERSHIP ? bosses[ruler->boss] : novelties[i].news;
    }
    return count;
}

static bool is_up(const DiscPool *pool, int novelty)
{
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++)
        if (ufo_disc_flying(disc, 0) &&
            (novelties[novelty].rule == RULE_ARMOUR ? disc->armour > 0
                                                    : disc->role == novelties[novelty].role))
            return true;
    return false;
}

const char *ufo_round_warning(const Trials *trials)
{
    for (int i = 0; i < COUNT(novelties); i++)
        if (is_up(&trials->gallery.sky.pool, i) &&
            (trials->round == trials->first_round ||
             comes_first_in(trials, novelties[i].rule, trials->round)))
            return novelties[i].news;
    return NULL;
}

bool ufo_round_nudge(const Trials *trials, char *text, size_t size)
{
    static const struct {
        int right, up;
        const char *key;
    } ways[] = {{-1, 0, "{left}"}, {1, 0, "{right}"}, {0, 1, "{up}"}, {0, -1, "{down}"}};
    static const char *const names[ROLE_COUNT] = {[ROLE_GUNNER] = "gunner",
                                                  [ROLE_RAIDER] = "raider",
                                                  [ROLE_ABDUCTOR] = "thief",
                                                  [ROLE_BOLT] = "fireball"};
    const Gallery *gallery = &trials->gallery;
    const Disc *quarry = ufo_sight_quarry(&gallery->sight, &gallery->sky);
    if (!ufo_gallery_sighted(gallery) ||
        (quarry && (ufo_disc_is_threat(quarry) ||
                    trials->round > max_int(NUDGED_ROUNDS, trials->first_round))))
        return false;
    for (int i = 0; i < COUNT(ways); i++) {
        int next = ufo_sight_next(&gallery->sight, &gallery->sky, ways[i].right, ways[i].up, 0);
        const char *name = next >= 0 ? names[gallery->sky.pool.discs[next].role] : NULL;
        if (name)
            return snprintf(text, size, "Press %s to aim at the %s!", ways[i].key, name) > 0;
    }
    return false;
}

const char *ufo_round_banner(const Trials *trials)
{
    const DiscPool *pool = &trials->gallery.sky.pool;
    bool prize_gone = trials->formation == FORMATION_GOLDEN && !ufo_pool_find(pool, ROLE_PRIZE);
    return prize_gone ? NULL : ufo_patterns[trials->formation].banner;
}
