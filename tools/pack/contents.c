/* Which files a game uses. Each keeps its place among the others, so none has to be rewritten. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

#include "check/audit.h"
#include "check/lua_strings.h"
#include "import/bundle.h"
#include "pack/doom_levels.h"
#include "pack/parcel.h"
#include "rules/maths.h"

enum { LARGEST_SCRIPT = 1 << 20 };

struct use {
    char *key; /* its absolute path as the game reaches it, with no "." or ".." */
    struct need {
        int stage;
        bool is_searched;  /* for modules, at this stage */
        bool is_converted; /* it was only read to make other files */
        char *made;        /* its bytes, if it is not on the disk */
        size_t size;
    } value;
};

struct gathering {
    struct parcel *parcel;
    char *folder, *game_path; /* the folder is real */
    struct use *uses;         /* a map of stb_ds */
};

/* `beside` is absolute. Links are left as they are. */
static char *plain_path(const char *beside, const char *written) {
    char *path = tc_path_beside(beside, written);
    size_t root = strcspn(path, "/");
    root += strspn(path + root, "/");
    char inside[TC_PATH_SIZE];
    if (bundle_name_inside("", path + root, inside)) {
        memcpy(path + root, inside, strlen(inside) + 1);
    }
    return path;
}

static struct need *need_of(struct gathering *gathering, const char *beside, const char *written,
                            int stage) {
    char *path = plain_path(beside, written);
    if (shgeti(gathering->uses, path) < 0) {
        shput(gathering->uses, path, (struct need){.stage = stage});
    }
    struct need *need = &shgetp(gathering->uses, path)->value;
    if (stage < need->stage) {
        need->stage = stage;
        need->is_searched = false;
    }
    free(path);
    return need;
}

/* ---- What may be taken ---- */

static bool has_same_bytes(const char *first, const char *second) {
    size_t size = (size_t)tc_file_describe(first).size;
    if (!tc_file_exists(second) || tc_file_describe(second).size != size) {
        return false;
    }
    char *bytes[] = {tc_file_read(first, size, NULL, NULL), tc_file_read(second, size, NULL, NULL)};
    bool is_same = bytes[0] && bytes[1] && memcmp(bytes[0], bytes[1], size) == 0;
    free(bytes[0]);
    free(bytes[1]);
    return is_same;
}

/* Tiltcast's own files are anyone's, and so is a true copy of one. */
static bool is_shipped(const char *data_folder, const char *real) {
    bool is_found = false;
    for (const char *slash = strchr(real, '/'); slash && !is_found;
         slash = strchr(slash + 1, '/')) {
        char *shipped = text_format("%s%s", data_folder, slash);
        is_found = has_same_bytes(real, shipped);
        free(shipped);
    }
    return is_found;
}

static void guard(const struct gathering *gathering, const char *path) {
    const struct pack_request *request = gathering->parcel->request;
    tc_report *report = gathering->parcel->report;
    char *real = tc_path_real(path);
    char *output = tc_path_real(request->output);
    if (real && output && (strcmp(real, output) == 0 || tc_path_within(output, real))) {
        tc_report_add(report, TC_ERROR, "%s: the game uses this file; choose another place than %s",
                      path, request->output);
    } else if (real && !request->may_leave_folder && !tc_path_within(gathering->folder, real) &&
               !is_shipped(request->data_folder, real)) {
        bool is_link = tc_path_within(gathering->folder, path) != NULL;
        tc_report_add(report, TC_ERROR,
                      "%s: this %s outside the game's folder; move it in, or give --outside "
                      "if you mean to share it",
                      path, is_link ? "leads through a link to a file" : "is");
    }
    free(output);
    free(real);
}

/* ---- What check does not meet ---- */

struct script_search {
    struct gathering *gathering;
    const char *script;
};

static void take_module(struct script_search *search, const char *beside, const char *file) {
    char *path = tc_path_find_beside(beside, file);
    char *real = tc_path_real(path);
    if (tc_path_within(search->gathering->folder, real)) {
        int stage = shget(search->gathering->uses, search->script).stage;
        need_of(search->gathering, beside, path, stage);
    }
    free(real);
    free(path);
}

