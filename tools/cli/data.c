#include "cli/data.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include <SDL_filesystem.h>
#include <tiltcast/files.h>

#include "import/doom/doom.h"

/* The first of some paths beside a file that exists, or null. */
static char *first_beside(const char *file, const char *const *names) {
    for (; *names; names++) {
        char *path = tc_path_beside(file, *names);
        if (path && access(path, F_OK) == 0) {
            return path;
        }
        free(path);
    }
    return NULL;
}

char *data_path(const char *relative) {
    static const char *const places[] = {"tiltcast-data", DATA_FROM_PROGRAM, NULL};
    char *program_folder = SDL_GetBasePath();
    char *place = program_folder ? first_beside(program_folder, places) : NULL;
    char *folder = place ? realpath(place, NULL) : NULL;
    char *path = tc_path_join(folder ? folder : DATA_FOLDER, relative);
    free(folder);
    free(place);
    SDL_free(program_folder);
    return path;
}

char *data_game_of_map(const char *map_path) {
    static const char *const places[] = {"game.json", "../game.json", NULL};
    char *path = first_beside(map_path, places);
    return path ? path : data_path("maps/game.json");
}

char *data_game_named_by(const char *path) {
    if (import_is_folder(path)) {
        return doom_is_project(path) ? NULL : tc_path_join(path, "game.json");
    }
    return strcasecmp(tc_path_file_name(path), "game.json") == 0 ? strdup(path) : NULL;
}
