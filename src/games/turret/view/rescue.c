/* The view of `rescue`: its keys, and the words over its picture. */
#include <stdio.h>

#include "../rules/gunner.h"
#include "../rules/journey.h"
#include "airlift.h"
#include "coast.h"
#include "displays.h"

#define WORDS (GREY(23) | BOLD)
#define GOLD (RGB(5, 5, 1) | BOLD)
#define ALARM (RGB(5, 5, 5) | PAPER(RGB(3, 0, 0)) | BOLD)
#define FAINT GREY(14)
#define TAB_WIDTH 13
#define TAB_ROWS 2

static int tabs_left(int width)
{
    return (width - MISSION_COUNT * TAB_WIDTH) / 2;
}

/* Each mission, with the most stars that it has ever earned. */
static void draw_missions(Canvas *canvas, const Journey *journey)
{
    canvas_fill(canvas, 0, 0, canvas->width, TAB_ROWS, PAPER(NIGHT), ' ');
    for (int i = 0; i < MISSION_COUNT; i++) {
        Canvas tab =
            canvas_view(canvas, tabs_left(canvas->width) + i * TAB_WIDTH, 0, TAB_WIDTH, TAB_ROWS);
        int stars = journey_stars(&journey->progress, i);
        bool chosen = i == journey->rescue.mission, open = i < journey_reached(journey);
        if (chosen)
            canvas_wash(&tab, 0, 0, TAB_WIDTH, TAB_ROWS, RGB(0, 1, 2));
        canvas_centre(&tab, 0,
                      chosen ? GOLD
                      : open ? WORDS
                             : FAINT,
                      chosen ? ">%s<" : "%s", rescue_missions[i].name);
        if (open)
            canvas_centre(&tab, 1, stars ? GOLD : FAINT, "%.*s%.*s", stars, "***",
                          MISSION_STARS - stars, "...");
    }
}

static void draw_briefing(Canvas *canvas, const Journey *journey)
{
    const RescueMission *mission = rescue_mission(&journey->rescue);
    draw_missions(canvas, journey);
    canvas_fill(canvas, 0, TAB_ROWS, canvas->width, 1, PAPER(RGB(0, 1, 2)), ' ');
    canvas_centre(canvas, TAB_ROWS, WORDS, "Save %d. %s", mission->goal, mission->news);
    canvas_centre(canvas, TAB_ROWS + 1, GOLD | PAPER(NIGHT), " {act} takes off ");
}

static void draw_stars(Canvas *canvas, const Rescue *rescue, int y)
{
    static const char *const feats[MISSION_STARS] = {"all saved", "guns wrecked", "never hit"};
    const bool earned[MISSION_STARS] = {true, !rescue_armour(rescue), !rescue->hits};
    int left = canvas->width / 2 - 21;
    canvas_fill(canvas, left - 1, y, 44, 8, PAPER(NIGHT), ' ');
    for (int i = 0; i < MISSION_STARS; i++) {
        Canvas star = canvas_view(canvas, left + 14 * i, y, 14, 5);
        canvas_sprite(&star, 2, 0, earned[i] ? GOLD : GREY(9),
                      earned[i] ? "    ^\n___/#\\___\n`#######'\n /#'^`#\\"
                                : "    ^\n___/ \\___\n`.     .'\n /.'^`.\\");
        canvas_centre(&star, 4, earned[i] ? WORDS : FAINT, "%s", feats[i]);
    }
    canvas_centre(canvas, y + 6, GOLD, "%d seconds, bonus %d%s", rescue->clock / TICK_RATE,
                  rescue_bonus(rescue),
                  rescue->phase == RESCUE_WON && !rescue_is_last(rescue) ? ". {act} continues"
                                                                         : "");
}

/* The first mission is talked through, and the last says what is left to do. */
static const char *lesson(const Rescue *rescue)
{
    const RescueMission *mission = rescue_mission(rescue);
    bool last_job = rescue->saved == mission->goal;
    if (rescue->mission && !last_job)
        return NULL;
    if (rescue->trail.ticks)
        return "The TNT throws a fireball at the gun!";
    if (last_job)
        return "All are safe. Hover in the BAIT ring, then dodge, to wreck the gun.";
    if (rescue->aboard == RESCUE_SEATS || rescue->aboard + rescue->saved == mission->goal)
        return "Full! Fly back to the ship, and hover low over it.";
    if (rescue->aboard || !airlift_shows_bait(rescue))
        return "Hover low over a raft to lift its people.";
    return "Lift the people, or hover in the BAIT ring so the gun shoots the TNT.";
}

