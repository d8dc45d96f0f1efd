/* Real demos, through ncurses and the pacing, over a simulated link on a fake clock. */
#include <stdlib.h>
#include <string.h>

#include "support/play.h"
#include "support/test.h"
#include "support/wire.h"
#include "term/link.h"
#include "term/screen.h"

typedef struct {
    Wire wire;
    Link link;
    Micros now;
    Match demo; /* or, with no state, a frame that changes in `noise` cells each time */
    int noise;
    Canvas frame;
    int64_t stamp;
    bool unsent;
    int frames, silences;
    Buffer out;
} Rig;

static Rig *rig_start(int round_trip_ms, int bytes_a_second)
{
    static Rig rig;
    Error error;
    setenv("TERM", "xterm-256color", 1);
    ck_assert(screen_open(&error));
    screen_reset(80, 24, true);
    screen_depth(DEPTH_256);
    rig.wire = (Wire){.round_trip = round_trip_ms * MILLISECOND, .bytes_a_second = bytes_a_second};
    rig.link = link_new(0, 0);
    rig.noise = 10;
    link_time(&rig.link, 0, &rig.out);
    wire_send(&rig.wire, 0, rig.out.data, rig.out.size);
    return &rig;
}

static void next_frame(Rig *rig)
{
    static Cell cells[FIELD_WIDTH * FIELD_HEIGHT];
    rig->stamp += 2;
    rig->unsent = true;
    if (rig->demo.state) {
        rig->demo.view.slow = rig->link.slow;
        match_run(&rig->demo, 2);
        rig->frame = play_draw(&rig->demo);
        return;
    }
    rig->frame = canvas_over(cells, FIELD_WIDTH, FIELD_HEIGHT);
    Rng rng = rng_seeded((uint64_t)rig->stamp);
    for (int i = 0; i < rig->noise; i++)
        cells[rng_int(&rng, 0, COUNT(cells) - 1)].glyph = '*';
}

static void rig_run(Rig *rig, int milliseconds)
{
    for (; milliseconds > 0; milliseconds--, rig->now += MILLISECOND) {
        while (wire_answer(&rig->wire, rig->now))
            link_answer(&rig->link, rig->now);
        if (rig->now >= link_patience(&rig->link)) {
            link_give_up(&rig->link, rig->now);
            rig->silences += rig->link.state == LINK_SILENT;
        }
        if (rig->now >= rig->stamp * SECOND / TICK_RATE)
            next_frame(rig);
        if (!rig->unsent || link_free_at(&rig->link, rig->now) > rig->now)
            continue;
        rig->out.size = 0;
        screen_depth(link_is_narrow(&rig->link) ? DEPTH_8 : DEPTH_256);
        rig->unsent = !screen_paint(&rig->frame, link_budget(&rig->link, rig->now), &rig->out);
        link_send(&rig->link, rig->now, rig->stamp, &rig->out);
        wire_send(&rig->wire, rig->now, rig->out.data, rig->out.size);
        rig->frames += !rig->unsent;
    }
}

TEST_EACH(every_demo_keeps_up_at_9600_bits_a_second, mode_total())
{
    int mode;
    const Game *game = mode_at(_i, &mode);
    Rig *rig = rig_start(200, 960);
    rig->demo = play_start(game, game->modes[mode].name, 1);
    rig->demo.bot = rig->demo.mode->rules->bots;
    rig_run(rig, 5000);
    rig->wire.worst = 0;
    rig_run(rig, 10000);
    ck_assert_int_le(rig->wire.late_bytes * 10, rig->wire.bytes);
    ck_assert_int_lt(rig->wire.worst, 900 * MILLISECOND);
    ck_assert_int_eq(rig->silences, 0);
}

TEST(a_quiet_spell_does_not_make_a_slow_link_seem_fast)
{
    Rig *rig = rig_start(200, 960);
    rig_run(rig, 3000);
    rig->noise = 0;
    rig_run(rig, 30000);
    rig->noise = 200;
    rig->wire.worst = 0;
    rig_run(rig, 3000);
    ck_assert_int_lt(rig->wire.worst, 600 * MILLISECOND);
}

TEST(a_slow_link_is_kept_busy_and_the_backlog_never_grows)
{
    Rig *rig = rig_start(200, 960);
    rig->noise = 100;
    rig_run(rig, 5000);
    rig->wire.worst = 0;
    rig_run(rig, 55000);
    ck_assert_int_lt(rig->wire.worst, 600 * MILLISECOND);
    ck_assert_int_gt(rig->wire.bytes, 60 * 960 * 3 / 4);
}

