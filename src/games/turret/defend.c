/* The course of a game: a briefing for each site, then its waves with a refit after each. */
#include "defend.h"

#include <stdio.h>

#include "defend_view.h"

#define ROUGH_FRAME_TICKS 6 /* past the plain, more of the picture moves, which costs bytes */

const Site *defend_site(const Defend *defend)
{
    return &turret_sites[defend->site];
}

const Wave *defend_wave(const Defend *defend)
{
    return &defend_site(defend)->waves[defend->wave];
}

int defend_multiplier(const Defend *defend)
{
    return 1 + defend->streak / STREAK_STEP;
}

void defend_award(Defend *defend, int points)
{
    defend->score = min_int(defend->score + points, DEFEND_COUNT_MAX);
}

Quat defend_base(const Defend *defend, Lean tilt)
{
    Lean ground = site_ground(defend_site(defend), defend->swell);
    return lean_rotation((Lean){ground.east + tilt.east, ground.north + tilt.north});
}

Lean defend_tilt_of(int key)
{
    Lean way = lean_of_key(key);
    return (Lean){way.east * TILT_MAX, way.north * TILT_MAX};
}

/* Each site has its own new gun, so it plays the same whether it is reached or chosen. */
static void arrive(Defend *defend, int site)
{
    defend->phase = PHASE_BRIEFING;
    defend->site = site;
    defend->wave = defend->swell = 0;
    defend->hull = HULL_MAX;
    defend->refit = (Refit){0};
    defend->battle = (Battle){0};
    defend->tilt = defend->tilt_goal = (Lean){0, 0};
    defend->gun = (Gun){defend_base(defend, defend->tilt), {70 * DEGREE, 20 * DEGREE}};
}

static void mark_progress(Defend *defend, int site, int mark)
{
    uint8_t *kept = &defend->progress.marks[site];
    *kept = (uint8_t)max_int(*kept, mark);
}

static void begin_wave(Defend *defend)
{
    defend->phase = PHASE_BATTLE;
    defend->fresh = false;
    defend->battle = (Battle){0};
    defend->tilt_goal = (Lean){0, 0};
    mark_progress(defend, defend->site, defend->wave + 1);
}

static void end_wave(Defend *defend)
{
    defend->battle.sky.count = 0;
    if (!defend->battle.strikes)
        defend_award(defend, CLEAN_BONUS);
    if (defend->wave + 1 < WAVE_COUNT) {
        defend->phase = PHASE_REFIT;
        defend->wave++;
        defend->cursor = 0;
        defend->battle.cue = 0;
        refit_offer(&defend->refit, &defend->rng, defend->hull);
        return;
    }
    mark_progress(defend, defend->site, WAVE_COUNT + 1);
    if (defend->site + 1 == SITE_COUNT) {
        defend->phase = PHASE_WON;
        return;
    }
    arrive(defend, defend->site + 1);
    mark_progress(defend, defend->site, 1);
}

static bool start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Defend *defend = state;
    defend->rng = rng_seeded(setup->seed);
    defend->fresh = !setup->level;
    arrive(defend, max_int(setup->level - 1, 0));
    return true;
}

/* Goes round to the next site that has been reached. The first always has. */
static void choose_site(Defend *defend, int step)
{
    int site = defend->site;
    do
        site = (site + step + SITE_COUNT) % SITE_COUNT;
    while (site && !defend->progress.marks[site]);
    arrive(defend, site);
}

/* Which way a key moves along a list. */
static int list_step(int key)
{
    return (key == K_RIGHT || key == K_DOWN || key == K_TAB) - (key == K_LEFT || key == K_UP);
}

static void step_briefing(Defend *defend, int key, const Input *input)
{
    if (key == K_ACT || key == K_ENTER || input->kind == INPUT_CLICK)
        begin_wave(defend);
    else if (defend->fresh && list_step(key))
        choose_site(defend, list_step(key));
}

