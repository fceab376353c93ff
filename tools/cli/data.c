#include "cli/data.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <SDL_filesystem.h>
#include <tiltcast/files.h>

#include "cli/output.h"
#include "import/doom/doom.h"

#define DATA_BESIDE_PROGRAM "tiltcast-data"

/* The first of some paths beside a file that exists, or null. */
static char *first_beside(const char *file, const char *const *names) {
    for (; *names; names++) {
        char *path = tc_path_beside(file, *names);
        if (tc_file_exists(path)) {
            return path;
        }
        free(path);
    }
    return NULL;
}

char *data_path(const char *relative) {
    static const char *const places[] = {DATA_BESIDE_PROGRAM, DATA_FROM_PROGRAM, NULL};
    char *program_folder = SDL_GetBasePath();
    char *place = program_folder ? first_beside(program_folder, places) : NULL;
    char *folder = tc_path_real(place);
    char *path = tc_path_join(folder ? folder : DATA_FOLDER, relative);
    free(folder);
    free(place);
    SDL_free(program_folder);
    return path;
}

bool data_require(void) {
    char *game = data_path(SHIPPED_GAME);
    bool is_there = tc_file_exists(game);
    free(game);
    if (!is_there) {
        char *program_folder = SDL_GetBasePath();
        const char *here = program_folder ? program_folder : "";
        print_failure(
            "cannot find Tiltcast's data. It uses the first of these folders that exists, "
            "and needs maps/game.json in it: %s%s, %s%s, %s. Run the program where it was "
            "built or installed, or copy its data to the first of them",
            here, DATA_BESIDE_PROGRAM, here, DATA_FROM_PROGRAM, DATA_FOLDER);
        SDL_free(program_folder);
    }
    return is_there;
}

char *data_game_of_map(const char *map_path) {
    static const char *const places[] = {"game.json", "../game.json", NULL};
    char *path = first_beside(map_path, places);
    return path ? path : data_path(LENT_GAME);
}

char *data_game_named_by(const char *path) {
    if (import_is_folder(path)) {
        return doom_is_project(path) ? NULL : tc_path_join(path, "game.json");
    }
    return strcasecmp(tc_path_file_name(path), "game.json") == 0 ? strdup(path) : NULL;
}
