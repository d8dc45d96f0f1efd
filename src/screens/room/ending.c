/* The end of a game in a room: the winner on a podium, the rest in a table, and who wants more. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "../parts/numerals.h"
#include "../parts/podium.h"
#include "../parts/prizes.h"
#include "room_play.h"
#include "ttyarcade/maths.h"

#define TABLE_WIDTH 44

static Medallist describe(const RoomPlay *self, const Placing *placing)
{
    const Room *room = self->room;
    const Member *member = room_member_at(room, placing->seat);
    Medallist who = {.ink = room_seat_ink(room, placing->seat),
                     .own = placing->seat == self->own,
                     .place = placing->place};
    room_seat_name(room, placing->seat, who.name);
    if (self->remark_until != NEVER && !strcmp(self->remark.name, who.name))
        who.speech = self->remark.text;
    if (room->boards->mode->scored)
        snprintf(who.score, sizeof who.score, "%d", placing->score);
    if (room->phase == ROOM_PLAYING)
        text_copy(who.note, sizeof who.note, placing->outcome ? "done" : "playing");
    else if (member && !member_is_connected(member))
        text_copy(who.note, sizeof who.note, "gone");
    else if (member && member->wins)
        snprintf(who.note, sizeof who.note, "%d win%s", member->wins, plural(member->wins));
    return who;
}

static void draw_row(Canvas *row, const Medallist *who)
{
    if (who->own) {
        canvas_wash(row, 0, 0, row->width, 1, GREY(7));
        canvas_put(row, 0, 0, BOLD, '>');
    }
    canvas_print(row, 2, 0, PLAIN, "%d.", who->place);
    canvas_name(row, 5, 0, NAME_LENGTH, who->ink | BOLD, who->name);
    canvas_print(row, 22, 0, BOLD, "%8s", who->score);
    canvas_text(row, 33, 0, YELLOW, who->note);
}

/* A name between two hints, at the centre of a row. */
static void draw_named(Canvas *inside, int y, Style style, const char *before, const char *name,
                       const char *after)
{
    int width = canvas_hint_width(inside, before) + canvas_name_width(inside, name) +
                canvas_hint_width(inside, after);
    int x = canvas_hint(inside, max_int((inside->width - width) / 2, 0), y, style, before);
    canvas_hint(inside, canvas_name(inside, x, y, 2 * NAME_LENGTH, style | BOLD, name), y, style,
                after);
}

/* The sum of the scores of a team, which wins or loses as one; or 0. */
static int team_score(const Room *room)
{
    int64_t total = 0;
    for (int seat = room_is_team(room) ? room->seats : 0; seat-- > 0;)
        total += room_status(room, seat).score;
    return total < INT_MAX ? (int)total : INT_MAX;
}

/* Whether one of the bots, which the standings may leave out, won the game itself. */
static bool bot_won(const Room *room)
{
    for (int seat = 0; seat < room->seats; seat++)
        if (!room_member_at(room, seat) && room_status(room, seat).outcome == OUTCOME_WON)
            return true;
    return false;
}

/* What follows the winner's name. */
static const char *how_won(const Room *room)
{
    Placing placings[SEAT_MAX];
    room_standings(room, placings);
    if (room->kind == ROOM_RACE && placings[0].score == placings[1].score)
        return placings->outcome == OUTCOME_WON || placings->outcome == OUTCOME_FINISHED
                   ? " wins the tie, by finishing first!"
                   : " wins the tie, by lasting longest!";
    return bot_won(room) && room_member_at(room, placings->seat) ? " is the best of the humans!"
                                                                 : " wins!";
}

static void draw_verdict(const Room *room, const Medallist *winner, Canvas *inside)
{
    if (winner) {
        canvas_fill(inside, 0, 0, inside->width, 1, winner->ink | REVERSE, ' ');
        draw_named(inside, 0, winner->ink | REVERSE | BOLD, "", winner->name, how_won(room));
    } else if (team_score(room)) {
        canvas_centre(inside, 0, BOLD, "All together");
    } else if (room_grace(room)) {
        canvas_centre(inside, 0, YELLOW | BOLD, "Everyone is out: the race ends in %d s",
                      seconds_in(room_grace(room)));
    } else if (room->kind == ROOM_RACE) {
        canvas_centre(inside, 0, BOLD, room->phase == ROOM_OVER ? "A draw" : "The race goes on");
    }
}

/* Someone who has asked for another game, while the player has not. */
static const Member *find_eager(const RoomPlay *self)
{
    for (int seat = 0; seat < self->room->seats && self->interval == INTERVAL_READING; seat++) {
        const Member *member = room_member_at(self->room, seat);
        if (member && seat != self->own && member->presence == MEMBER_HERE)
            return member;
    }
    return NULL;
}

