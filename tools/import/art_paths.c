#include "import/art_paths.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <stb_ds.h>
#include <tiltcast/files.h>
#include <tiltcast/json.h>

static const struct section {
    const char *key;
    enum art_type type;
} sections[] = {{"materials", ART_PICTURE}, {"sprites", ART_PICTURE}, {"models", ART_MODEL}};

enum { SECTION_COUNT = sizeof sections / sizeof *sections };

struct taking {
    struct used_art *art;
    const char *anchor;
    enum art_type type;
    struct {
        char *key;
        const char *value; /* null if it stays as it is */
    } * name_of_path;
    bool has_changed;
    bool is_unused; /* some path of the definition in hand was not read */
};

static bool has_key(const cJSON *member, const char *key) {
    return member->string && strcasecmp(member->string, key) == 0;
}

static bool may_be_path(const cJSON *value) {
    return cJSON_IsString(value) && strpbrk(value->valuestring, "./\\");
}

void art_paths_visit(cJSON *definition, art_path_visitor *visit, void *context) {
    if (may_be_path(definition)) {
        visit(context, definition);
    }
    for (cJSON *part = definition ? definition->child : NULL; part; part = part->next) {
        if (!part->string || has_key(part, "picture") || has_key(part, "frames")) {
            art_paths_visit(part, visit, context);
        }
    }
}

static void take_path(void *context, cJSON *path) {
    struct taking *taking = context;
    if (shgeti(taking->name_of_path, path->valuestring) < 0) {
        const char *taken =
            used_art_take(taking->art, taking->anchor, path->valuestring, taking->type);
        shput(taking->name_of_path, path->valuestring, taken);
    }
    const char *name = shget(taking->name_of_path, path->valuestring);
    if (name && strcmp(name, path->valuestring) != 0) {
        cJSON_SetValuestring(path, name);
        taking->has_changed = true;
    }
}

static const struct section *section_of(const cJSON *member) {
    for (const struct section *section = sections; section < sections + SECTION_COUNT; section++) {
        if (has_key(member, section->key)) {
            return section;
        }
    }
    return NULL;
}

/* Wherever a material is asked for, a picture's path may stand. */
static void take_loose_paths(struct taking *taking, cJSON *value) {
    if (has_key(value, "comment") || has_key(value, "text") || has_key(value, "name")) {
        if (cJSON_IsString(value)) {
            return;
        }
    } else if (may_be_path(value)) {
        take_path(taking, value);
    }
    for (cJSON *item = value->child; item; item = item->next) {
        take_loose_paths(taking, item);
    }
}

static void take_definitions(struct taking *taking, cJSON *document) {
    for (int i = 0; i < SECTION_COUNT; i++) {
        const cJSON *section = cJSON_GetObjectItem(document, sections[i].key);
        taking->type = sections[i].type;
        for (cJSON *item = section ? section->child : NULL; item; item = item->next) {
            art_paths_visit(item, take_path, taking);
        }
    }
    taking->type = ART_PICTURE;
}

/* The name of a definition may look like a path, and must stay as it is where it is used. */
static void spare_names(struct taking *taking, const cJSON *document) {
    for (const cJSON *member = document->child; member; member = member->next) {
        for (const cJSON *item = section_of(member) ? member->child : NULL; item;
             item = item->next) {
            shput(taking->name_of_path, item->string, NULL);
        }
    }
}

bool art_paths_take_own(struct used_art *art, const char *path) {
    cJSON *document = art->import->document;
    struct taking taking = {.art = art, .anchor = path};
    sh_new_strdup(taking.name_of_path);
    for (int i = 0; i < art->import->file_count; i++) {
        shput(taking.name_of_path, art->import->files[i].name, NULL);
    }
    take_definitions(&taking, document);
    art_paths_visit(cJSON_GetObjectItem(document, "painted"), take_path, &taking);
    spare_names(&taking, document);
    for (cJSON *member = document->child; member; member = member->next) {
        if (member->string && !section_of(member) && !has_key(member, "grid")) {
            take_loose_paths(&taking, member);
        }
    }
    shfree(taking.name_of_path);
    return taking.has_changed;
}

static void note_if_unused(void *context, cJSON *path) {
    struct taking *taking = context;
    taking->is_unused |= !used_art_has(taking->art, taking->anchor, path->valuestring);
}

/* A plain level may be a bare list of rows. */
static cJSON *open_section(struct import *import, const char *key) {
    if (cJSON_IsArray(import->document)) {
        cJSON *rows = import->document;
        import->document = cJSON_CreateObject();
        cJSON_AddItemToObject(import->document, "grid", rows);
    }
    if (!cJSON_IsObject(cJSON_GetObjectItem(import->document, key))) {
        cJSON_DeleteItemFromObject(import->document, key);
        cJSON_AddObjectToObject(import->document, key);
    }
    return cJSON_GetObjectItem(import->document, key);
}

static void take_games_definition(struct taking *taking, const char *key, cJSON *definition) {
    struct import *import = taking->art->import;
    const cJSON *own = cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItem(import->document, key),
                                                        definition->string);
    taking->is_unused =
        !definition->string || cJSON_IsNull(definition) || (own && !cJSON_IsNull(own));
    art_paths_visit(definition, note_if_unused, taking);
    if (!taking->is_unused) {
        cJSON *section = open_section(import, key);
        art_paths_visit(definition, take_path, taking);
        cJSON_DeleteItemFromObjectCaseSensitive(section, definition->string);
        cJSON_AddItemToObject(section, definition->string, cJSON_Duplicate(definition, true));
        taking->has_changed = true;
    }
}

bool art_paths_take_games(struct used_art *art, const char *game_path) {
    cJSON *game = tc_json_load(game_path, NULL); /* the level was loaded with it, if it exists */
    struct taking taking = {.art = art, .anchor = game_path};
    sh_new_strdup(taking.name_of_path);
    for (int i = 0; i < SECTION_COUNT; i++) {
        const cJSON *section = cJSON_GetObjectItem(game, sections[i].key);
        taking.type = sections[i].type;
        for (cJSON *item = section ? section->child : NULL; item; item = item->next) {
            take_games_definition(&taking, sections[i].key, item);
        }
    }
    shfree(taking.name_of_path);
    cJSON_Delete(game);
    return taking.has_changed;
}