static void take_if_module(const char *text, int line, void *context) {
    (void)line;
    struct script_search *search = context;
    size_t length = strlen(text) - 1; /* less the space at its end */
    char *file = text_format("./%.*s.lua", (int)length, text);
    for (char *at = file + strlen("./"); at < file + strlen("./") + length; at++) {
        *at = (char)(*at == '.' ? '/' : *at);
    }
    take_module(search, search->script, file);
    take_module(search, search->gathering->game_path, file);
    free(file);
}

static int first_unsearched(const struct gathering *gathering) {
    for (int i = 0; i < shlen(gathering->uses); i++) {
        if (!gathering->uses[i].value.is_searched) {
            return i;
        }
    }
    return TC_NONE;
}

/* A script may require a module only on some difficulty, or after some choice. So any module that
 * it names in a string goes along, no later than the script. */
static void take_modules(struct gathering *gathering) {
    for (int i = 0; i != TC_NONE; i = first_unsearched(gathering)) {
        gathering->uses[i].value.is_searched = true;
        struct script_search search = {gathering, gathering->uses[i].key};
        char *source = tc_path_has_suffix(search.script, ".lua")
                           ? tc_file_read(search.script, LARGEST_SCRIPT, NULL, NULL)
                           : NULL;
        if (source) {
            lua_strings_visit(source, take_if_module, &search);
        }
        free(source);
    }
}

static void take_doom_level(struct gathering *gathering, const char *game_path, const char *written,
                            int stage) {
    char *path = plain_path(game_path, written);
    struct import_request request = gathering->parcel->request->game;
    request.path = path;
    request.art_path = game_path;
    struct import import = {0};
    bool is_converted = doom_level_convert(&request, &import, gathering->parcel->report);
    for (int i = 0; is_converted && i < arrlen(import.sources); i++) {
        need_of(gathering, game_path, import.sources[i], stage)->is_converted = true;
    }
    for (int i = 0; is_converted && i < arrlen(import.files); i++) {
        const tc_memory_file *file = &import.files[i];
        struct need *need = need_of(gathering, path, file->name, stage);
        free(need->made);
        *need = (struct need){.stage = need->stage,
                              .made = memcpy(malloc(file->size + 1), file->bytes, file->size),
                              .size = file->size};
    }
    gathering->parcel->has_doom_art = true;
    import_clear(&import);
    free(path);
}

static void take_doom_levels(struct gathering *gathering, const struct game_data *game,
                             const struct game_data *present) {
    for (int i = 0; game && i < game->level_count; i++) {
        if (doom_level_is_at(game->levels[i].path)) {
            int stage = game == present ? stage_of_level(game, i)
                                        : STAGE_FIRST_LEVEL + present->level_count;
            take_doom_level(gathering, game->path, game->levels[i].path, stage);
        }
    }
}

/* ---- Names in the pack ---- */

static bool is_carried(const struct use *use) {
    return use->value.made || !use->value.is_converted;
}

/* Of the deepest folder that holds them all, with its slash. */
static size_t root_length(const struct gathering *gathering) {
    const char *game = gathering->game_path;
    size_t length = (size_t)(tc_path_file_name(game) - game);
    for (int i = 0; i < shlen(gathering->uses); i++) {
        const struct use *use = &gathering->uses[i];
        while (is_carried(use) && length > 0 &&
               (game[length - 1] != '/' || strncmp(game, use->key, length) != 0)) {
            length--;
        }
    }
    return length;
}

static void carry(struct parcel *parcel, struct use *use, const char *name) {
    struct parcel_file *file = use->value.made
                                   ? parcel_add(parcel, name, use->value.made, use->value.size)
                                   : parcel_copy(parcel, name, use->key);
    use->value.made = NULL;
    if (file) {
        file->stage = use->value.stage;
    }
}

static void carry_all(struct gathering *gathering) {
    struct parcel *parcel = gathering->parcel;
    size_t root = root_length(gathering);
    parcel->game = text_format(PACK_GAME_FOLDER "/%s", gathering->game_path + root);
    for (int i = 0; i < shlen(gathering->uses) && parcel_has_no_error(parcel); i++) {
        if (is_carried(&gathering->uses[i])) {
            char *name = text_format(PACK_GAME_FOLDER "/%s", gathering->uses[i].key + root);
            carry(parcel, &gathering->uses[i], name);
            free(name);
        }
    }
}

