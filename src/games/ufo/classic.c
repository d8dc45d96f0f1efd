#include "classic.h"

#include <stdio.h>

#include "bots.h"
#include "control.h"
#include "view.h"

#define FIRST_SIZE 15.0
#define FIRST_SPEED 12.0
#define SHRINK 0.8
#define QUICKEN 1.1
#define IMPULSE_MAX 1.6
#define BANNER_ROW 1

static double compound(double factor, int round)
{
    double product = 1;
    while (--round > 0)
        product *= factor;
    return product;
}

/* Gravity rises with the square of the pace, so that later rounds fly the same arcs, faster. Left
 * alone, it would keep faster discs up for longer, and make them easier. */
static void launch_disc(Gallery *gallery, int round)
{
    bool odd = round % 2;
    double pace = compound(QUICKEN, round), side = odd ? -1 : 1;
    double impulse = rng_real(&gallery->rng, 1, IMPULSE_MAX);
    double elevation = rng_real(&gallery->rng, 54, 60);
    double heading = rng_real(&gallery->rng, 15, 50);

    Disc *disc = ufo_pool_take(&gallery->pool);
    disc->colour = odd ? DISC_RED : DISC_GREEN;
    disc->size = FIRST_SIZE * compound(SHRINK, round);
    disc->points = CLASSIC_POINTS;
    ufo_disc_launch(disc, ufo_trap(side),
                    ufo_launch_velocity(FIRST_SPEED * pace * impulse, elevation, -side * heading),
                    vec3(0, -GRAVITY * pace * pace, 0), 0);
}

static void launch(void *state)
{
    Classic *classic = state;
    classic->begun = true;
    for (int i = 0; i < classic->round && classic->gallery.score >= 0; i++)
        launch_disc(&classic->gallery, classic->round);
}

static void add_points(Classic *classic, int points)
{
    Gallery *gallery = &classic->gallery;
    gallery->score = clamp_int(gallery->score + points, -SCORE_MAX, SCORE_MAX);
    classic->peak = max_int(classic->peak, gallery->score);
    if (gallery->score < CLASSIC_ROUND_POINTS * classic->round ||
        classic->round == CLASSIC_ROUND_MAX)
        return;
    classic->round++;
    ufo_effects_add(&gallery->effects,
                    (Effect){.kind = EFFECT_ROUND, .y = BANNER_ROW, .number = classic->round});
}

static void fire(void *state, Shot shot)
{
    Classic *classic = state;
    int age;
    Disc *disc = ufo_gallery_fire(&classic->gallery, shot, &age);
    if (!disc)
        return;
    ufo_gallery_show(&classic->gallery, EFFECT_BURST, disc, age, disc->points);
    add_points(classic, disc->points);
    ufo_pool_return(&classic->gallery.pool, disc);
}

static void lose(void *state, Disc *disc)
{
    Classic *classic = state;
    ufo_gallery_show(&classic->gallery, EFFECT_LOST, disc, disc->life, -disc->points);
    add_points(classic, -disc->points);
    ufo_pool_return(&classic->gallery.pool, disc);
}

static bool start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Classic *classic = state;
    ufo_gallery_start(&classic->gallery, setup->seed);
    classic->round = 1;
    return true;
}

static void step(void *state, const Input *input)
{
    static const Referee referee = {launch, fire, lose};
    ufo_control(state, &referee, input);
}

static void status(const void *state, Status *out)
{
    const Classic *classic = state;
    ufo_gallery_status(&classic->gallery, out);
    out->peak = classic->peak;
    out->level = classic->round;
    snprintf(out->line, sizeof out->line, "Round %d", classic->round);
    if (classic->gallery.score >= 0)
        return;
    out->outcome = OUTCOME_LOST;
    snprintf(out->reason, sizeof out->reason, "You fell below 0 in round %d. Your peak was %d.",
             classic->round, classic->peak);
}

static void describe(void *state, Fields *fields)
{
    Classic *classic = state;
    field_int(fields, "round", &classic->round, 1, CLASSIC_ROUND_MAX);
    field_int(fields, "peak", &classic->peak, 0, SCORE_MAX);
    field_bool(fields, "begun", &classic->begun);
    ufo_gallery_fields(&classic->gallery, fields);
}

const Rules ufo_classic_rules = {.size = sizeof(Classic),
                                 .mind_size = sizeof(Mind),
                                 .start = start,
                                 .step = step,
                                 .draw = ufo_draw_classic,
                                 .old_status = status,
                                 .fields = describe,
                                 .bots = ufo_bots};
