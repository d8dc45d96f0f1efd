/* A game in a room. The relay has its clock, so this only draws what arrives and sends what the
 * player does. A move shows when it comes back, a fraction of a millisecond later. */
#include "room_play.h"

#include "following.h"
#include "ttyarcade/lobby.h"
#include "ttyarcade/maths.h"

static Match *room_match(Play *play)
{
    RoomPlay *self = (RoomPlay *)play;
    Room *room = self->room;
    if (room->phase == ROOM_GATHERING) {
        if (self->preview.match.mode != room_mode(room))
            preview_start(&self->preview, room->game, room->setup.mode, 1);
        return &self->preview.match;
    }
    Match *match = room_board(room, self->shown);
    View *view = &match->view;
    bool shared = room->kind == ROOM_SHARED;
    for (int seat = 0; seat < (shared ? room->seats : 1); seat++) {
        const Member *member = room_member_at(room, shared ? seat : self->shown);
        text_copy(view->names[seat], NAME_SIZE, member ? member->name : "");
    }
    view->watching = self->shown != self->own || room_play_is_away(self) ||
                     (room->kind == ROOM_RACE && room->countdown);
    view->preview = false;
    view->rolls = play->arcade->settings.rolls;
    if (shared && view->seat != self->shown) {
        view->seat = self->shown;
        match_refresh(match);
    }
    return match;
}

static void room_draw(Play *play, Canvas *stage)
{
    RoomPlay *self = (RoomPlay *)play;
    room_draw_stage(self, stage);
    term_mouse(room_play_is_seated(self) && !play->help ? play->chrome.mouse : MOUSE_OFF);
    play->arcade->clock = self->stamp + replica_of(self)->ticks;
}

/* With the slack for as much of the player's setting as the link does not account for. */
static Lag lag_of(const RoomPlay *self, int64_t ticks)
{
    Micros hidden = self->play.arcade->settings.lag * MILLISECOND - term_link().round_trip;
    return lag_allowing(ticks, hidden);
}

static void room_settle(Play *play)
{
    RoomPlay *self = (RoomPlay *)play;
    if (!room_play_is_seated(self))
        return;
    replica_set_lag(replica_of(self), lag_of(self, ticks_in(term_link().round_trip)));
    if (self->fitted && !play_fits(play))
        replica_report(replica_of(self), MEMBER_AWAY, false);
    self->fitted = play_fits(play);
}

/* A game's long preparation is best done while its players gather. */
static bool can_prepare(const RoomPlay *self)
{
    return self->room->phase == ROOM_GATHERING && self->preview.match.status.busy;
}

static PlayWait room_plan(Play *play)
{
    RoomPlay *self = (RoomPlay *)play;
    connection_flush(self->connection);
    term_watch(self->connection->socket);
    bool typing = self->chatting || (room_play_is_seated(self) && !room_play_has_stopped(self) &&
                                     match_chrome(room_match(play)).typing);
    Micros deadline = earlier(earlier(self->remark_until, self->impatient_at),
                              earlier(self->answer_by, self->retry_at));
    return (PlayWait){can_prepare(self) ? 0 : deadline, typing && !play->help};
}

static void await_answer(RoomPlay *self, Micros now)
{
    self->answer_by = earlier(self->answer_by, now + PATIENCE);
}

static void on_game_input(RoomPlay *self, Input input, Micros now)
{
    Lag lag = lag_of(self, self->stamp + replica_of(self)->ticks - term_link().seen);
    input.y--; /* the game's canvas starts below the status line */
    input.lag = lag.ticks;
    input.slack = lag.slack;
    Move move;
    if (self->room->countdown || !match_interpret(room_match(&self->play), &input, &move))
        return;
    replica_move(replica_of(self), &move);
    await_answer(self, now);
    self->play.stale = false; /* the next frame is the one with the move in it */
}

/* A solo game waits for {act} to begin. In a race the clock does not, so the count presses it. In a
 * challenge that key may build or throw, so it gets one with no meaning, which starts any clock. */
static void fire_starting_gun(RoomPlay *self, Micros now)
{
    const Room *room = self->room;
    int key = mode_races_a_challenge(room->game, room_mode(room)) ? 0 : K_ACT;
    if (room->kind == ROOM_RACE && room_play_is_seated(self) && !room_play_is_away(self) &&
        !self->play.help)
        on_game_input(self, (Input){.kind = INPUT_KEY, .key = key}, now);
}

static void room_advance(Play *play, const Event *event, Micros now)
{
    RoomPlay *self = (RoomPlay *)play;
    if (event->kind == EVENT_READY) {
        bool waiting = self->room->countdown || room_play_may_retry(self);
        room_hear(self, now);
        if (waiting && !self->room->countdown)
            fire_starting_gun(self, now);
    } else if (event->kind == EVENT_SILENCE || event->kind == EVENT_SUSPENDED) {
        if (room_play_is_seated(self))
            replica_report(replica_of(self), MEMBER_AWAY, false);
        connection_flush(self->connection);
    } else if (event->kind == EVENT_NONE && now >= earlier(self->answer_by, self->retry_at)) {
        room_resume(self, false);
    }
    if (event->kind == EVENT_NONE && can_prepare(self))
        match_prepare(&self->preview.match);
    if (now >= self->impatient_at) {
        self->impatient_at = NEVER;
        self->impatient = play->stale = true;
    }
    if (now >= self->remark_until) {
        self->remark_until = NEVER;
        play->stale = true;
    }
}