/* A game with no id gets the same one each time it is packed from the same place. */
static char *id_of(const struct pack_request *request, const struct game_data *game) {
    if (tc_file_is_same(game->path, request->shipped_game)) {
        return text_format(PACK_SHIPPED_ID);
    }
    uint64_t place = hash_bytes(HASH_START, game->path, strlen(game->path));
    return *game->id ? text_format("%s", game->id) : text_format("%016" PRIx64, place);
}

static void take_audited(struct gathering *gathering, const struct audit *audit) {
    struct parcel *parcel = gathering->parcel;
    parcel->title = text_format("%s", audit->game->title);
    parcel->id = id_of(parcel->request, audit->game);
    for (int i = 0; i < shlen(audit->files); i++) {
        char *path = audit->files[i].key;
        char *real = tc_path_is_absolute(path) ? NULL : tc_path_real(path); /* from an option */
        need_of(gathering, gathering->game_path, real ? real : path, audit->files[i].value);
        free(real);
    }
    take_modules(gathering);
    for (int i = 0; i < shlen(gathering->uses); i++) {
        guard(gathering, gathering->uses[i].key);
    }
    take_doom_levels(gathering, audit->game, audit->game);
    for (int i = 0; i < audit->game->edition_count; i++) {
        struct game_data *edition = game_data_load(audit->game->editions[i], NULL);
        take_doom_levels(gathering, edition, audit->game);
        game_data_destroy(edition);
    }
}

static struct audit audit_of(const struct parcel *parcel, const char *game_path,
                             tc_report *report) {
    struct audit audit = {.request = parcel->request->game, .report = report};
    audit.request.art_path = game_path;
    audit.request.bake.skip = true;
    return audit;
}

static void gather(struct gathering *gathering) {
    struct parcel *parcel = gathering->parcel;
    struct audit audit = audit_of(parcel, gathering->game_path, parcel->report);
    audit_run(&audit);
    if (parcel_has_no_error(parcel) && audit.game->level_count == 0) {
        tc_report_add(parcel->report, TC_ERROR, "%s: a game with no levels cannot be played",
                      gathering->game_path);
    }
    if (parcel_has_no_error(parcel)) {
        take_audited(gathering, &audit);
        carry_all(gathering);
    }
    audit_end(&audit);
}

bool contents_gather(struct parcel *parcel) {
    const char *given = parcel->request->game.art_path;
    char *folder = tc_path_beside(given, ".");
    struct gathering gathering = {.parcel = parcel, .folder = tc_path_real(folder)};
    gathering.game_path =
        tc_path_join(gathering.folder ? gathering.folder : folder, tc_path_file_name(given));
    sh_new_strdup(gathering.uses);
    gather(&gathering);
    for (int i = 0; i < shlen(gathering.uses); i++) {
        free(gathering.uses[i].value.made);
    }
    shfree(gathering.uses);
    free(gathering.game_path);
    free(gathering.folder);
    free(folder);
    return parcel_has_no_error(parcel);
}

/* ---- The trial ---- */

static void report_strays(const struct parcel *parcel, const struct audit *audit,
                          const char *folder) {
    char *root = tc_path_real(folder);
    for (int i = 0; i < shlen(audit->files); i++) {
        char *real = tc_path_real(audit->files[i].key);
        if (!tc_path_within(root, real)) {
            tc_report_add(parcel->report, TC_ERROR,
                          "%s: the game names this file by a path that works only on this "
                          "computer; write its path from the file that names it",
                          real ? real : audit->files[i].key);
        }
        free(real);
    }
    free(root);
}

bool contents_try(const struct parcel *parcel, const char *folder) {
    for (int i = 0; i < arrlen(parcel->files); i++) {
        if (!output_write_file(folder, parcel->files[i].name, &parcel->files[i], parcel->report)) {
            return false;
        }
    }
    char *game_path = tc_path_join(folder, parcel->game);
    tc_report found = {0};
    struct audit audit = audit_of(parcel, game_path, &found);
    audit.request.resources = NULL;
    audit.only_loads = true;
    audit_run(&audit);
    if (found.error_count > 0) {
        tc_report_add(parcel->report, TC_ERROR,
                      "the game does not open once it is packed, so a path in it may lead "
                      "through a link or an unused folder and back: %s",
                      tc_report_first_error(&found));
    } else {
        report_strays(parcel, &audit, folder);
    }
    audit_end(&audit);
    tc_report_clear(&found);
    free(game_path);
    return parcel_has_no_error(parcel);
}