TEST(a_fast_link_gets_every_frame_however_far_away)
{
    Rig *rig = rig_start(200, 1000000);
    rig->noise = 100;
    rig_run(rig, 1000);
    rig->frames = 0;
    rig_run(rig, 10000);
    ck_assert_int_ge(rig->frames, 300);
    ck_assert_int_le(labs((long)(rig->link.round_trip / MILLISECOND) - 200), 2);
    /* What the player sees, as their key arrives, is a round trip old. */
    ck_assert_int_le(labs((long)(rig->stamp - rig->link.seen) - 12), 2);
}

TEST(pacing_follows_a_link_that_changes)
{
    Rig *rig = rig_start(20, 0);
    rig_run(rig, 3000);
    rig->wire.round_trip = 400 * MILLISECOND;
    rig_run(rig, 8000);
    rig->frames = 0;
    rig_run(rig, 5000);
    ck_assert_int_ge(rig->frames, 148);

    rig->wire.bytes_a_second = 960;
    rig_run(rig, 8000);
    rig->wire.worst = 0;
    rig_run(rig, 5000);
    ck_assert_int_lt(rig->wire.worst, 600 * MILLISECOND);
    ck_assert_int_eq(rig->silences, 0);
}

TEST(silence_is_a_second_more_than_the_link_explains)
{
    Rig *rig = rig_start(300, 0);
    rig_run(rig, 3000);
    rig->wire.silent = true;
    rig_run(rig, 950);
    ck_assert_int_eq(rig->silences, 0);
    rig_run(rig, 150);
    ck_assert_int_eq(rig->silences, 1);

    long sent = rig->wire.bytes;
    rig_run(rig, 60000);
    ck_assert(rig->wire.bytes == sent && link_patience(&rig->link) == NEVER);
    rig->wire.silent = false;
    rig->frames = 0;
    rig_run(rig, 10000);
    ck_assert_int_ge(rig->frames, 290);
}

TEST(a_key_revives_a_link_whose_answers_were_lost)
{
    Rig *rig = rig_start(100, 0);
    rig_run(rig, 2000);
    rig->wire.answered = rig->wire.asked;
    rig->wire.silent = true;
    rig_run(rig, 3000);
    rig->wire.answered = rig->wire.asked;
    rig->wire.silent = false;
    link_key(&rig->link, rig->now);
    rig_run(rig, 5000);
    rig->frames = 0;
    rig_run(rig, 2000);
    ck_assert(rig->frames >= 59 && rig->silences == 1);
    ck_assert_int_le(labs((long)(rig->stamp - rig->link.seen) - 6), 2);
}

TEST(a_terminal_that_never_answers_plays_normally)
{
    Rig *rig = rig_start(0, 0);
    rig->wire.silent = true;
    rig_run(rig, 3100);
    int asked = rig->wire.asked;
    rig->frames = 0;
    rig_run(rig, 10000);
    ck_assert(rig->frames >= 299 && rig->silences == 0 && rig->link.seen == rig->stamp);
    ck_assert_int_eq(rig->wire.asked, asked);
}

TEST(before_a_late_first_answer_the_output_is_bounded)
{
    Rig *rig = rig_start(2000, 960);
    rig->noise = 200;
    rig_run(rig, 20000);
    ck_assert_int_lt(rig->wire.worst, 4 * SECOND); /* of which the link's own delay is one */
    ck_assert_int_eq(rig->silences, 0);
}

static const int slow_rates[] = {120, 240, 960};

TEST_EACH(slow_is_not_silent, COUNT(slow_rates))
{
    Rig *rig = rig_start(100, slow_rates[_i]);
    rig->noise = 300;
    rig_run(rig, 60000);
    ck_assert(rig->link.slow && rig->silences == 0);
}

TEST(jitter_does_not_make_a_link_slow_and_a_slow_one_can_recover)
{
    Rig *rig = rig_start(100, 0);
    Rng rng = rng_seeded(1);
    rig->noise = 40;
    for (int i = 0; i < 2000; i++) {
        rig->wire.round_trip = rng_int(&rng, 100, 200) * MILLISECOND;
        rig_run(rig, 30);
        EXPECT(!rig->link.slow);
    }
    rig->wire.bytes_a_second = 960;
    rig_run(rig, 10000);
    ck_assert(rig->link.slow);
    rig->wire.bytes_a_second = 0;
    rig_run(rig, 20000);
    ck_assert(!rig->link.slow);
}