/* The arrows still steer. */
static void on_chat_input(RoomPlay *self, const Input *input, int key, Micros now)
{
    if (key == K_ENTER && *text_trim(self->draft)) {
        replica_say(replica_of(self), text_trim(self->draft));
        await_answer(self, now);
    }
    if (key == K_ENTER || key == K_ESCAPE) {
        self->chatting = false;
        *self->draft = '\0';
    } else if (!prompt_edit(self->draft, sizeof self->draft, input) && room_play_is_seated(self) &&
               (!key || key_is_direction(key))) {
        on_game_input(self, *input, now);
    }
}

static void on_onlooker_key(RoomPlay *self, const Input *input, Micros now)
{
    static const char *const cheers[] = {"Well played!", "One more!", "So close!", "Ha ha!"};
    static const char *const greetings[COUNT(cheers)] = {"Hello!", "Ready!", "Wait!", "Ha ha!"};
    const Room *room = self->room;
    int key = input->key, step = key_rightward(key) + (key == K_TAB) * (input->shift ? -1 : 1);
    /* Someone still hammering the fire key has not yet read the result. */
    bool go =
        (key == K_ACT || key == K_ENTER) &&
        ((room->phase != ROOM_OVER && !room_play_may_retry(self)) ||
         (play_result_age(&self->play) >= 0 &&
          !rhythm_is_drumming(key == K_ACT ? self->play.act_key : self->play.enter_key, now)));
    if (go && !replica_self(replica_of(self))->plays && room->kind != ROOM_SOLO)
        replica_report(replica_of(self), MEMBER_HERE, true);
    else if (go && room->phase != ROOM_PLAYING)
        interval_go(self, now);
    else if (go && room_play_may_retry(self))
        replica_retry(replica_of(self));
    else if (key == END_KEY && room_play_may_concede(self))
        replica_start(replica_of(self));
    else if (key >= '1' && key < '1' + COUNT(cheers) && play_result_age(&self->play) >= 0)
        replica_say(replica_of(self),
                    (room->phase == ROOM_GATHERING ? greetings : cheers)[key - '1']);
    else if (key == K_ESCAPE)
        self->looking = !self->looking;
    else if (step && room->seats && (self->own == NO_SEAT || room->kind == ROOM_RACE))
        self->shown = (self->shown + room->seats + step) % room->seats;
}

/* A slip of the finger should not walk out on a game that others are in. */
static bool leaving_matters(const RoomPlay *self)
{
    const Room *room = self->room;
    if (!room_play_is_seated(self) || room_is_drop_in(room) || room_play_has_stopped(self) ||
        !play_fits(&self->play))
        return false;
    for (int seat = 0; seat < room->seats; seat++) {
        const Member *member = room_member_at(room, seat);
        if (seat != self->own && member && member_is_connected(member))
            return true;
    }
    return false;
}

static void on_quit(RoomPlay *self)
{
    self->warned = !self->warned && leaving_matters(self);
    self->play.leaving = !self->warned;
    if (self->warned)
        return;
    replica_leave(replica_of(self));
    connection_flush(self->connection);
}

static void room_input(Play *play, const Input *input, int key, Micros now)
{
    RoomPlay *self = (RoomPlay *)play;
    bool typing = room_play_is_seated(self) && play->chrome.typing;
    if (key == K_QUIT) {
        on_quit(self);
        return;
    }
    self->warned = false;
    /* A relay that froze in a quiet game owed this login nothing, and may have been replaced. */
    if (now > self->heard_at + PATIENCE) {
        self->heard_at = now;
        room_seek_successor(self);
    }
    if (replica_self(replica_of(self))->presence == MEMBER_AWAY &&
        self->interval != INTERVAL_READING)
        replica_report(replica_of(self), MEMBER_HERE, false);
    if (key == K_HELP)
        return;
    if (room_play_has_stopped(self) && !self->chatting) {
        if (key == K_ENTER && self->room->kind != ROOM_SOLO)
            room_resume(self, true);
    } else if (self->choosing) {
        if (interval_choose(self, input))
            room_arrive(self);
    } else if (self->chatting) {
        on_chat_input(self, input, key, now);
    } else if (!typing && (key == CHAT_KEY || (input->pasted && input->typed == CHAT_KEY))) {
        self->chatting = true; /* a line typed during a stall arrives like a paste */
    } else if (key == GAME_KEY && !typing && room_is_at_rest(self->room)) {
        interval_offer(self);
    } else if (key == SNOWBALL_KEY && !typing && self->room->kind == ROOM_RACE) {
        replica_swing(replica_of(self));
    } else if (key == K_PAUSE) {
        room_show_remark(self, &(Remark){.text = "Nobody can pause a room"});
    } else if (room_play_is_seated(self)) {
        on_game_input(self, *input, now);
    } else if (key) {
        on_onlooker_key(self, input, now);
    }
}

bool play_room(Arcade *arcade, Connection *connection, const char *followed, Error *error)
{
    static const PlaySource source = {room_match, room_draw,    room_settle,
                                      room_plan,  room_advance, room_input};
    RoomPlay self = {.play = {.arcade = arcade, .source = &source, .in_room = true},
                     .connection = connection,
                     .room = &connection->replica.room,
                     .followed = followed,
                     .round = -1,
                     .fitted = true,
                     .impatient_at = NEVER,
                     .remark_until = NEVER};
    room_arrive(&self);
    play_loop(&self.play);
    match_free(&self.preview.match);
    match_free(&self.offered.match);
    *error = connection->replica.why;
    return connection->replica.state != REPLICA_DISMISSED;
}
