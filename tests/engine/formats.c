/* What a released version stored must open whole in every later one. The fixtures never change. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/modes.h"
#include "support/play.h"
#include "support/shell.h"
#include "support/test.h"
#include "ttyarcade/saved.h"
#include "ttyarcade/today.h"

#define FORMAT_1 ROOT "/tests/fixtures/format-1"

static const char *const saves[][2] = {
    {"snake", "classic"}, {"snake", "campaign"},   {"snake", "duel"},      {"ufo", "trials"},
    {"ufo", "classic"},   {"waypoint", "courier"}, {"waypoint", "patrol"}, {"turret", "defend"},
    {"turret", "range"},  {"dice", "table"},       {"dice", "yacht"},
};
static const Places places = {FORMAT_1, FORMAT_1 "/scores", FORMAT_1 "/config"};

static Request request_for(const char *name, const char *mode)
{
    const Game *const *game = games;
    while (strcmp((*game)->name, name) != 0)
        game++;
    return (Request){.game = *game, .setup.mode = game_mode(*game, mode)};
}

TEST_EACH(a_save_opens_whole_and_plays_on, COUNT(saves))
{
    Saved saved = {.request = request_for(saves[_i][0], saves[_i][1])};
    Slot slot;
    Error error = {"it is not there"};
    ck_assert_msg(saved_open(&saved, &slot, &places, &error), "%s", error.text);
    Buffer text = {0};
    ck_assert(saved_write(&saved, &text, &error));
    shell_write("again", text.data);
    free(text.data);
    /* Each game's own tests show that its fields carry over. */
    ck_assert_str_eq(shell("head -9 '%s/%s' | grep -vxFf again", FORMAT_1, slot.name).out,
                     "owner = 1\nformat = 1\n");

    int ticks = saved.match.ticks;
    saved.match.bot = saved.match.mode->rules->bots;
    match_run(&saved.match, 60);
    ck_assert_int_eq(saved.match.ticks, ticks + 60);
    match_free(&saved.match);
}

TEST(a_daily_save_of_format_1_opens_in_place_of_the_challenge)
{
    Saved saved = {.request = today_request(games[0], 20820)};
    Slot slot;
    ck_assert(saved_open(&saved, &slot, &places, NULL));
    ck_assert(saved.request.daily == 20270102 && !saved.request.setup.challenge);
    ck_assert(saved.match.mode == games[0]->modes && saved.match.ticks > 0);
    match_free(&saved.match);
}

TEST(progress_settings_and_scores_open)
{
    Request courier = request_for("waypoint", "courier");
    Progress progress = progress_load(courier.game, request_mode(&courier), &places, NULL);
    ck_assert(progress.marks[0] == 3 && progress.marks[2] == 1 && progress.marks[3] == 0);

    Settings settings = settings_usual();
    Error warning;
    ck_assert(settings_load(&settings, places.config, &warning));
    ck_assert(settings.lag == 100 && keymap_action(&settings.keys, 'i') == K_UP);

    /* Where others can write, as in some checkouts, only a file's own account counts. */
    Ran ran =
        shell("cp -R '%s' board; chmod 700 board; ttyarcade scores --board board", places.board);
    ck_assert(strstr(ran.out, "1240  2027-01-02  Zo\xc3\xab") && !*ran.err);
}

TEST(progress_is_merged_and_never_falls)
{
    Places home;
    Error warning = {""};
    ck_assert(places_of_player(&home, NULL, &warning));
    const Game *game = request_for("waypoint", "courier").game;
    Progress first = {.marks = {3, 0}, .feats = {{7, 1, {70}}, {2, 1, {20}}}};
    Progress second = {.marks = {1, 2}, .feats = {{5, 1, {50}}, {4, 2, {40, 41}}}};
    progress_sync(game, game->modes, &first, &home, &warning);
    progress_sync(game, game->modes, &second, &home, &warning);
    Progress kept = progress_load(game, game->modes, &home, &warning);
    ck_assert(kept.marks[0] == 3 && kept.marks[1] == 2 && !*warning.text);
    ck_assert(kept.feats[0].notes[0] == 70 && kept.feats[1].notes[1] == 41);
    ck_assert(!memcmp(&kept, &second, sizeof kept));
}

#define FORMAT_2 ROOT "/tests/fixtures/format-2"
#define FORMAT_2_DAY 20820

