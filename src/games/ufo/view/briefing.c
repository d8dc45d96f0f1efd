#include "briefing.h"

/* The most dangerous first. */
static const struct {
    RulerItem rule;
    DiscRole role; /* ROLE_COUNT for what is no kind of disc */
    const char *news;
} novelties[] = {
    {RULE_MOTHERSHIP, ROLE_COUNT, NULL},
    {RULE_RAIDERS, ROLE_RAIDER, "Raiders, marked VVV, dive at you. Shoot them first."},
    {RULE_GUNNERS, ROLE_GUNNER, "Gunners, marked TTT, fire at you. Shoot the fireballs too."},
    {RULE_ABDUCTORS, ROLE_ABDUCTOR, "Thieves, marked HHH, beam up your herd. Shoot them first."},
    {RULE_FRIENDS, ROLE_FRIEND, "Balloons and white saucers are friends. Do not shoot them."},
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
        "THE CITY is dark. Attackers glow amber. White ones are friends.",
        "ON THE MOON one burst sets off the saucers near it."};
    static const char *const bosses[BOSS_COUNT] = {
        "The boss knows the tricks of all the others, and one of its own.",
        "The boss has three tricks. First, shoot the knots of its lassos.",
        "The boss has three tricks. First, hit its numbers in order.",
        "The boss hurls fireballs. Shoot them only once they are blue.",
        "The boss hides among decoys. Follow the real face."};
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

const char *ufo_round_warning(const Trials *trials)
{
    bool coping = trials->tally.trials > TRIALS_A_ROUND / 2 && !trials->tally.strikes &&
                  ufo_round_herd(trials) == HERD_SIZE;
    if (coping || (ufo_round_earns_stars(trials) && trials->progress.marks[trials->round - 1]))
        return NULL;
    const Disc *discs = trials->gallery.sky.pool.discs;
    for (int i = 0; i < COUNT(novelties); i++)
        for (const Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
            if (ufo_disc_flying(disc, 0) &&
                (novelties[i].rule == RULE_ARMOUR ? disc->armour > 0
                                                  : disc->role == novelties[i].role) &&
                (trials->round == trials->first_round ||
                 comes_first_in(trials, novelties[i].rule, trials->round)))
                return novelties[i].news;
    return NULL;
}

const char *ufo_round_banner(const Trials *trials)
{
    const DiscPool *pool = &trials->gallery.sky.pool;
    bool prize_gone = trials->formation == FORMATION_GOLDEN && !ufo_pool_find(pool, ROLE_PRIZE);
    bool numbers_gone = trials->formation == FORMATION_NUMBERS && !ufo_pool_next_number(pool);
    return prize_gone || numbers_gone ? NULL : ufo_patterns[trials->formation].banner;
}
