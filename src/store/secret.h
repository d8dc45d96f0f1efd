/* Secret words, through crypt(3). */
#ifndef STORE_SECRET_H
#define STORE_SECRET_H

#include "ttyarcade/base.h"

/* A salt with its method, and perhaps a hash after it. Empty if crypt(3) failed. */
typedef struct {
    char text[128];
} Secret;

Secret secret_new_salt(void);
/* `salt` may be a whole hash. Blanks around the word, and its letter case, do not matter. */
Secret secret_hash(const char *word, const Secret *salt);

#endif
