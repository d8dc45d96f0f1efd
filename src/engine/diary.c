#include "ttyarcade/diary.h"

#include <limits.h>
#include <string.h>

#include "ttyarcade/maths.h"
#include "ttyarcade/request.h"
#include "ttyarcade/slot.h"

#define FILE_NAME "today.progress"
#define BAR_WIDTH 10
#define MEDALS_MAX (DIARY_GAMES * DAY_MAX)

Medal attempt_medal(const Attempt *attempt)
{
    return attempt && attempt->done ? medal_for(attempt->score, attempt->par) : MEDAL_NONE;
}

static void count_medal(Diary *diary, const Attempt *attempt)
{
    int *won = &diary->medals[attempt_medal(attempt)];
    *won += attempt->done && *won < MEDALS_MAX;
}

static void diary_fields(void *context, Fields *fields)
{
    Diary *diary = context;
    if (!field_format(fields))
        return;
    field_int(fields, "day", &diary->day, 0, DAY_MAX);
    field_int(fields, "last_done", &diary->last_done, 0, DAY_MAX);
    field_int(fields, "streak", &diary->streak, 0, DAY_MAX);
    field_int(fields, "best_streak", &diary->best_streak, 0, DAY_MAX);
    field_int(fields, "attempts", &diary->count, 0, DIARY_GAMES);
    for (int i = 0; i < diary->count; i++) {
        Attempt *attempt = &diary->attempts[i];
        fields_enter(fields, "attempt", i);
        field_text(fields, "game", attempt->game, sizeof attempt->game);
        field_bool(fields, "done", &attempt->done);
        field_int(fields, "score", &attempt->score, INT_MIN, INT_MAX);
        field_int(fields, "par", &attempt->par, 0, INT_MAX);
        field_text(fields, "result", attempt->result, sizeof attempt->result);
        field_text(fields, "player", attempt->player, sizeof attempt->player);
        fields_leave(fields);
        if (!fields_since(fields, 3))
            count_medal(diary, attempt);
    }
    if (fields_since(fields, 3))
        field_ints(fields, "medals", diary->medals, COUNT(diary->medals), 0, MEDALS_MAX);
}

static bool diary_read(void *diary, const char *text, size_t size, Error *error)
{
    Diary read = {0};
    if (!fields_read(diary_fields, &read, text, size, error))
        return false;
    *(Diary *)diary = read;
    return true;
}

static void turn_to(Diary *diary, Day day)
{
    if (diary->day != day)
        diary->count = 0;
    diary->day = day;
}

Diary diary_load(const Places *places, Day day)
{
    Diary diary = {0};
    Slot slot;
    slot_open(&slot, places->data, FILE_NAME, diary_read, &diary, NULL);
    turn_to(&diary, day);
    if (diary.last_done < day - 1)
        diary.streak = 0;
    return diary;
}

static int place_of(const Diary *diary, const Game *game)
{
    int place = 0;
    while (place < diary->count && strcmp(diary->attempts[place].game, game->name) != 0)
        place++;
    return place;
}

const Attempt *diary_attempt(const Diary *diary, const Game *game)
{
    int place = place_of(diary, game);
    return place < diary->count ? &diary->attempts[place] : NULL;
}

int diary_done(const Diary *diary)
{
    int done = 0;
    for (int i = 0; i < diary->count; i++)
        done += diary->attempts[i].done;
    return done;
}

int diary_next(const Diary *diary, int from)
{
    for (int i = 0; i < game_count; i++) {
        const Attempt *attempt = diary_attempt(diary, games[(from + i) % game_count]);
        if (!attempt || !attempt->done)
            return (from + i) % game_count;
    }
    return -1;
}

/* The diary comes first, so that diary_read can fill it. */
typedef struct {
    Diary diary;
    Day day;
    const Game *game;
    const Attempt *end; /* NULL at the beginning */
    bool is_new;
} DiaryEntry;

static void extend_streak(Diary *diary, Day day)
{
    if (day <= diary->last_done)
        return;
    diary->streak = day == diary->last_done + 1 ? min_int(diary->streak + 1, DAY_MAX) : 1;
    diary->best_streak = max_int(diary->best_streak, diary->streak);
    diary->last_done = day;
}

static bool enter(void *context, Buffer *out)
{
    DiaryEntry *entry = context;
    Diary *diary = &entry->diary;
    if (entry->end)
        extend_streak(diary, entry->day);
    /* A challenge finished after a later day's were begun counts only toward the streak. */
    if (entry->day >= diary->day || !entry->end) {
        turn_to(diary, entry->day);
        int place = min_int(place_of(diary, entry->game), DIARY_GAMES - 1);
        Attempt *attempt = &diary->attempts[place];
        entry->is_new = place == diary->count;
        diary->count += entry->is_new;
        if (entry->is_new || (entry->end && !attempt->done)) {
            *attempt = entry->end ? *entry->end : (Attempt){0};
            attempt->done = entry->end;
            text_copy(attempt->game, sizeof attempt->game, entry->game->name);
            count_medal(diary, attempt);
        }
    }
    Error never;
    return fields_write(diary_fields, diary, out, &never);
}

bool diary_begin(const Places *places, Day day, const Game *game, Error *warning)
{
    DiaryEntry entry = {.day = day, .game = game};
    slot_update(places->data, FILE_NAME, diary_read, enter, &entry, warning);
    return entry.is_new;
}

void diary_finish(const Places *places, Day day, const Game *game, const Attempt *end,
                  Error *warning)
{
    DiaryEntry entry = {.day = day, .game = game, .end = end};
    slot_update(places->data, FILE_NAME, diary_read, enter, &entry, warning);
}

/* The bar comes first, so that the lines stand in columns in any font. */
static void share_attempt(const Game *game, const Attempt *attempt, Buffer *out)
{
    int filled =
        nearest_int(clamp((double)attempt->score / max_int(attempt->par, 1), 0, 1) * BAR_WIDTH);
    buffer_print(out, "[");
    for (int i = 0; i < BAR_WIDTH; i++)
        buffer_print(out, i < filled ? "#" : "_");
    buffer_print(out, "] %s %d", game->title, attempt->score);
    Medal medal = attempt_medal(attempt);
    if (medal)
        buffer_print(out, ", %s", medal_names[medal]);
    buffer_print(out, *attempt->result ? " (%s)\n" : "%s\n", attempt->result);
}

void diary_share(const Diary *diary, Buffer *out)
{
    buffer_print(out, "ttyarcade Today %s: %d of %d", date_text(day_date(diary->day)).text,
                 diary_done(diary), game_count);
    if (diary->streak > 1)
        buffer_print(out, ", %d days in a row", diary->streak);
    buffer_print(out, "\n");
    for (const Game *const *game = games; *game; game++) {
        const Attempt *attempt = diary_attempt(diary, *game);
        if (attempt && attempt->done)
            share_attempt(*game, attempt, out);
    }
}
