/* What a game may ask of a loaded level. */
#include "world/level.h"

#include "base/arena.h"

void tc_level_destroy(tc_level *level) {
    if (level) {
        arena_destroy(level->arena);
    }
}

const tc_level_info *tc_level_describe(const tc_level *level) {
    return &level->info;
}

int tc_level_find_sprite(const tc_level *level, const char *name) {
    return name ? name_table_index(&level->sprite_names, name) : TC_NONE;
}

int tc_level_find_model(const tc_level *level, const char *name) {
    return name ? name_table_index(&level->model_names, name) : TC_NONE;
}

const float *tc_level_model_vertices(const tc_level *level, int model, int *count) {
    bool exists = model >= 0 && model < level->model_count;
    *count = exists ? level->models[model].vertex_count : 0;
    return exists ? (const float *)level->models[model].vertices : NULL;
}

const uint32_t *tc_level_palette(const tc_level *level) {
    return level->palette->colours;
}

uint8_t tc_level_nearest_colour(const tc_level *level, uint32_t colour) {
    return palette_nearest(level->palette, colour);
}
