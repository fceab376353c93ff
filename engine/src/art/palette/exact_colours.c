#include "art/palette/exact_colours.h"

#include "art/palette/colour_set.h"
#include "art/palette/shading.h"
#include "lander/look.h"

static void add_pictures(struct colour_set *set, const struct art_picture *pictures, int count) {
    for (const struct art_picture *picture = pictures; count > 0; picture++, count--) {
        for (int y = 0; y < picture->height && set->count <= MAX_EXACT_COLOURS; y++) {
            const uint32_t *row = art_picture_row(picture, y);
            for (int x = 0; x < picture->width; x++) {
                if (!pixel_is_hole(row[x])) {
                    colour_set_number(set, row[x]);
                }
            }
        }
    }
}

static void add_plain_materials(struct colour_set *set, const struct art_source *source) {
    for (int i = 0; i < source->material_count; i++) {
        if (source->materials[i].frame_count == 0 && !source->materials[i].sky) {
            colour_set_number(set, source->materials[i].colour);
        }
    }
}

static void add_materials(struct colour_set *set, const struct art_source *source) {
    add_plain_materials(set, source);
    for (int i = 0; i < source->material_count; i++) {
        add_pictures(set, source->materials[i].frames, source->materials[i].frame_count);
    }
}

static void add_models(struct colour_set *set, const struct art_source *source) {
    for (int i = 0; i < source->model_count; i++) {
        for (int t = 0; t < source->models[i].triangle_count; t++) {
            colour_set_number(set, source->models[i].triangles[t].colour);
        }
    }
}

static void add_sprites(struct colour_set *set, const struct art_source *source) {
    for (int i = 0; i < source->sprite_count; i++) {
        add_pictures(set, source->sprites[i].pictures, art_sprite_length(&source->sprites[i]));
    }
}

/* Adds a group if that leaves at most `limit` colours. */
static bool try_group(struct colour_set *set, const struct art_source *source, int limit,
                      void (*add_group)(struct colour_set *, const struct art_source *)) {
    struct colour_set larger = *set;
    add_group(&larger, source);
    if (larger.count > limit) {
        return false;
    }
    *set = larger;
    return true;
}

void exact_colours_list(const struct art_source *source, struct colour_list *list) {
    struct colour_set set = {0};
    colour_set_number(&set, 0x000000);
    colour_set_number(&set, source->atmosphere.horizon);
    for (int look = 0; look < LOOK_COUNT && source->has_landscape; look++) {
        colour_set_number(&set,
                          shading_land_colour((uint8_t)look, LAND_UNLIT, &source->atmosphere));
    }
    if (try_group(&set, source, MAX_EXACT_COLOURS, add_materials)) {
        try_group(&set, source, MAX_EXACT_COLOURS, add_sprites);
        try_group(&set, source, MAX_EXACT_PLAIN_COLOURS, add_models);
    } else {
        try_group(&set, source, MAX_EXACT_PLAIN_COLOURS, add_plain_materials);
    }
    *list = (struct colour_list){.colours = {source->atmosphere.horizon}, .count = 1};
    for (int i = 0; i < set.count; i++) {
        list->colours[list->count++] = set.colours[i];
    }
}
