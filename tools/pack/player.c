/* What goes beside a game: the target's player, the licences, and the files that describe it. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include <cjson/cJSON.h>
#include <stb_ds.h>
#include <tiltcast/files.h>

#include "check/stages.h"
#include "pack/names.h"
#include "pack/parcel.h"

#define PAGE "index.html"
#define FILE_LIST "files.json"
#define LICENCES "licences"

static const struct player {
    const char *start;          /* the file that a friend opens */
    const char *const parts[4]; /* the others that belong to it; with none, the whole folder does */
    const char *command;        /* builds it */
} PLAYERS[PACK_TARGET_COUNT] = {
    [PACK_WEB] = {PAGE, {NULL}, "tools/ports/web.sh"},
    [PACK_WINDOWS] = {"tiltcast.exe", {LICENCES, NULL}, "tools/ports/windows.sh"},
    [PACK_LINUX] = {"tiltcast",
                    {LICENCES, "lib", "README.txt", NULL},
                    "cmake --build build --target linux_player"},
};

static const char OWN_LICENCE[] = {
#include "own_licence.inc"
    '\0'};
static const char NOTICE[] = {
#include "notice.inc"
    '\0'};

static bool player_has(const struct pack_request *request, const char *name) {
    char *path = tc_path_join(request->player, name);
    bool exists = tc_file_exists(path);
    free(path);
    return exists;
}

bool player_is_built(const struct parcel *parcel) {
    const struct pack_request *request = parcel->request;
    const struct player *player = &PLAYERS[request->target];
    const char *lacking = player_has(request, player->start) ? LICENCES : player->start;
    if (player_has(request, lacking)) {
        return true;
    }
    tc_report_add(parcel->report, TC_ERROR,
                  "the player for %s is not built, as %s has no %s. In Tiltcast's source folder, "
                  "and before installing it, run: %s",
                  pack_target_name(request->target), request->player, lacking, player->command);
    return false;
}

/* ---- Copying it ---- */

/* A player may be built with a game of its own beside it, to try it. */
static bool is_of_a_game(const char *name) {
    return strcmp(name, PACK_GAME_FOLDER) == 0 || strcmp(name, FILE_LIST) == 0 ||
           strcmp(name, PACK_LABEL) == 0;
}

/* A file or a folder of the player's, if it is there; all of it for "". The system limits how many
 * links a path may pass. */
// NOLINTNEXTLINE(misc-no-recursion)
static void copy_part(struct parcel *parcel, const char *part) {
    char *path = tc_path_join(parcel->request->player, part);
    tc_file_info info = tc_file_describe(path);
    char **names = folder_names(path);
    if (info.exists && !info.is_folder) {
        parcel_copy(parcel, part, path);
    }
    for (int i = 0; i < arrlen(names); i++) {
        char *inner = tc_path_join(part, names[i]);
        if (!is_of_a_game(inner)) {
            copy_part(parcel, inner);
        }
        free(inner);
    }
    texts_free(names);
    free(path);
}

