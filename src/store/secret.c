#include "secret.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttyarcade/store.h"

/* SHA-512, which glibc, musl and FreeBSD all have, and which needs no memory to speak of. */
#define METHOD "$6$rounds=20000$"

Secret secret_new_salt(void)
{
    Secret salt;
    snprintf(salt.text, sizeof salt.text, METHOD "%014" PRIx64, store_entropy());
    return salt;
}

Secret secret_hash(const char *word, const Secret *salt)
{
    Buffer plain = {0};
    buffer_add(&plain, "", 0);
    while (*word) {
        char letter[5];
        int character = text_character(&word);
        if (character >= 0)
            buffer_add(&plain, letter, text_encode(letter, text_lower(character)));
    }
    const char *hash = crypt(text_trim(plain.data), salt->text);
    free(plain.data);
    Secret secret = {""};
    if (hash && *hash == '$')
        text_copy(secret.text, sizeof secret.text, hash);
    return secret;
}
