/* The short way from a file to a level, and what a game may ask of one. */
#include "map/json/reader.h"
#include "world/compile.h"
#include "world/world.h"

/* Takes over the document, which may be null. */
static tc_level *load_document(tc_json_value *document, const char *path, bool is_on_disk,
                               const tc_load_options *options, tc_report *report) {
    tc_report unheard = {0}; /* errors are counted even when nobody asks for them */
    report = report ? report : &unheard;
    struct compilation compilation = {options, report, report->error_count, is_on_disk};
    tc_map map = {0};
    tc_json root = tc_json_root(document, path, report);
    bool is_read = map_read(&map, &root);
    tc_json_free(document);
    tc_world *world = is_read ? world_compile(&map, &compilation) : NULL;
    tc_level *level = tc_level_create(world);
    if (world && !level) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", path);
    }
    tc_world_release(world);
    tc_map_clear(&map);
    tc_report_clear(&unheard);
    return level;
}

tc_level *tc_level_load(const char *path, const tc_load_options *options, tc_report *report) {
    return load_document(tc_json_load(path, report), path, true, options, report);
}

tc_level *tc_level_parse(const char *text, size_t size, const char *path,
                         const tc_load_options *options, tc_report *report) {
    return load_document(tc_json_parse(text, size, path, report), path, false, options, report);
}

const tc_level_info *tc_level_describe(const tc_level *level) {
    return &level->world->info;
}

int tc_level_find_sprite(const tc_level *level, const char *name) {
    return name ? name_table_index(&level->world->sprite_names, name) : TC_NONE;
}

int tc_level_find_model(const tc_level *level, const char *name) {
    return name ? name_table_index(&level->world->model_names, name) : TC_NONE;
}

const float *tc_level_model_vertices(const tc_level *level, int model, int *count) {
    bool exists = model >= 0 && model < level->world->model_count;
    *count = exists ? level->world->models[model].vertex_count : 0;
    return exists ? (const float *)level->world->models[model].vertices : NULL;
}

const uint32_t *tc_level_palette(const tc_level *level) {
    return level->world->palette->colours;
}

uint8_t tc_level_nearest_colour(const tc_level *level, uint32_t colour) {
    return palette_nearest(level->world->palette, colour);
}
