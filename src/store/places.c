#include <stdio.h>
#include <stdlib.h>

#include "files.h"

static bool place(char *out, const char *folder, const char *rest, Error *error)
{
    return snprintf(out, PATH_SIZE, "%s%s", folder, rest) < PATH_SIZE ||
           fail(error, "a folder's path is past the limit of %d bytes: %.60s...", PATH_SIZE,
                folder);
}

/* XDG says to ignore a path that is not absolute. */
static bool xdg_place(char *out, const char *variable, const char *in_home, const char *rest,
                      Error *error)
{
    const char *folder = getenv(variable), *home = getenv("HOME");
    if (folder && *folder == '/')
        return place(out, folder, rest, error);
    return !home || !*home || place(out, path_join(home, in_home).text, rest, error);
}

bool places_of_player(Places *places, const char *board, Error *error)
{
    *places = (Places){.shared = board && *board};
    if (!xdg_place(places->data, "XDG_DATA_HOME", ".local/share", "/ttyarcade", error) ||
        !xdg_place(places->config, "XDG_CONFIG_HOME", ".config", "/ttyarcade/config", error))
        return false;
    if (places->shared)
        return place(places->board, board, "", error) && place(places->rooms, board, "", error);
    return !*places->data || (place(places->board, places->data, "/scores", error) &&
                              place(places->rooms, places->data, "", error));
}
