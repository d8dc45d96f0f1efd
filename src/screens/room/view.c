/* What surrounds a game in a room. The game keeps the whole field, so the standings and the latest
 * remark share the two bars with everything else, and take as much of them as they find free. */
#include <stdio.h>
#include <string.h>

#include "room_play.h"
#include "ttyarcade/maths.h"

#define CHAT_ROWS 5
#define CHAT_WIDTH 52
#define LAMP_PITCH 11
#define PLAYBILL_WIDTH_MOST 40
#define LAST_SECONDS 15
#define REMARK_PAPER RGB(0, 1, 2)

/* A challenge is shorter than a race and may have a clock of its own, so this one shows only if it
 * comes to matter. Returns the column where it begins. */
static int draw_clock(const Room *room, Canvas *stage)
{
    int left = seconds_in(max_int(RACE_TICKS - room->clock, 0));
    if (left > 60 && mode_races_a_challenge(room->game, room_mode(room)))
        return stage->width;
    canvas_print(stage, stage->width - 6, 0, left > LAST_SECONDS ? BOLD : YELLOW | REVERSE,
                 " %d:%02d ", left / 60, left % 60);
    return stage->width - 6;
}

static void draw_status(RoomPlay *self, Canvas *stage)
{
    const Room *room = self->room;
    const Match *match = self->play.source->match(&self->play);
    int x;
    if (room->phase == ROOM_GATHERING) {
        x = draw_plate(stage, room->game->colour, room->game->title);
        x = canvas_print(stage, x, 0, PLAIN, " %s%s  Room ", room_mode(room)->name,
                         room->kind == ROOM_RACE ? " race" : "");
        x = canvas_name(stage, x, 0, NAME_LENGTH, BOLD, room->name);
    } else {
        x = play_draw_status(&self->play, match, stage, room->name);
    }

    bool racing = room->kind == ROOM_RACE && room->phase == ROOM_PLAYING;
    int right = racing ? draw_clock(room, stage) : stage->width;
    char note[32];
    play_link_warning(note, sizeof note);
    if (!*note && room_watchers(room) && room->phase != ROOM_OVER)
        snprintf(note, sizeof note, "  %d watching", room_watchers(room));
    if (x + (int)strlen(note) < right)
        canvas_text(stage, right - 1 - (int)strlen(note), 0, MAGENTA, note);
}

static const char *own_keys(const RoomPlay *self)
{
    const Room *room = self->room;
    bool plays = replica_self(replica_of(self))->plays;
    if (self->warned)
        return "{quit} again to leave your seat to a bot";
    if (self->play.help)
        return "{escape} close";
    if (room_play_has_stopped(self))
        return "";
    if (self->choosing)
        return "{up}/{down} choose  {enter} change  {escape} close";
    if (room->phase == ROOM_PLAYING && room->countdown && self->own != NO_SEAT)
        return "Get ready";
    if (room_play_is_away(self))
        return "A bot has your seat: any key takes it back";
    if (room_play_is_seated(self))
        return self->play.chrome.keys;
    if (room->kind == ROOM_SOLO)
        return "";
    if (!plays && room->phase != ROOM_OVER)
        return room->phase == ROOM_PLAYING ? "{tab} next player  {enter} play" : "{enter} play";
    if (room->phase == ROOM_GATHERING)
        return "{act} start  {g} other game  {1}-{4} greet";
    if (room->phase == ROOM_OVER)
        return self->looking ? "Game over  {escape} see the result"
                             : "{escape} see the board  {1}-{4} cheer";
    if (room_play_may_retry(self))
        return "{act} new run  {1}-{4} cheer";
    if (room_play_may_concede(self))
        return "{e} end the race  {1}-{4} cheer";
    return self->own == NO_SEAT       ? "You are in line for a seat  {tab} next player"
           : self->shown == self->own ? "Your run is over"
                                      : "{tab} next player  {1}-{4} cheer";
}

/* Whose side a watcher sees. */
static int draw_whose(const RoomPlay *self, Canvas *bar)
{
    const Room *room = self->room;
    if (room->phase != ROOM_PLAYING || self->shown == self->own)
        return 1;
    const Member *member = room_member_at(room, self->shown);
    int x = canvas_text(bar, 0, 0, CYAN | REVERSE, " Watching ");
    x = canvas_name(bar, x, 0, NAME_LENGTH, CYAN | REVERSE, member ? member->name : "a bot");
    return canvas_text(bar, x, 0, CYAN | REVERSE, " ") + 1;
}

static void draw_draft(const RoomPlay *self, Canvas *bar)
{
    const char *keys = "{enter} send  {escape} close";
    int x = canvas_text(bar, 1, 0, YELLOW | BOLD, "Say: ");
    prompt_draw(bar, x, 0, bar->width - x - canvas_hint_width(bar, keys) - 3, PLAIN, self->draft);
    draw_right(bar, 0, PLAIN, keys);
}

/* It ends at that column, and covers as little of the hints before it as it can. */
static void draw_remark(const RoomPlay *self, Canvas *bar, int hints_end, int end)
{
    int width =
        canvas_name_width(bar, self->remark.name) + canvas_name_width(bar, self->remark.text) + 4;
    int x = end - width >= hints_end ? end - width : 0;
    canvas_fill(bar, x, 0, end - x, 1, PAPER(REMARK_PAPER), ' ');
    Canvas row = canvas_view(bar, x + 1, 0, end - x - 2, 1);
    room_draw_remark(self->room, &self->remark, &row);
}