static char *program_name(const struct parcel *parcel) {
    bool is_windows = parcel->request->target == PACK_WINDOWS;
    char *words = name_from_title(parcel->title, is_windows ? ' ' : '-');
    for (char *at = words; *at && !is_windows; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    bool is_taken = !is_windows && (is_of_a_game(words) || strcmp(words, LICENCES) == 0 ||
                                    strcmp(words, "lib") == 0);
    char *name =
        text_format("%s%s", *words && !is_taken ? words : "play", is_windows ? ".exe" : "");
    free(words);
    return name;
}

static void add_program(struct parcel *parcel) {
    const struct player *player = &PLAYERS[parcel->request->target];
    char *name = program_name(parcel);
    char *path = tc_path_join(parcel->request->player, player->start);
    struct parcel_file *program = parcel_copy(parcel, name, path);
    if (program) {
        program->is_program = parcel->request->target == PACK_LINUX;
    }
    for (const char *const *part = player->parts; *part; part++) {
        copy_part(parcel, *part);
    }
    free(path);
    free(name);
}

/* ---- The web ---- */

static void append(char **text, const char *more, size_t length) {
    if (length > 0) {
        memcpy(arraddnptr(*text, length), more, length);
    }
}

static void append_escaped(char **page, const char *text) {
    for (; *text; text++) {
        char *character =
            strchr("&<>\"'", *text) ? text_format("&#%d;", *text) : text_format("%c", *text);
        append(page, character, strlen(character));
        free(character);
    }
}

static void put_title(struct parcel_file *page, const char *title) {
    static const char BLANK[] = "{{title}}";
    char *text = NULL;
    const char *rest = page->bytes;
    for (const char *at = strstr(rest, BLANK); at; at = strstr(rest, BLANK)) {
        append(&text, rest, (size_t)(at - rest));
        append_escaped(&text, title);
        rest = at + strlen(BLANK);
    }
    append(&text, rest, strlen(rest) + 1);
    free(page->bytes);
    page->bytes = text_format("%s", text);
    page->size = strlen(page->bytes);
    arrfree(text);
}

static void add_json(struct parcel *parcel, const char *name, cJSON *document) {
    parcel_add_text(parcel, name, cJSON_Print(document));
    cJSON_Delete(document);
}

/* While the parcel holds only the game's files. */
static cJSON *file_list(const struct parcel *parcel) {
    size_t folder = strlen(PACK_GAME_FOLDER "/");
    cJSON *list = cJSON_CreateObject();
    cJSON_AddStringToObject(list, "title", parcel->title);
    cJSON_AddStringToObject(list, "id", parcel->id);
    cJSON_AddStringToObject(list, "game", parcel->game + folder);
    cJSON *files = cJSON_AddArrayToObject(list, "files");
    for (int i = 0; i < arrlen(parcel->files); i++) {
        const struct parcel_file *file = &parcel->files[i];
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "path", file->name + folder);
        cJSON_AddNumberToObject(entry, "bytes", (double)file->size);
        cJSON_AddBoolToObject(entry, "later", file->stage != STAGE_TITLE);
        if (file->stage != STAGE_TITLE && file->stage != STAGE_NONE) {
            cJSON_AddNumberToObject(entry, "level", file->stage);
        }
        if (file->alias) {
            cJSON_AddStringToObject(entry, "url", file->alias);
        }
        cJSON_AddItemToArray(files, entry);
    }
    return list;
}

static void add_page(struct parcel *parcel) {
    add_json(parcel, FILE_LIST, file_list(parcel));
    copy_part(parcel, "");
    struct parcel_file *page = parcel_find(parcel, PAGE);
    if (page) {
        put_title(page, parcel->title);
    }
}

/* ---- Every target ---- */

static void add_licences(struct parcel *parcel) {
    static const char FREEDOOM[] = "/usr/share/doc/freedoom/copyright";
    parcel_add_text(parcel, LICENCES "/tiltcast.txt", text_format("%s", OWN_LICENCE));
    parcel_add_text(parcel, LICENCES "/README.txt", text_format("%s", NOTICE));
    if (parcel->has_doom_art && tc_file_exists(FREEDOOM)) {
        parcel_copy(parcel, LICENCES "/freedoom.txt", FREEDOOM);
    } else if (parcel->has_doom_art) {
        tc_report_add(parcel->report, TC_WARNING,
                      "the Doom levels' pictures are packed; add the licence of the WADs that "
                      "they came from");
    }
}

static cJSON *label_of(const struct parcel *parcel) {
    cJSON *label = cJSON_CreateObject();
    cJSON_AddNumberToObject(label, "tiltcast", 1);
    cJSON_AddStringToObject(label, "id", parcel->id);
    cJSON_AddStringToObject(label, "game", parcel->game);
    cJSON *entries = cJSON_AddArrayToObject(label, "entries");
    char **names = parcel_entries(parcel);
    for (int i = 0; i < arrlen(names); i++) {
        cJSON_AddItemToArray(entries, cJSON_CreateString(names[i]));
    }
    texts_free(names);
    return label;
}

bool player_add(struct parcel *parcel) {
    if (parcel->request->target == PACK_WEB) {
        add_page(parcel);
    } else {
        add_program(parcel);
    }
    add_licences(parcel);
    add_json(parcel, PACK_LABEL, label_of(parcel));
    return parcel_has_no_error(parcel);
}
