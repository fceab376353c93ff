#include "import/packing.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <cJSON.h>
#include <stb_ds.h>
#include <tiltcast/files.h>
#include <tiltcast/json.h>

#include "import/bundle.h"

/* A table of stb_ds. */
struct renaming {
    char *key;         /* a path as it is written */
    const char *value; /* the name of its copy; null if it stays as it is */
};

struct packing {
    struct used_art art;
    tc_map *map;
    tc_map game;     /* its art */
    tc_map borrowed; /* the part of that which goes along */
    struct material_name {
        const char *key;
        tc_map_material *value; /* the game's, while it is not borrowed */
    } * materials;              /* a table */
    struct renaming *renamings; /* of the map's own paths */
    bool has_renamed;
};

/* ---- Taking the art ---- */

static void take_games_path(void *context, const char **path, enum art_type type) {
    struct packing *packing = context;
    const char *name = used_art_take(&packing->art, packing->game.path, *path, type);
    *path = name ? name : *path;
}

static void borrow_material(struct packing *packing, struct material_name *entry) {
    if (entry->value) {
        TC_MAP_ADD(&packing->borrowed, packing->borrowed.art.materials, *entry->value);
        entry->value = NULL;
    }
}

static void take_own_path(void *context, const char **path, enum art_type type) {
    struct packing *packing = context;
    struct material_name *defined =
        type == ART_MATERIAL ? shgetp_null(packing->materials, *path) : NULL;
    if (defined) {
        borrow_material(packing, defined);
        return;
    }
    if (shgeti(packing->renamings, *path) < 0) {
        const char *taken = used_art_take(&packing->art, packing->map->path, *path, type);
        shput(packing->renamings, *path, taken && strcmp(taken, *path) != 0 ? taken : NULL);
    }
    const char *name = shget(packing->renamings, *path);
    packing->has_renamed |= name != NULL;
    *path = name ? name : *path;
}

/* The map's own names win. */
static void list_materials(struct packing *packing) {
    const tc_map_art *own = &packing->map->art;
    const tc_map_art *game = &packing->game.art;
    sh_new_strdup(packing->materials);
    for (int i = 0; i < game->materials.count; i++) {
        shput(packing->materials, game->materials.items[i].name, &game->materials.items[i]);
    }
    for (int i = 0; i < own->materials.count; i++) {
        shput(packing->materials, own->materials.items[i].name, NULL);
    }
}

/* Sprites and models both start with their names. */
static bool defines(const void *items, int count, size_t size, const char *name) {
    for (int i = 0; i < count; i++) {
        if (strcmp(*(const char *const *)((const char *)items + (size_t)i * size), name) == 0) {
            return true;
        }
    }
    return false;
}

#define DEFINES(list, name) defines((list).items, (list).count, sizeof *(list).items, name)

/* The level has only those of the game's sprites and models that the map names. */
static void borrow_figures(struct packing *packing, const tc_level *level) {
    const tc_map_art *own = &packing->map->art;
    const tc_map_art *game = &packing->game.art;
    tc_map *borrowed = &packing->borrowed;
    for (int i = 0; i < game->sprites.count; i++) {
        const char *name = game->sprites.items[i].name;
        if (tc_level_find_sprite(level, name) != TC_NONE && !DEFINES(own->sprites, name)) {
            TC_MAP_ADD(borrowed, borrowed->art.sprites, game->sprites.items[i]);
        }
    }
    for (int i = 0; i < game->models.count; i++) {
        const char *name = game->models.items[i].name;
        if (tc_level_find_model(level, name) != TC_NONE && !DEFINES(own->models, name)) {
            TC_MAP_ADD(borrowed, borrowed->art.models, game->models.items[i]);
        }
    }
}

static void take_art(struct packing *packing, const tc_level *level, bool leaves_game) {
    const struct import *import = packing->art.import;
    sh_new_strdup(packing->renamings);
    for (int i = 0; i < arrlen(import->pictures); i++) {
        shput(packing->renamings, import->pictures[i], NULL);
    }
    list_materials(packing);
    art_paths_of_map(packing->map, &(struct art_visitor){take_own_path, packing});
    if (leaves_game) {
        borrow_figures(packing, level);
        art_paths_of_map(&packing->borrowed, &(struct art_visitor){take_games_path, packing});
    } else {
        tc_map_clear(&packing->borrowed);
    }
}

static void take_scripts(struct packing *packing, const struct used_script *scripts) {
    const char *written = packing->map->script;
    const char *name = written && scripts ? used_art_take_scripts(&packing->art, written, scripts,
                                                                  (int)arrlen(scripts))
                                          : NULL;
    if (name && strcmp(name, written) != 0) {
        shput(packing->renamings, written, name);
        packing->map->script = name;
        packing->has_renamed = true;
    }
}

/* ---- A converted map ---- */