static void step_refit(Defend *defend, int key, const Input *input)
{
    defend->cursor = (defend->cursor + list_step(key) + OFFER_COUNT) % OFFER_COUNT;
    int offer = input->kind == INPUT_CLICK ? defend_offer_at(input->x, input->y)
                : key == K_ENTER           ? defend->cursor
                                           : key - '1';
    if (offer < 0 || offer >= OFFER_COUNT)
        return;
    refit_take(&defend->refit, defend->refit.offers[offer], &defend->hull);
    begin_wave(defend);
}

static void click_in_battle(Defend *defend, const Input *input)
{
    int contact = defend_contact_at(defend, input->x, input->y);
    if (input->shift || input->x >= PORTRAIT_X)
        gunnery_trigger(&defend->battle);
    else if (contact != NO_CONTACT)
        gunnery_pick(&defend->battle, contact);
}

static void key_in_battle(Defend *defend, int key)
{
    if (key >= '1' && key < '1' + CONTACT_MAX)
        gunnery_pick(&defend->battle, key - '1');
    else if (key == '0' || key_is_direction(key))
        defend->tilt_goal = defend_tilt_of(key);
    else if (key == K_ACT)
        gunnery_trigger(&defend->battle);
    else if (key == K_TAB)
        gunnery_skip(&defend->battle);
    else if (key == K_ERASE)
        defend->battle.queued = 0;
}

static void tick_battle(Defend *defend)
{
    battle_tick(defend);
    if (!defend->hull)
        defend->phase = PHASE_LOST;
    else if (battle_over(defend))
        end_wave(defend);
}

static void step(void *state, const Input *input)
{
    Defend *defend = state;
    int key = input->kind == INPUT_KEY ? input->key : 0;
    if (defend->phase == PHASE_BRIEFING)
        step_briefing(defend, key, input);
    else if (defend->phase == PHASE_REFIT)
        step_refit(defend, key, input);
    else if (input->kind == INPUT_TICK)
        tick_battle(defend);
    else if (input->kind == INPUT_CLICK)
        click_in_battle(defend, input);
    else
        key_in_battle(defend, key);
}

static void status(const void *state, Status *out)
{
    static const char *const keys[] = {
        [PHASE_BRIEFING] = "{act} begin",
        [PHASE_BATTLE] = "{1}-{7} lock  {act} fire  {move} tilt  {0} level  {tab} next",
        [PHASE_REFIT] = "{move} choose  {enter} or {1}-{3} take it",
        [PHASE_WON] = "",
        [PHASE_LOST] = ""};
    const Defend *defend = state;
    const char *site = defend_site(defend)->name;
    out->score = defend->score;
    out->level = defend->site * WAVE_COUNT + defend->wave + 1;
    out->keys = keys[defend->phase];
    if (defend->phase == PHASE_BATTLE)
        out->wait = defend->site == 0 ? FRAME_TICKS : ROUGH_FRAME_TICKS;
    out->mouse = MOUSE_CLICKS;
    out->bells = defend->bells;
    out->focus_x = PORTRAIT_FOCUS_X;
    out->focus_y = PORTRAIT_FOCUS_Y;
    out->preview_left = PORTRAIT_X;
    snprintf(out->line, sizeof out->line, "%s  Wave %d/%d  x%d", site, defend->wave + 1, WAVE_COUNT,
             defend_multiplier(defend));
    if (defend->phase == PHASE_WON) {
        out->outcome = OUTCOME_WON;
        text_copy(out->reason, sizeof out->reason,
                  "The last wave is broken, and the sky is clear.");
    } else if (defend->phase == PHASE_LOST) {
        out->outcome = OUTCOME_LOST;
        snprintf(out->reason, sizeof out->reason, "The gun was overrun: %s, wave %d.", site,
                 defend->wave + 1);
    }
}

static Progress *progress(void *state)
{
    return &((Defend *)state)->progress;
}

const Rules defend_rules = {
    .size = sizeof(Defend),
    .mind_size = sizeof(DefendMind),
    .start = start,
    .step = step,
    .draw = defend_draw,
    .old_status = status,
    .fields = defend_fields,
    .bots = defend_bots,
    .progress = progress,
};