static const Places places_2 = {FORMAT_2, FORMAT_2 "/scores", FORMAT_2 "/config"};

/* The fields of Hit UFO's sweeping sight, which letters took the place of; and those of the lap
 * times and the ghost in Waypoint's patrol, which were never released. */
#define TIMED_LAPS                                                                       \
    "^waypoint\\.(laps\\.(clock|mixed|last|smooth|snap) |lit |last_lit |painted |bests " \
    "|ghost\\.(drone|trail)\\.)"
#define DROPPED "^ufo\\.(sight\\.|heat |arrows )|" TIMED_LAPS

/* Written again, it has every line but those named. */
static void expect_whole(const Places *fixtures, Request request, const char *changed)
{
    Saved saved = {.request = request};
    Slot slot;
    Buffer text = {0};
    Error error;
    ck_assert_msg(saved_open(&saved, &slot, fixtures, NULL), "%s", slot.name);
    ck_assert(saved_write(&saved, &text, &error));
    shell_write("again", text.data);
    free(text.data);
    ck_assert_str_eq(
        shell("grep -vxFf again '%s/%s' | grep -vE '%s'", fixtures->data, slot.name, DROPPED).out,
        changed);
    match_free(&saved.match);
}

static void expect_whole_in_format_2(Request request)
{
    expect_whole(&places_2, request, "owner = 1\nformat = 2\n");
}

TEST_EACH(a_save_of_format_2_loses_no_field, COUNT(saves))
{
    expect_whole_in_format_2(request_for(saves[_i][0], saves[_i][1]));
    Request request = request_for(saves[_i][0], saves[_i][1]);
    if (request.setup.mode == 0)
        expect_whole_in_format_2(today_request(request.game, FORMAT_2_DAY));
}

TEST(the_rest_of_format_2_opens)
{
    expect_whole_in_format_2(request_for("snake", "arena"));
    Request courier = request_for("waypoint", "courier");
    Progress progress = progress_load(courier.game, request_mode(&courier), &places_2, NULL);
    ck_assert(progress.marks[0] == 3 && progress.feats[0].score > 3000 && progress.feats[0].size);

    Diary diary = diary_load(&places_2, FORMAT_2_DAY);
    ck_assert(diary.streak == 2 && diary.count == 2 && diary_done(&diary) == 1);
    ck_assert_str_eq(diary_attempt(&diary, games[0])->result, "2nd of 8");
    const Attempt *attempt = diary_attempt(&diary, games[0]);
    ck_assert_int_eq(diary.medals[medal_for(attempt->score, attempt->par)], 1);

    Settings settings = settings_usual();
    Error warning;
    ck_assert(settings_load(&settings, places_2.config, &warning) && settings.watchable);
    ck_assert_str_eq(settings.rolls, "attack=1d20+5\n");
}

#define FORMAT_3 ROOT "/tests/fixtures/format-3"
#define FORMAT_3_DAY 20821

static const Places places_3 = {FORMAT_3, FORMAT_3 "/scores", FORMAT_3 "/config"};

static const char *const added_by_3[][2] = {{"snake", "arena"}, {"dice", "voyage"}};

/* Waypoint's patrol had its hunt, and Turret's range had drills. Neither was released so. */
static const char *const dropped_from_3[][2] = {
    {"patrol", "waypoint\\.(stars|run|fuse|hunt\\.[a-z_.]+)"},
    {"range", "progress|more_marks|feats|turret\\.(round|sight|run|downed|run_ticks)"},
};

TEST_EACH(a_save_of_format_3_loses_no_field, COUNT(saves) + COUNT(added_by_3))
{
    const char *const *names = _i < COUNT(saves) ? saves[_i] : added_by_3[_i - COUNT(saves)];
    Request request = request_for(names[0], names[1]);
    char changed[1024] = "owner = 1\nformat = 3\n";
    for (int i = 0; i < COUNT(dropped_from_3); i++)
        if (!strcmp(names[1], dropped_from_3[i][0]))
            snprintf(changed, sizeof changed, "owner = 1\nformat = 3\n%s",
                     shell("grep -E '^(%s) = ' '%s/%s-%s.save'", dropped_from_3[i][1], FORMAT_3,
                           names[0], names[1])
                         .out);
    expect_whole(&places_3, request, changed);
    if (request.setup.mode == 0)
        expect_whole(&places_3, today_request(request.game, FORMAT_3_DAY), changed);
}