static char *print_converted(struct packing *packing, tc_report *report) {
    tc_map *map = packing->map;
    const tc_map_art *borrowed = &packing->borrowed.art;
    for (int i = 0; i < borrowed->materials.count; i++) {
        TC_MAP_ADD(map, map->art.materials, borrowed->materials.items[i]);
    }
    for (int i = 0; i < borrowed->sprites.count; i++) {
        TC_MAP_ADD(map, map->art.sprites, borrowed->sprites.items[i]);
    }
    for (int i = 0; i < borrowed->models.count; i++) {
        TC_MAP_ADD(map, map->art.models, borrowed->models.items[i]);
    }
    return tc_map_print(map, report);
}

/* ---- A native map: a tc_map has no comments, so the changes are made to its JSON ---- */

static bool has_any_key(const cJSON *value, const char *const *keys) {
    while (*keys && !(value->string && strcasecmp(value->string, *keys) == 0)) {
        keys++;
    }
    return *keys != NULL;
}

/* Where a material is asked for, the name of one that looks like a path is still its name. Parsing
 * has limited how deep values nest. */
// NOLINTNEXTLINE(misc-no-recursion)
static void rename_paths(struct packing *packing, cJSON *value, bool is_path) {
    static const char *const prose[] = {"comment", "text", "name", NULL};
    static const char *const sections[] = {"materials", "sprites", "models", NULL};
    const char *text = cJSON_GetStringValue(value);
    const char *name = text ? shget(packing->renamings, text) : NULL;
    if (name && (is_path || (!has_any_key(value, prose) && shgeti(packing->materials, text) < 0))) {
        cJSON_SetValuestring(value, name);
    }
    for (cJSON *item = value->child; item; item = item->next) {
        rename_paths(packing, item, is_path || has_any_key(item, sections));
    }
}

/* Moves the definitions in each section of `from` into the same section of a map. */
static void merge_sections(cJSON *document, cJSON *from) {
    for (cJSON *section = from->child; section; section = section->next) {
        cJSON *own = cJSON_GetObjectItem(document, section->string);
        if (section->child && !cJSON_IsObject(own)) {
            cJSON_DeleteItemFromObject(document, section->string);
            own = cJSON_AddObjectToObject(document, section->string);
        }
        while (section->child) {
            cJSON *definition = cJSON_DetachItemViaPointer(section, section->child);
            cJSON_DeleteItemFromObjectCaseSensitive(own, definition->string); /* a null */
            cJSON_AddItemToObject(own, definition->string, definition);
        }
    }
}

/* A plain level may be a bare list of rows. */
static cJSON *load_as_object(const char *path, tc_report *report) {
    char *text = tc_file_read(path, TC_JSON_MAX_BYTES, NULL, report);
    cJSON *document = cJSON_Parse(text);
    free(text);
    if (!cJSON_IsArray(document)) {
        return document;
    }
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, "grid", document);
    return object;
}

static char *print_native(struct packing *packing, tc_report *report) {
    cJSON *document = load_as_object(packing->map->path, report);
    char *borrowed_text = tc_map_print(&packing->borrowed, report);
    cJSON *borrowed = cJSON_Parse(borrowed_text);
    char *text = NULL;
    if (document && borrowed) {
        rename_paths(packing, document, false);
        merge_sections(document, borrowed);
        text = cJSON_Print(document);
    }
    cJSON_Delete(borrowed);
    free(borrowed_text);
    cJSON_Delete(document);
    return text;
}

static bool add_text(struct packing *packing, tc_report *report) {
    struct import *import = packing->art.import;
    const tc_map_art *borrowed = &packing->borrowed.art;
    bool borrows = borrowed->materials.count + borrowed->sprites.count + borrowed->models.count > 0;
    if (!import->has_map && !packing->has_renamed && !borrows) {
        return bundle_copy(import, PACKED_MAP_NAME, packing->map->path, report);
    }
    char *text = import->has_map ? print_converted(packing, report) : print_native(packing, report);
    if (!import_add_file(import, PACKED_MAP_NAME, text, text ? strlen(text) : 0) &&
        report->error_count == 0) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", PACKED_MAP_NAME);
    }
    return report->error_count == 0;
}

/* Loading the level has reported whatever is wrong with the map or its game. */
bool packing_add_map(struct import *import, const struct import_request *request,
                     const tc_level *level, const struct used_script *scripts, bool leaves_game,
                     tc_report *report) {
    tc_map native = {0};
    struct packing packing = {.map = import->has_map ? &import->map : &native};
    if (!import->has_map && !tc_map_load(&native, request->path, NULL)) {
        tc_report_add(report, TC_ERROR, "%s: it has changed meanwhile; try again", request->path);
    }
    if (request->art_path) {
        tc_map_load_art(&packing.game, request->art_path, NULL);
    }
    bool added = report->error_count == 0 && bundle_encode_pictures(import, report);
    if (added) {
        packing.art = used_art_begin(import, request, level, PACKED_MAP_NAME, report);
        take_art(&packing, level, leaves_game);
        take_scripts(&packing, scripts);
        added = report->error_count == 0 && add_text(&packing, report);
        used_art_end(&packing.art);
    }
    shfree(packing.materials);
    shfree(packing.renamings);
    tc_map_clear(&packing.borrowed);
    tc_map_clear(&packing.game);
    tc_map_clear(&native);
    return added;
}
