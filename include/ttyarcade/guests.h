/* A public arcade's folder and its guests, who all share one account. A name has one owner, who is
 * known by an SSH key or by a secret word. */
#ifndef TTYARCADE_GUESTS_H
#define TTYARCADE_GUESTS_H

#include "ttyarcade/store.h"

#define SSH_KEY_SIZE 3072 /* "type base64"; the largest RSA key fits */
#define WORD_SIZE NAME_SIZE

typedef struct {
    char folder[PATH_SIZE];
    int idle_seconds, guests_max, visitors_max;
    bool has_old_guests; /* of version 1.0, who have not been back */
} Host;

/* Reads the host's limits, makes the folders and checks that they can be written. */
bool host_open(Host *host, const char *folder, Error *error);
/* Counts this process as a visitor until it ends. False if the arcade is full. */
bool host_enter(const Host *host, Error *error);

/* Someone at the door. */
typedef struct {
    char key[SSH_KEY_SIZE]; /* that sshd saw them prove, or "" */
    char name[NAME_SIZE];
    char word[WORD_SIZE];
    char old_folder[96]; /* of their saves from version 1.0, or "" */
} Visitor;

/* With the key that $SSH_USER_AUTH tells of, if any. */
Visitor visitor_arriving(void);
/* Looks for saves that version 1.0 kept under this name and word. */
bool visitor_find_old_saves(const Host *host, Visitor *visitor);

typedef enum { NAME_FREE, NAME_HAS_WORD, NAME_HAS_ONLY_KEYS } NameState;

NameState guest_name_state(const Host *host, const char *name);
/* Each is true, with the name as its owner spells it, if the visitor is a known guest. */
bool guest_by_key(const Host *host, Visitor *visitor);
bool guest_by_word(const Host *host, Visitor *visitor);

bool host_has_room_for_guest(const Host *host);
/* Gives a free name to the visitor, who has a key or a word, with any old saves. */
bool guest_create(const Host *host, const Visitor *visitor, Error *error);
/* Notes a known guest's visit, and the key that they came with. */
bool guest_return(const Host *host, const Visitor *visitor, Error *error);
/* Counts this process as one of the guest's terminals until it ends. False past their limit. */
bool guest_enter(const Places *places, Error *error);
bool guest_set_word(const Places *places, const char *word, Error *error);

/* The guests share a board and a folder of rooms. */
Places places_of_guest(const Host *host, const char *name);

#endif
