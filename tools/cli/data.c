#include "cli/data.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <SDL_filesystem.h>
#include <tiltcast/files.h>
#include <tiltcast/json.h>

#include "cli/output.h"
#include "import/doom/doom.h"
#include "pack/pack.h"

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

/* Null unless this program was packed with a game. */
static char *label_path(void) {
    char *program_folder = SDL_GetBasePath();
    char *path =
        program_folder ? first_beside(program_folder, (const char *[]){PACK_LABEL, NULL}) : NULL;
    SDL_free(program_folder);
    return path;
}

static char *label_text(const char *key) {
    char *path = label_path();
    tc_json_value *label = path ? tc_json_load(path, NULL) : NULL;
    tc_json root = tc_json_root(label, path, NULL);
    char *text = path ? strdup(tc_json_get_text(&root, key, "")) : NULL;
    tc_json_free(label);
    free(path);
    return text;
}

static char *packed_path(const char *relative) {
    char *label = label_path();
    char *path = label && relative ? tc_path_beside(label, relative) : NULL;
    free(label);
    return path;
}

char *data_path(const char *relative) {
    static const char *const places[] = {DATA_BESIDE_PROGRAM, DATA_FROM_PROGRAM, NULL};
    char *program_folder = SDL_GetBasePath();
    char *place = packed_path(PACK_GAME_FOLDER);
    place = place || !program_folder ? place : first_beside(program_folder, places);
    char *folder = tc_path_real(place);
    char *path = tc_path_join(folder ? folder : DATA_FOLDER, relative);
    free(folder);
    free(place);
    SDL_free(program_folder);
    return path;
}

char *data_main_game(void) {
    char *name = label_text("game");
    char *path = name ? packed_path(name) : data_path(SHIPPED_GAME);
    free(name);
    return path;
}

char *data_lent_game(void) {
    char *label = label_path();
    char *path = data_path(LENT_GAME);
    if (label && !tc_file_exists(path)) {
        free(path);
        path = data_main_game();
    }
    free(label);
    return path;
}

char *data_packed_id(void) {
    char *id = label_text("id");
    if (id && (!*id || strcmp(id, PACK_SHIPPED_ID) == 0)) {
        free(id);
        return NULL;
    }
    return id;
}

bool data_require(void) {
    char *game = data_main_game();
    char *label = label_path();
    bool is_there = tc_file_exists(game) && !import_is_folder(game);
    if (!is_there && label) {
        print_failure("%s: the game that this names is not beside it. Unpack the whole folder "
                      "again, and start the program there",
                      label);
    } else if (!is_there) {
        char *program_folder = SDL_GetBasePath();
        const char *here = program_folder ? program_folder : "";
        print_failure(
            "cannot find Tiltcast's data. It uses the first of these folders that exists, "
            "and needs maps/game.json in it: %s%s, %s%s, %s. Run the program where it was "
            "built or installed, or copy its data to the first of them",
            here, DATA_BESIDE_PROGRAM, here, DATA_FROM_PROGRAM, DATA_FOLDER);
        SDL_free(program_folder);
    }
    free(label);
    free(game);
    return is_there;
}

char *data_game_of_map(const char *map_path) {
    static const char *const places[] = {"game.json", "../game.json", NULL};
    char *path = first_beside(map_path, places);
    return path ? path : data_lent_game();
}

char *data_game_named_by(const char *path) {
    if (import_is_folder(path)) {
        return doom_is_project(path) ? NULL : tc_path_join(path, "game.json");
    }
    return strcasecmp(tc_path_file_name(path), "game.json") == 0 ? strdup(path) : NULL;
}
