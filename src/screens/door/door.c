/* A public arcade's front door. A guest whose SSH key is known walks straight in. Anyone else gives
 * a name and then a word: its owner's, or a new one if the name is free. */
#include <syslog.h>

#include "storefront.h"
#include "ttyarcade/arcade.h"

#define TRIES_MAX 5
#define FIELD_X 14
#define ACCENT RGB(5, 4, 0)

typedef enum { DOOR_NAME, DOOR_WORD, DOOR_WATCH, DOOR_IN, DOOR_OUT } DoorStep;

typedef struct {
    Arcade *arcade;
    const Host *host;
    Visitor visitor;
    DoorStep step;
    NameState name_state;
    bool word_shown;
    int tries;
    Error remark; /* on the last answer, in place of the usual advice */
} Door;

static void draw_greeting(Canvas *inside, const char *before, const char *name, const char *after)
{
    int x = canvas_text(inside, 0, 0, PLAIN, before);
    x = canvas_name(inside, x, 0, 2 * NAME_LENGTH, ACCENT | BOLD, name);
    canvas_text(inside, x, 0, PLAIN, after);
}

static void draw_field(Canvas *inside, const char *label, const char *text, bool hidden)
{
    canvas_text(inside, 0, 2, BOLD, label);
    Canvas field = canvas_view(inside, FIELD_X, 2, 2 * NAME_LENGTH + 3, 1);
    canvas_fill(&field, 0, 0, field.width, 1, PAPER(GREY(6)), ' ');
    (hidden ? prompt_draw_hidden : prompt_draw)(&field, 1, 0, field.width - 1, ACCENT | BOLD, text);
}

/* Each draws its question, and returns the advice that goes under it. */
static const char *draw_name(const Door *door, Canvas *inside)
{
    canvas_text(inside, 0, 0, PLAIN,
                "Come in and play, alone or with friends. Your games are kept.");
    draw_field(inside, "Your name", door->visitor.name, false);
    return *door->visitor.key ? "You are asked only once: after that, your SSH key lets you in."
                              : "It goes on the score board. Been here before? Give the same name.";
}

static const char *draw_word(const Door *door, Canvas *inside)
{
    const Visitor *visitor = &door->visitor;
    draw_field(inside, "Secret word", visitor->word, !door->word_shown);
    if (door->name_state == NAME_HAS_ONLY_KEYS) {
        draw_greeting(inside, "The name ", visitor->name, " belongs to an SSH key.");
        return "If you have older games here under that name, give their word. If "
               "not, {escape} chooses another name.";
    }
    if (door->name_state == NAME_HAS_WORD) {
        draw_greeting(inside, "Welcome back, ", visitor->name, ".");
        return *visitor->key
                   ? "Your word adds this SSH key to your name, and you will not be asked "
                     "again. Not you? {escape} chooses another name."
                   : "Not you? {escape} chooses another name.";
    }
    bool may_be_old = door->host->has_old_guests && !*visitor->old_folder;
    draw_greeting(inside, "The name ", visitor->name,
                  may_be_old ? " is free. Been here? Give your old word."
                             : " is new here, and can be yours.");
    return *visitor->key ? "A word lets you in from another computer, and adds its key. Or just "
                           "press {enter}: you can set one later, in Settings."
                         : "Choose a word that you will remember, to keep the name and your games "
                           "yours. Do not use a real password.";
}

static const char *draw_watch(const Door *door, Canvas *inside)
{
    bool old = *door->visitor.old_folder;
    draw_greeting(inside, old ? "Welcome back, " : "Welcome, ", door->visitor.name,
                  old ? ". Your saved games are here." : ". You are new here, so one question.");
    canvas_text(inside, 0, 2, BOLD, "May others watch you play?");
    tabs_draw(inside, 29, 2, ACCENT, (const char *const[]){"no", "yes", NULL},
              door->arcade->settings.watchable);
    return "With yes, others on this host may see that you are here, and watch your solo games. "
           "You can change it in Settings.";
}

static void draw(const Door *door)
{
    static const struct {
        const char *(*draw)(const Door *door, Canvas *inside);
        const char *keys;
    } steps[] = {
        [DOOR_NAME] = {draw_name, "Type your name  {enter} go on  Ctrl-C leave"},
        [DOOR_WORD] = {draw_word,
                       "{enter} go on  {tab} show the word  {escape} back  Ctrl-C leave"},
        [DOOR_WATCH] = {draw_watch, "{left}/{right} choose  {enter} come in  {escape} back"}};
    Canvas *stage = arcade_stage(door->arcade, STAGE_WIDTH, STAGE_HEIGHT);
    Canvas inside = storefront_draw(stage);
    const char *advice = steps[door->step].draw(door, &inside);
    if (*door->remark.text)
        canvas_wrap(&inside, 0, 4, RGB(5, 2, 2) | BOLD, door->remark.text);
    else
        canvas_wrap(&inside, 0, 4, DIM, advice);
    draw_keys(stage, steps[door->step].keys);
}

static void come_in(Door *door)
{
    Arcade *arcade = door->arcade;
    Error error;
    arcade->places = places_of_guest(door->host, door->visitor.name);
    if (!settings_load(&arcade->settings, arcade->places.config, &error))
        arcade_notify(arcade, &error);
    settings_set(&arcade->settings, "name", door->visitor.name, &error);
    door->step = DOOR_IN;
}

