#include "control.h"

static void settle(Gallery *gallery, const Referee *referee, int ago)
{
    for (Disc *disc; (disc = ufo_gallery_gone(gallery, ago));)
        referee->lose(gallery, disc);
}

/* Whether the player has seen the last of every disc. */
static bool sky_cleared(const Pool *pool, int lag)
{
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++)
        if (disc->in_use && disc->age - lag < disc->life)
            return false;
    return true;
}

static bool any_shown(const Pool *pool, int lag)
{
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++)
        if (ufo_disc_shown(disc, lag))
            return true;
    return false;
}

/* Whoever asks for more discs has given up on those that are gone. */
static void launch(Gallery *gallery, const Referee *referee)
{
    settle(gallery, referee, 0);
    gallery->effects.hole_count = 0;
    referee->launch(gallery);
}

/* One key fires and launches, so it goes by what the player saw. Pressed twice for a launch, or
 * by a player who aims with the mouse, it wastes no shell. */
static void act(Gallery *gallery, const Referee *referee, const Input *input)
{
    const Pool *pool = &gallery->pool;
    Shot shot = ufo_sight_shot(gallery->sight, input->lag, input->slack);
    if (gallery->sight.raised &&
        (any_shown(pool, input->lag) || ufo_aim_judge(pool, shot).disc >= 0))
        referee->fire(gallery, shot);
    else if (sky_cleared(pool, input->lag))
        launch(gallery, referee);
}

static void click(Gallery *gallery, const Referee *referee, const Input *input)
{
    Shot shot = {input->x, input->y, false, input->lag, input->slack};
    if (shot.x < 0 || shot.x >= FIELD_WIDTH || shot.y < 0 || shot.y >= PANEL_ROW)
        return;
    gallery->sight.raised = false;
    bool on_button =
        shot.y == BUTTON_ROW && shot.x >= BUTTON_LEFT && shot.x < BUTTON_LEFT + BUTTON_WIDTH;
    if (on_button && sky_cleared(&gallery->pool, shot.lag))
        launch(gallery, referee);
    else if (ufo_pool_in_use(&gallery->pool))
        referee->fire(gallery, shot);
    else
        ufo_effects_miss(&gallery->effects, shot.x, shot.y);
}

void ufo_control(Gallery *gallery, const Referee *referee, const Input *input)
{
    if (input->kind == INPUT_TICK) {
        /* The tick's lag was measured before it, so the frame it tells of is now one older. */
        ufo_gallery_tick(gallery);
        settle(gallery, referee, input->lag + input->slack + 1);
    } else if (input->kind == INPUT_CLICK) {
        click(gallery, referee, input);
    } else if (input->kind == INPUT_KEY && input->key == K_ACT) {
        act(gallery, referee, input);
    } else if (input->kind == INPUT_KEY && key_is_direction(input->key)) {
        gallery->sight = ufo_sight_swing(gallery->sight, &gallery->pool, input->key, input->lag);
    }
}
