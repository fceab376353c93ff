#include "pictures/exact_colours.h"

#include "lander/look.h"
#include "pictures/shading.h"

enum { SLOT_BITS = 10, SLOT_COUNT = 1 << SLOT_BITS };

struct colour_set {
    struct colour_list list;
    uint8_t slots[SLOT_COUNT]; /* entries of the list, by open addressing; 0 is free */
};

static bool is_overfull(const struct colour_set *set) {
    return set->list.count - 1 > MAX_EXACT_COLOURS;
}

static void add(struct colour_set *set, uint32_t colour) {
    colour &= RGB_MASK;
    uint32_t slot = colour_hash(colour, SLOT_BITS);
    while (set->slots[slot] && set->list.colours[set->slots[slot]] != colour) {
        slot = (slot + 1) % SLOT_COUNT;
    }
    if (!set->slots[slot] && !is_overfull(set)) {
        set->slots[slot] = (uint8_t)set->list.count;
        set->list.colours[set->list.count++] = colour;
    }
}

static void add_pictures(struct colour_set *set, const struct art_picture *pictures, int count) {
    for (const struct art_picture *picture = pictures; count > 0; picture++, count--) {
        for (int y = 0; y < picture->height && !is_overfull(set); y++) {
            const uint32_t *row = art_picture_row(picture, y);
            for (int x = 0; x < picture->width; x++) {
                if (!pixel_is_hole(row[x])) {
                    add(set, row[x]);
                }
            }
        }
    }
}

static void add_plain_materials(struct colour_set *set, const struct art_source *source) {
    for (int i = 0; i < source->material_count; i++) {
        if (source->materials[i].frame_count == 0 && !source->materials[i].sky) {
            add(set, source->materials[i].colour);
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
            add(set, source->models[i].triangles[t].colour);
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
    if (larger.list.count - 1 > limit) {
        return false;
    }
    *set = larger;
    return true;
}

void exact_colours_list(const struct art_source *source, struct colour_list *list) {
    struct colour_set set = {.list = {.colours = {source->atmosphere.horizon}, .count = 1}};
    add(&set, 0x000000);
    add(&set, source->atmosphere.horizon);
    for (int look = 0; look < LOOK_COUNT && source->has_landscape; look++) {
        add(&set, shading_land_colour((uint8_t)look, 0, &source->atmosphere));
    }
    if (try_group(&set, source, MAX_EXACT_COLOURS, add_materials)) {
        try_group(&set, source, MAX_EXACT_COLOURS, add_sprites);
        try_group(&set, source, MAX_EXACT_PLAIN_COLOURS, add_models);
    } else {
        try_group(&set, source, MAX_EXACT_PLAIN_COLOURS, add_plain_materials);
    }
    *list = set.list;
}
