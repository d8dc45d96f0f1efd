#include "kit.h"

Match match;
Courier *courier;

void kit_begin_from(Setup setup, const Progress *progress)
{
    Error error = {""};
    match_free(&match);
    ck_assert_msg(match_start_from(&match, &waypoint_game, &setup, progress, &error), "%s",
                  error.text);
    courier = match.state;
}

void kit_begin(int level, const char *file)
{
    kit_begin_from((Setup){.level = level, .file = file, .file_size = file ? strlen(file) : 0},
                   NULL);
}

void kit_begin_on(const char *name)
{
    for (int stop = 0; stop < MAP_COUNT; stop++) {
        Map map;
        tour_map(&map, tour_id(stop));
        if (!strcmp(map.name, name)) {
            kit_begin(stop + 1, NULL);
            return;
        }
    }
    ck_abort_msg("no map is called %s", name);
}

void kit_click(Spot spot)
{
    Input input = input_click(2 * spot.x, spot.y + 1);
    play_input(&match, &input);
    input.kind = INPUT_RELEASE;
    play_input(&match, &input);
}

void kit_click_on(const char *words)
{
    const char *screen = play_screen(&match), *found = strstr(screen, words);
    ck_assert_msg(found, "no %s in\n%s", words, screen);
    Input input = input_click(0, 0);
    for (; screen < found; screen++) {
        input.y += *screen == '\n';
        input.x = *screen == '\n' ? 0 : input.x + 1;
    }
    play_input(&match, &input);
}

void kit_click_depots(void)
{
    for (int i = 0; i < courier->map.depot_count; i++)
        kit_click(courier->map.depots[i]);
}

void kit_lay_depots_by_key(void)
{
    for (int i = 0; i < courier->map.depot_count; i++) {
        play_key(&match, 'g');
        play_key(&match, K_ACT);
    }
}

void kit_lay(Route loop)
{
    match_move(&match, &(Move){.kind = EDIT_CLEAR});
    for (int i = 0; i < loop.count; i++) {
        Move move = edit_at(EDIT_LAY, i - 1, loop.points[i].spot);
        match_move(&match, &move);
        match_move(&match, &(Move){.kind = EDIT_GEAR, .args = {i, (int)loop.points[i].gear}});
    }
}

void kit_fly_to_the_end(void)
{
    play_key(&match, K_ENTER);
    play_key(&match, K_ENTER);
}