static void expect_progress(const Places *fixtures, const char *const (*ladders)[2], int count)
{
    for (int i = 0; i < count; i++) {
        Request request = request_for(ladders[i][0], ladders[i][1]);
        Progress progress = progress_load(request.game, request_mode(&request), fixtures, NULL);
        ck_assert_msg(memcmp(&progress, &(Progress){0}, sizeof progress), "%s", ladders[i][0]);
    }
}

TEST(the_rest_of_format_3_opens)
{
    static const char *const ladders[][2] = {{"snake", "campaign"},
                                             {"ufo", "trials"},
                                             {"waypoint", "courier"},
                                             {"turret", "defend"},
                                             {"dice", "voyage"}};
    expect_progress(&places_3, ladders, COUNT(ladders));
    Diary diary = diary_load(&places_3, FORMAT_3_DAY);
    ck_assert(diary.streak == 2 && diary.medals[MEDAL_GOLD] == 4);
}

#define FORMAT_4 ROOT "/tests/fixtures/format-4"
#define FORMAT_5 ROOT "/tests/fixtures/format-5"
#define FORMAT_6 ROOT "/tests/fixtures/format-6"
#define LATER_DAY 20822

/* These hold a save of every mode; Turret's rescue came with format 6. */
static const struct {
    Places places;
    const char *changed;
} later[] = {
    {{FORMAT_4, FORMAT_4 "/scores", FORMAT_4 "/config"}, "owner = 1\nformat = 4\n"},
    {{FORMAT_5, FORMAT_5 "/scores", FORMAT_5 "/config"}, "owner = 1\nformat = 5\n"},
    {{FORMAT_6, FORMAT_6 "/scores", FORMAT_6 "/config"}, "owner = 1\n"},
};

/* In format 4, Hit UFO's classic had invaders, wingmen and ranks. It was not released so. */
#define INVASION                                                                  \
    "owner = 1\nformat = 4\nufo.overrun = 0\nufo.invaders = 0\nufo.wingmen = 4\n" \
    "ufo.streak = 0\nufo.promotion = 149\nufo.breather = 14\n"

/* In format 5, Turret's range had helicopters to shoot. It was not released so. */
#define FLYPAST                                                                         \
    "owner = 1\nformat = 5\nturret.streak = 54\nturret.best = 54\nturret.escaped = 0\n" \
    "turret.visit.on = yes\nturret.visit.scared = no\nturret.visit.from = 95 -10 20\n"  \
    "turret.visit.to = -95 -20 40\nturret.visit.phase = -0.14882308276385525\n"

TEST_EACH(a_save_of_a_later_format_loses_no_field, COUNT(later) * mode_total())
{
    int mode, format = _i / mode_total();
    const Game *game = mode_at(_i % mode_total(), &mode);
    if (format < 2 && !strcmp(game->modes[mode].name, "rescue"))
        return;
    bool invaded = format == 0 && !strcmp(game->name, "ufo") && mode == 1;
    bool drilled = format == 1 && !strcmp(game->modes[mode].name, "range");
    expect_whole(&later[format].places, request_for(game->name, game->modes[mode].name),
                 invaded   ? INVASION
                 : drilled ? FLYPAST
                           : later[format].changed);
    if (mode == 0)
        expect_whole(&later[format].places, today_request(game, LATER_DAY), later[format].changed);
}

TEST_EACH(the_rest_of_a_later_format_opens, COUNT(later))
{
    static const char *const ladders[][2] = {
        {"snake", "campaign"}, {"snake", "duel"},       {"snake", "arena"},
        {"ufo", "trials"},     {"waypoint", "courier"}, {"turret", "defend"},
        {"turret", "fort"},    {"dice", "yacht"},       {"dice", "voyage"}};
    expect_progress(&later[_i].places, ladders, COUNT(ladders));
    ck_assert_int_eq(diary_load(&later[_i].places, LATER_DAY).medals[MEDAL_GOLD], 1);
}

TEST(the_progress_that_format_6_added_opens)
{
    static const char *const ladders[][2] = {{"waypoint", "patrol"}, {"turret", "rescue"}};
    expect_progress(&later[2].places, ladders, COUNT(ladders));
}