/* From the last, until the rest fit in that width. */
static void drop_hints(const Canvas *bar, char *keys, int width)
{
    for (size_t at = strlen(keys); at-- > 0 && canvas_hint_width(bar, keys) > width;)
        if (!at || !strncmp(keys + at, "  ", 2))
            keys[at] = '\0';
}

static void draw_hints(const RoomPlay *self, Canvas *stage)
{
    const Room *room = self->room;
    draw_keys(stage, "");
    Canvas bar = canvas_view(stage, 0, stage->height - 1, stage->width, 1);
    if (self->chatting) {
        draw_draft(self, &bar);
        return;
    }
    bool urgent = self->warned || room_play_is_away(self);
    bool racing = room->kind == ROOM_RACE && room->phase == ROOM_PLAYING;
    int x = draw_whose(self, &bar), end = room_draw_throw(self, &bar);
    char keys[160];
    text_copy(keys, sizeof keys, own_keys(self));
    if (racing && !urgent)
        drop_hints(&bar, keys, end - x - room_standings_least(self, &bar) - 2);
    x = canvas_hint(&bar, x, 0, urgent ? YELLOW | BOLD : PLAIN, keys) + 2;
    Canvas rest = canvas_view(&bar, x, 0, end - x, 1);
    if (racing)
        end = x + room_draw_standings(self, &rest) - 1;
    const char *common = "{/} chat  {help} help  {quit} leave";
    if (x + canvas_hint_width(&bar, common) >= end)
        common = "{/} chat  {help} help";
    int common_at = end - 1 - canvas_hint_width(&bar, common);
    if (self->remark_until != NEVER && !urgent)
        draw_remark(self, &bar, x, end);
    else if (common_at >= x && !(self->play.chrome.typing && room_play_is_seated(self)))
        canvas_hint(&bar, common_at, 0, PLAIN, common);
}

/* At the foot, which leaves a game's instructions to be read, and covers its call for a key. */
static void draw_starting_lights(const Room *room, Canvas *stage)
{
    static const Style lamps[] = {GREEN, YELLOW, RED};
    Canvas inside =
        panel(stage, stage->height - 4, stage->width, 3, room->game->colour, "The race starts in");
    int x = (inside.width - COUNT(lamps) * LAMP_PITCH) / 2;
    for (int count = COUNT(lamps); count > 0; count--, x += LAMP_PITCH) {
        bool lit = count >= room->countdown;
        canvas_print(&inside, x + 1, 0, lit ? lamps[count - 1] | REVERSE : DIM,
                     lit ? "((( %d )))" : "(       )", count);
    }
}

/* In place of the game: the list, and a picture of the chosen one. */
static void draw_playbill(RoomPlay *self, Canvas *field)
{
    int split = clamp_int(field->width / 4, STAGE_WIDTH - PREVIEW_WIDTH, PLAYBILL_WIDTH_MOST);
    Canvas window = canvas_view(field, split, 0, field->width, field->height);
    match_draw(&self->offered.match, &window);
    Canvas inside = panel_at(field, 0, 0, split, field->height, YELLOW, "Next game");
    int y = canvas_wrap(&inside, 0, 0, DIM, "Everyone comes along, and keeps their wins.") + 1;
    Canvas list = canvas_view(field, 1, y + 1, split - 2,
                              min_int(self->playbill.count, inside.height - y - 4));
    list_draw(&list, self->offer, self->playbill.count, YELLOW, playbill_draw_item,
              &self->playbill);
    canvas_wrap(&inside, 0, y + list.height + 1, BOLD, playbill_about(self->offered.match.mode));
}

static void draw_panels(const RoomPlay *self, Canvas *stage)
{
    const Room *room = self->room;
    const Play *play = &self->play;
    bool counting = room->phase == ROOM_PLAYING && room->countdown;
    if (room_play_has_stopped(self) && room->kind == ROOM_SOLO)
        play_draw_message(play, stage, "Stopped", "This game is no longer shown.", "",
                          "{quit} leave");
    else if (room_play_has_stopped(self))
        play_draw_message(play, stage, "Stopped", "The room's relay has stopped.",
                          "The game is safe here.", "{enter} take it up again    {quit} leave");
    else if (self->choosing)
        return;
    else if (counting && room->kind == ROOM_RACE)
        draw_starting_lights(room, stage);
    else if (counting)
        play_draw_count(play, stage, room->countdown);
    else if (!self->looking &&
             (room->phase == ROOM_OVER ||
              (room->phase == ROOM_PLAYING && room_status(room, self->shown).outcome)))
        room_draw_result(self, stage);
    if (self->chatting && room->phase != ROOM_GATHERING && room->said) {
        int rows = room->said < CHAT_ROWS ? (int)room->said : CHAT_ROWS;
        Canvas inside =
            panel_at(stage, 0, stage->height - rows - 3, CHAT_WIDTH, rows + 2, YELLOW, "Chat");
        room_draw_chat(room, &inside);
    }
}

void room_draw_stage(RoomPlay *self, Canvas *stage)
{
    Canvas field = canvas_view(stage, 0, 1, stage->width, stage->height - 2);
    Canvas own = *stage;
    if (self->choosing) {
        draw_playbill(self, &field);
    } else if (self->room->phase == ROOM_GATHERING) {
        room_draw_gathering(self, &field);
    } else {
        own = canvas_view(stage, 0, 0, room_draw_rivals(self, stage), stage->height);
        play_draw_game(&self->play, &own);
        field = canvas_view(&field, 0, 0, own.width, field.height);
        room_draw_snow(self, &field);
    }
    draw_status(self, stage);
    draw_hints(self, stage);
    if (!self->play.help)
        draw_panels(self, self->room->phase == ROOM_OVER ? stage : &own);
}