static void come_back(Door *door)
{
    Error error;
    if (!guest_return(door->host, &door->visitor, &error))
        arcade_notify(door->arcade, &error);
    come_in(door);
}

static void go_to(Door *door, DoorStep step, const char *remark)
{
    door->step = step;
    *door->visitor.word = '\0';
    if (step == DOOR_NAME)
        *door->visitor.name = '\0';
    fail(&door->remark, "%s", remark);
}

static void take_name(Door *door)
{
    char *name = door->visitor.name;
    text_copy(name, NAME_SIZE, text_trim(name));
    Error cause;
    if (!name_check(name, &cause)) {
        fail(&door->remark, "That will not do: %s.", cause.text);
        return;
    }
    door->name_state = guest_name_state(door->host, name);
    if (door->name_state != NAME_FREE && *door->visitor.old_folder)
        go_to(door, DOOR_NAME, "That name is taken too. Try another.");
    else if (door->name_state == NAME_HAS_ONLY_KEYS && !door->host->has_old_guests)
        go_to(door, DOOR_NAME,
              "That name belongs to another SSH key. If that is you, set a word in Settings from "
              "there, and then give it here.");
    else
        go_to(door, DOOR_WORD, "");
}

static void take_owners_word(Door *door)
{
    if (visitor_find_old_saves(door->host, &door->visitor)) {
        go_to(door, DOOR_NAME,
              "Your saved games are here, but that name now has another owner. Choose a new one, "
              "and they come with you.");
    } else if (guest_by_word(door->host, &door->visitor)) {
        come_back(door);
    } else {
        door->tries++;
        go_to(door, DOOR_WORD,
              "That is not the word for this name. Try again, or press {escape} to choose another "
              "name.");
    }
}

static void take_new_word(Door *door)
{
    Visitor *visitor = &door->visitor;
    bool old = *visitor->old_folder || visitor_find_old_saves(door->host, visitor);
    text_copy(visitor->word, WORD_SIZE, text_trim(visitor->word));
    /* It may have been a guess at an old guest's word. */
    door->tries += !old && *visitor->word && door->host->has_old_guests;
    if (!old && !host_has_room_for_guest(door->host)) {
        syslog(LOG_WARNING, "a new guest was refused: there are %d", door->host->guests_max);
        go_to(door, DOOR_NAME, "Sorry: this arcade has all the guests that it can keep.");
    } else if (!*visitor->word && !*visitor->key) {
        go_to(door, DOOR_WORD,
              old ? "Your saved games are here. Now choose a word, to keep them yours."
                  : "With no word, anyone could take your name and your games. Choose one.");
    } else {
        door->step = DOOR_WATCH;
    }
}

static void take_watch(Door *door)
{
    Arcade *arcade = door->arcade;
    bool watchable = arcade->settings.watchable;
    Error error;
    if (!guest_create(door->host, &door->visitor, &error)) {
        bool taken = guest_name_state(door->host, door->visitor.name) != NAME_FREE;
        if (!taken)
            arcade_notify(arcade, &error);
        go_to(door, DOOR_NAME, taken ? "Someone has just taken that name. Try another." : "");
        return;
    }
    come_in(door);
    arcade->settings.watchable = watchable;
    if (!settings_store(arcade->places.config, "watch", watchable ? "yes" : "no", &error))
        arcade_notify(arcade, &error);
}

static void answer_watch(Door *door, const Input *input)
{
    int key = input->pasted ? 0 : input->key;
    bool *watchable = &door->arcade->settings.watchable;
    if (key == 'y' || key == 'n')
        *watchable = key == 'y';
    else if (key_is_direction(key) || key == K_TAB)
        *watchable = !*watchable;
    if (key == 'y' || key == 'n' || key == ' ' || key == K_ENTER)
        take_watch(door);
}

static void answer(Door *door, const Input *input)
{
    if (input->key || input->typed)
        *door->remark.text = '\0';
    if (input->key == K_QUIT) {
        door->step = DOOR_OUT;
    } else if (input->key == K_ESCAPE) {
        go_to(door, DOOR_NAME, "");
    } else if (door->step == DOOR_WATCH) {
        answer_watch(door, input);
    } else if (input->key == K_ENTER && door->step == DOOR_NAME) {
        take_name(door);
    } else if (input->key == K_ENTER) {
        (door->name_state == NAME_FREE ? take_new_word : take_owners_word)(door);
    } else if (door->step == DOOR_NAME) {
        prompt_edit(door->visitor.name, NAME_SIZE, input);
    } else if (!prompt_edit(door->visitor.word, WORD_SIZE, input)) {
        door->word_shown ^= input->key == K_TAB;
    }
}

bool door_screen(Arcade *arcade, const Host *host)
{
    Door door = {.arcade = arcade, .host = host, .visitor = visitor_arriving()};
    if (guest_by_key(host, &door.visitor))
        come_back(&door);
    while (door.step < DOOR_IN) {
        draw(&door);
        Input input = arcade_ask(arcade, true);
        answer(&door, &input);
        if (door.tries == TRIES_MAX)
            return fail(&arcade->parting, "that was %d wrong words; goodbye for now", TRIES_MAX);
    }
    return door.step == DOOR_IN;
}
