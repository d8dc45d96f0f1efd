#include "briefing.h"

/* The most dangerous first. */
static const struct {
    RulerItem rule;
    DiscRole role; /* ROLE_COUNT for what is no kind of disc */
    const char *news;
} novelties[] = {
    {RULE_MOTHERSHIP, ROLE_COUNT, "A MOTHERSHIP comes last. Shoot its guns before they fire."},
    {RULE_RAIDERS, ROLE_RAIDER, "Saucers marked VVV dive at you. Pick them first, with {move}."},
    {RULE_GUNNERS, ROLE_GUNNER, "Saucers marked TTT fire at you. Shoot the fireballs too."},
    {RULE_ABDUCTORS, ROLE_ABDUCTOR, "The saucer with the beam is a thief. Pick it with {move}."},
    {RULE_FRIENDS, ROLE_FRIEND, "Do not shoot the balloons."},
    {RULE_ARMOUR, ROLE_COUNT, "Steel saucers, marked ###, take two hits."},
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
    const Ruler *ruler = ufo_round_ruler(trials, round);
    int count = 0;
    if (round > 1 && ruler->scene != ufo_round_ruler(trials, round - 1)->scene)
        news[count++] = scenes[ruler->scene];
    for (int i = 0; round > 1 && i < COUNT(novelties) && count < NEWS_MAX; i++) {
        RulerItem rule = novelties[i].rule;
        if (rule == RULE_MOTHERSHIP ? ruler->spans[rule].low : comes_first_in(trials, rule, round))
            news[count++] = novelties[i].news;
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
