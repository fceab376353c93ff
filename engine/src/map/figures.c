#include "map/figures.h"

#include <stdlib.h>

#include <tiltcast/files.h>

#include "map/catalogue.h"
#include "map/sheet.h"
#include "models/obj.h"

enum { MAX_DIRECTIONS = 32, MAX_MODEL_BYTES = 64 << 20 };

static const double min_sprite_size = 1.0 / 256;
static const double max_sprite_size = 256;

static void read_sprite_size(const tc_json *json, double aspect, struct sprite *sprite) {
    tc_json member = tc_json_member(json, "size");
    double size[2] = {1, 1};
    if (cJSON_IsArray(member.value)) {
        tc_json_numbers(&member, min_sprite_size, max_sprite_size, size, 2);
    } else {
        size[1] = tc_json_number(&member, min_sprite_size, max_sprite_size, 1);
        size[0] = size[1] * aspect;
    }
    sprite->width = (float)size[0];
    sprite->height = (float)size[1];
}

static void load_sprite(struct loader *loader, const tc_json *json, int number) {
    if (!cJSON_IsString(json->value) && !is_object_of(json, KEYS_SPRITE)) {
        return;
    }
    int frames = tc_json_get_integer(json, "frames", 1, MAX_FRAMES, 1);
    int directions = tc_json_get_integer(json, "directions", 1, MAX_DIRECTIONS, 1);
    tc_json path = member_or_shorthand(json, "picture");
    struct sheet sheet = sheet_open(loader, &path, frames, directions);
    struct art_picture *cells = SCRATCH_NEW(loader, struct art_picture, sheet.columns * sheet.rows);
    bool cut = cells && sheet_cut(loader, &sheet, &path, cells);
    struct sprite settings = {.frame_count = frames,
                              .direction_count = directions,
                              .frames_per_second = sheet_read_rate(json),
                              .glows = tc_json_get_bool(json, "glow", false)};
    read_sprite_size(json, cut ? (double)cells->width / cells->height : 1, &settings);
    loader->art_sprites[number] = (struct art_sprite){cells, settings};
}

struct model_file {
    struct loader *loader;
    const char *path;
};

static char *read_model_text(struct loader *loader, const char *path, size_t *size,
                             tc_report *report) {
    if (loader->sources.model_bytes > MAX_MODEL_BYTES) {
        tc_report_add(report, TC_ERROR, "the level's models come to more than %d MiB; use fewer",
                      MAX_MODEL_BYTES >> 20);
        return NULL;
    }
    char *text = sources_read(loader, path, MAX_MODEL_FILE, size, report);
    loader->sources.model_bytes += text ? *size : 0;
    return text;
}

static char *read_library(void *context, const char *name, size_t *size) {
    const struct model_file *model = context;
    char *path = tc_path_beside(model->path, name);
    char *text = path ? read_model_text(model->loader, path, size, NULL) : NULL;
    free(path);
    return text;
}

static void load_model(struct loader *loader, const tc_json *json, int number) {
    const char *name = tc_json_text(json, NULL);
    char *path = name ? sources_locate(loader, json, name) : NULL;
    if (!path) {
        return;
    }
    tc_report report = {0};
    struct model_file file = {loader, path};
    struct obj_source source = {.name = path, .read_library = read_library, .context = &file};
    char *text = read_model_text(loader, path, &source.size, &report);
    if (text) {
        source.text = text;
        obj_read(&source, loader->level->arena, &loader->level->models[number], &report);
    }
    sources_blame(json, &report);
    free(text);
    free(path);
}

struct figure_kind {
    const struct catalogue *catalogue;
    struct name_table *loaded;
    int *count;
    void (*load)(struct loader *loader, const tc_json *json, int number);
};

static struct figure_kind sprites_of(struct loader *loader) {
    return (struct figure_kind){&loader->sprites, &loader->level->sprite_names,
                                &loader->level->sprite_count, load_sprite};
}

static struct figure_kind models_of(struct loader *loader) {
    return (struct figure_kind){&loader->models, &loader->level->model_names,
                                &loader->level->model_count, load_model};
}

static int load_once(struct loader *loader, struct figure_kind kind, const tc_json *definition) {
    int number = name_table_index(kind.loaded, definition->key);
    if (number >= 0) {
        return number;
    }
    if (!name_table_add(kind.loaded, loader->level->arena, definition->key, NULL)) {
        loader_run_out_of_memory(loader);
        return TC_NONE;
    }
    kind.load(loader, definition, *kind.count);
    return (*kind.count)++;
}

static void load_ahead(struct loader *loader, struct figure_kind kind, bool all) {
    const struct name_table *definitions = &kind.catalogue->definitions;
    for (int i = 0; i < (all ? definitions->count : kind.catalogue->own_count); i++) {
        load_once(loader, kind, definitions->items[i]);
    }
}

bool figures_open(struct loader *loader, bool all) {
    catalogue_open(loader, &loader->sprites, "sprites");
    catalogue_open(loader, &loader->models, "models");
    loader->art_sprites = SCRATCH_NEW(loader, struct art_sprite, loader->sprites.definitions.count);
    loader->level->models = LEVEL_NEW(loader, struct model, loader->models.definitions.count);
    if (loader->out_of_memory) {
        return false;
    }
    load_ahead(loader, sprites_of(loader), all);
    load_ahead(loader, models_of(loader), all);
    return true;
}

static int use(struct loader *loader, struct figure_kind kind, tc_json json) {
    const char *name = tc_json_text(&json, NULL);
    const tc_json *definition = name ? name_table_find(&kind.catalogue->definitions, name) : NULL;
    if (name && !definition) {
        catalogue_refuse(kind.catalogue, &json, name);
    }
    return definition ? load_once(loader, kind, definition) : TC_NONE;
}

int figures_use_sprite(struct loader *loader, const tc_json *object, const char *key) {
    return use(loader, sprites_of(loader), tc_json_member(object, key));
}

int figures_use_model(struct loader *loader, const tc_json *object, const char *key) {
    return use(loader, models_of(loader), tc_json_member(object, key));
}