/* Down is the way to the rafts and the ship, so it comes first. */
static const char *way_out(const Rescue *rescue, Vec3 goal)
{
    Vec3 step = vec3(0, RESCUE_STEP_Y, 0);
    if (goal.y - step.y >= rescue_floor(rescue, goal.x) &&
        !gunners_threaten(rescue, vec_sub(goal, step)))
        return "DOWN";
    return goal.y < RESCUE_HIGH && !gunners_threaten(rescue, vec_add(goal, step)) ? "UP" : "aside";
}

static void draw_advice(Canvas *canvas, const Rescue *rescue)
{
    Vec3 goal = rescue_goal(rescue);
    if (!rescue->mission && gunners_threaten(rescue, goal))
        canvas_centre(canvas, 0, ALARM, "  The gun fires along the red line. Fly %s to dodge!  ",
                      way_out(rescue, goal));
    else if (lesson(rescue))
        canvas_centre(canvas, 0, WORDS, " %s ", lesson(rescue));
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Journey *journey = state;
    const Rescue *rescue = &journey->rescue;
    airlift_draw(canvas, rescue);
    if (view->preview)
        return;
    if (rescue->phase == RESCUE_READY)
        draw_briefing(canvas, journey);
    else if (rescue->phase == RESCUE_FLYING && !view->watching)
        draw_advice(canvas, rescue);
    else if (rescue_is_last(rescue)
                 ? rescue->phase == RESCUE_CHEERING && rescue->cheer > COAST_FALL_TICKS + TICK_RATE
                 : rescue->cheer > TICK_RATE / 2)
        draw_stars(canvas, rescue, canvas->height / 8);
}

static Move on_click(const View *view, const Journey *journey, const Input *input)
{
    Lagoon lagoon = airlift_lagoon(view->width, view->height);
    Vec3 place = lagoon_place(&lagoon, input->x, input->y);
    if (journey->rescue.phase == RESCUE_WON)
        return (Move){.kind = input->kind == INPUT_CLICK ? JOURNEY_GO_ON : 0};
    if (journey_is_choosing(journey) && input->y < TAB_ROWS)
        return (Move){.kind = JOURNEY_CHOOSE,
                      .args = {(input->x - tabs_left(view->width)) / TAB_WIDTH}};
    return (Move){.kind = JOURNEY_STEER, .args = {nearest_int(place.x), nearest_int(place.y)}};
}

static bool has_choice(const Journey *journey)
{
    return journey_is_choosing(journey) && journey_reached(journey) > 1;
}

static Move on_key(const Journey *journey, int key)
{
    bool go = key == K_ACT || key == K_ENTER;
    if (journey->rescue.phase == RESCUE_WON)
        return (Move){.kind = go ? JOURNEY_GO_ON : 0};
    if (has_choice(journey) && key_rightward(key))
        return (Move){.kind = JOURNEY_CHOOSE, .args = {journey->began + key_rightward(key)}};
    return (Move){.kind = go || key_is_direction(key) ? JOURNEY_NUDGE : 0,
                  .args = {key_rightward(key), -key_downward(key)}};
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    if (input->kind == INPUT_CLICK || input->kind == INPUT_DRAG)
        *move = on_click(view, state, input);
    else
        *move = input->kind == INPUT_KEY ? on_key(state, input->key) : (Move){0};
    return move->kind;
}

static void chrome(const View *view, const void *state, Chrome *out)
{
    const Journey *journey = state;
    const Rescue *rescue = &journey->rescue;
    const RescueMission *mission = rescue_mission(rescue);
    char sinks[24] = "";
    out->mouse = MOUSE_DRAGS;
    out->focus_y = view->height * 3 / 4;
    out->shows_ending = rescue->phase == RESCUE_WON;
    out->keys = has_choice(journey)           ? "{move} choose a mission  {act} take off"
                : rescue->phase == RESCUE_WON ? "{act} next mission"
                                              : "{move} or a click to fly";
    if (mission->deadline && rescue->saved + rescue->aboard < mission->goal)
        snprintf(sinks, sizeof sinks, "  Sinks in %ds",
                 mission->deadline - rescue->clock / TICK_RATE);
    snprintf(out->line, sizeof out->line, "Saved %d of %d  Hull %.*s%.*s%s", rescue->saved,
             mission->goal, rescue->hull, "#####", RESCUE_HULL - rescue->hull, ".....", sinks);
}

const Display rescue_display = {.interpret = interpret, .draw = draw, .chrome = chrome};