/* On the last two rows. */
static void draw_what_next(const RoomPlay *self, Canvas *inside)
{
    const Room *room = self->room;
    const Member *awaited, *eager = find_eager(self);
    int y = inside->height - 1, count = interval_awaited(room, &awaited);
    const char *keys = "{act} play again    {g} other game";
    if (room->phase != ROOM_OVER) {
        keys = room_play_may_concede(self) ? "{tab} watch the winner    {e} end the race"
                                           : "{tab} watch the others";
        if (room_grace(room))
            keys = "It goes on if anyone runs again";
        if (room_play_may_retry(self))
            canvas_centre(inside, y - 1, GREEN | BOLD, "{act} new run: your best one counts");
    } else if (!replica_self(replica_of(self))->plays) {
        keys = "{enter} join in";
    } else if (self->interval == INTERVAL_STARTING ||
               (self->interval == INTERVAL_READY && !count)) {
        keys = "Here we go";
    } else if (self->interval == INTERVAL_READY) {
        char more[32] = "";
        if (count > 1)
            snprintf(more, sizeof more, " and %d more", count - 1);
        draw_named(inside, y - 1, GREEN, "You are ready. Waiting for ", awaited->name, more);
        keys = self->impatient ? "{act} start anyway    {g} other game" : "{g} other game";
    } else if (eager) {
        draw_named(inside, y - 1, GREEN, "", eager->name, " is ready to play again");
    } else if (room->boards->mode->scored) {
        canvas_centre(inside, y - 1, DIM, "The room counts wins; score tables are for solo games");
    }
    canvas_centre(inside, y, PLAIN, "%s", keys);
}

/* Below the podium only people are worth a row. Returns how many are left. */
static int describe_field(const RoomPlay *self, Medallist field[SEAT_MAX])
{
    Placing placings[SEAT_MAX];
    int kept = 0;
    for (int i = 0, count = room_standings(self->room, placings); i < count; i++)
        if (i < PODIUM_STEPS || room_member_at(self->room, placings[i].seat))
            field[kept++] = describe(self, &placings[i]);
    return kept;
}

void room_draw_result(const RoomPlay *self, Canvas *stage)
{
    Micros age = play_result_age(&self->play);
    if (age < 0)
        return;
    const Room *room = self->room;
    Medallist field[SEAT_MAX];
    int count = describe_field(self, field);
    Status status = room_status(room, self->shown);
    bool over = room->phase == ROOM_OVER;
    int winner = over ? room_winner(room) : NO_SEAT;
    bool won = over && self->own != NO_SEAT &&
               (winner == self->own || (room->kind != ROOM_RACE && status.outcome == OUTCOME_WON));
    /* A game's reason says "you", which is wrong for someone who watched a contest. */
    bool onlooker = self->shown != self->own && (winner != NO_SEAT || room->kind == ROOM_RACE);
    /* It also counts the bots, which the podium may not. */
    bool at_odds =
        winner != NO_SEAT && room_is_drop_in(room) && bot_won(room) && room_member_at(room, winner);
    bool cut_short =
        room->kind == ROOM_RACE && (room->clock >= RACE_TICKS || (over && !status.outcome));
    const char *reason = cut_short ? "Time is up." : onlooker || at_odds ? "" : status.reason;
    int raised = winner != NO_SEAT ? min_int(count, PODIUM_STEPS) : 0;
    int total = team_score(room);
    int rows = (raised ? PODIUM_ROWS : total ? NUMERAL_ROWS + 2 : 1) + count - raised;
    int height = play_sentence_rows(reason) + rows + 5;
    Canvas inside = panel(stage, (stage->height - height) / 2, RESULT_WIDTH, height,
                          won ? medal_colour(MEDAL_GOLD) : room->game->colour,
                          won && !at_odds ? "Game over: you win!" : "Game over");
    draw_verdict(room, raised ? field : NULL, &inside);
    int y = play_draw_sentence(&inside, 1, PLAIN, reason);
    Canvas body = canvas_view(&inside, 0, y, inside.width, rows);
    Canvas lower = canvas_view(&body, 0, 1, body.width, rows);
    if (raised)
        podium_draw(&body, field, raised);
    else if (total)
        numerals_draw(&lower, style_ink(room->game->colour), total);
    for (int i = raised; i < count; i++) {
        Canvas row =
            canvas_view(&body, (body.width - TABLE_WIDTH) / 2, rows - count + i, TABLE_WIDTH, 1);
        draw_row(&row, &field[i]);
    }
    if (room->kind != ROOM_SOLO)
        draw_what_next(self, &inside);
    if (won)
        prize_draw_confetti(stage, age);
}
