#include "art/level_art.h"

#include <inttypes.h>
#include <stdio.h>

#include "art/face_batches.h"
#include "art/palette/demand.h"
#include "art/palette/exact_colours.h"
#include "art/palette/shading.h"
#include "art/textures/mip_chain.h"
#include "base/hash.h"

static const struct layouts plain_layouts = {.columns = true, .ribbons = true};
static const struct layouts sprite_layouts = {.rows = true};

struct builder {
    const struct art_source *source;
    struct arena *arena;
    struct arena *scratch;
    struct matcher *matcher;
    struct level_art *art;
};

bool art_picture_has_holes(const struct art_picture *picture) {
    uint32_t common = OPAQUE_ALPHA;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            common &= art_picture_row(picture, y)[x];
        }
    }
    return pixel_is_hole(common);
}

static enum material_kind kind_of(const struct art_material *material) {
    if (material->sky) {
        return MATERIAL_SKY;
    }
    if (material->solid) {
        return MATERIAL_OPAQUE;
    }
    if (material->glass) {
        return MATERIAL_GLASS;
    }
    for (int i = 0; i < material->frame_count; i++) {
        if (art_picture_has_holes(&material->frames[i])) {
            return MATERIAL_CUTOUT;
        }
    }
    return MATERIAL_OPAQUE;
}

static struct layouts layouts_of(const struct art_material *material) {
    return (struct layouts){.columns = material->upright, .ribbons = material->level};
}

static size_t texture_bytes(const struct art_source *source) {
    size_t bytes = 0;
    for (int i = 0; i < source->material_count; i++) {
        const struct art_material *material = &source->materials[i];
        for (int frame = 0; frame < material->frame_count && bytes <= MAX_TEXTURE_BYTES; frame++) {
            bytes += mip_chain_bytes(&material->frames[frame], layouts_of(material));
        }
    }
    for (int i = 0; i < source->sprite_count; i++) {
        const struct art_sprite *sprite = &source->sprites[i];
        for (int n = 0; n < art_sprite_length(sprite) && bytes <= MAX_TEXTURE_BYTES; n++) {
            bytes += mip_chain_bytes(&sprite->pictures[n], sprite_layouts);
        }
    }
    return bytes;
}

static bool build_palette(struct builder *builder) {
    struct colour_list list;
    exact_colours_list(builder->source, &list);
    const struct histogram *demand = demand_estimate(builder->source, builder->scratch);
    if (!demand || !quantise(demand, &list, builder->matcher, builder->scratch)) {
        return false;
    }
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        builder->art->palette->colours[entry] = list.colours[entry] | OPAQUE_ALPHA;
    }
    shading_fill_tables(builder->art->palette, &builder->source->atmosphere, builder->matcher);
    return true;
}

static const struct texture *build_textures(const struct builder *builder,
                                            const struct art_picture *pictures, int count,
                                            struct layouts layouts, bool solid) {
    struct texture *textures = ARENA_NEW(builder->arena, struct texture, (size_t)count);
    for (int i = 0; i < count && textures; i++) {
        if (!mip_chain_build(&textures[i], &pictures[i], layouts, solid, builder->matcher,
                             builder->arena)) {
            return NULL;
        }
    }
    return textures;
}

static const struct texture *build_plain_texture(const struct builder *builder, uint32_t colour,
                                                 enum material_kind kind) {
    struct texture *texture = ARENA_NEW(builder->arena, struct texture, 1);
    if (!texture) {
        return NULL;
    }
    uint8_t mean = kind == MATERIAL_SKY ? 0 : matcher_find(builder->matcher, colour);
    uint8_t texel = kind == MATERIAL_GLASS ? 0 : mean;
    *texture = (struct texture){.mips = {{.width = 1, .height = 1}}, .mip_count = 1, .mean = mean};
    return mip_lay_out(texture->mips, &texel, plain_layouts, mean, builder->arena) ? texture : NULL;
}

static const uint8_t *build_tint(const struct builder *builder, const struct art_material *glass) {
    uint8_t *tint = ARENA_NEW(builder->arena, uint8_t, PALETTE_SIZE);
    if (tint) {
        shading_fill_tint(tint, glass, builder->art->palette, builder->matcher);
    }
    return tint;
}

static bool build_material(const struct builder *builder, const struct art_material *source,
                           struct material *material) {
    enum material_kind kind = kind_of(source);
    bool plain = source->frame_count == 0;
    *material = (struct material){
        .kind = kind,
        .frames = plain ? build_plain_texture(builder, source->colour, kind)
                        : build_textures(builder, source->frames, source->frame_count,
                                         layouts_of(source), source->solid),
        .frame_count = plain ? 1 : source->frame_count,
        .frames_per_second = source->frames_per_second,
        .repeats_u = source->repeats_u,
        .repeats_v = source->repeats_v,
        .glows = source->glows,
        .has_columns = plain || source->upright,
        .has_ribbons = plain || source->level,
        .tint = kind == MATERIAL_GLASS ? build_tint(builder, source) : NULL,
    };
    return material->frames && (material->tint || kind != MATERIAL_GLASS);
}

static bool build_sprite(const struct builder *builder, const struct art_sprite *source,
                         struct sprite *sprite) {
    *sprite = source->settings;
    sprite->pictures =
        build_textures(builder, source->pictures, art_sprite_length(source), sprite_layouts, false);
    return sprite->pictures != NULL;
}

static bool build_model(const struct builder *builder, const struct model *source,
                        struct model *model) {
    *model = *source;
    model->vertices = ARENA_COPY(builder->arena, source->vertices, source->vertex_count);
    model->triangles = ARENA_COPY(builder->arena, source->triangles, source->triangle_count);
    return model->vertices && model->triangles;
}

enum { KEY_SIZE = sizeof "0123456789abcdef" };

static void write_key(const struct art_material *material, char key[KEY_SIZE]) {
    (void)snprintf(key, KEY_SIZE, "%016" PRIx64, hash_word(material->version, material->solid));
}

static bool remember_material(const struct builder *builder, int number) {
    struct name_table *keys = &builder->art->material_keys;
    struct material *material = &builder->art->materials[number];
    char key[KEY_SIZE];
    write_key(&builder->source->materials[number], key);
    return name_table_index(keys, key) >= 0 || name_table_add(keys, builder->arena, key, material);
}

static bool build_all(struct builder *builder) {
    const struct art_source *source = builder->source;
    struct level_art *art = builder->art;
    builder->matcher = matcher_create(builder->scratch);
    art->palette = ARENA_NEW(builder->arena, struct palette, 1);
    art->materials = ARENA_NEW(builder->arena, struct material, (size_t)source->material_count);
    art->sprites = ARENA_NEW(builder->arena, struct sprite, (size_t)source->sprite_count);
    art->models = ARENA_NEW(builder->arena, struct model, (size_t)source->model_count);
    bool built = builder->matcher && !arena_ran_out(builder->arena) && build_palette(builder);
    for (int i = 0; i < source->material_count && built; i++) {
        built = build_material(builder, &source->materials[i], &art->materials[i]) &&
                remember_material(builder, i);
    }
    for (int i = 0; i < source->sprite_count && built; i++) {
        built = build_sprite(builder, &source->sprites[i], &art->sprites[i]);
    }
    for (int i = 0; i < source->model_count && built; i++) {
        built = build_model(builder, &source->models[i], &art->models[i]);
    }
    return built && face_batches_build(art->models, source->model_count, art->palette, art->arena);
}

struct level_art *level_art_build(const struct art_source *source, tc_report *report) {
    if (texture_bytes(source) > MAX_TEXTURE_BYTES) {
        tc_report_add(report, TC_ERROR,
                      "%s: the pictures need more than the limit of %d MiB of texture memory; use "
                      "fewer or smaller ones",
                      source->name, MAX_TEXTURE_BYTES >> 20);
        return NULL;
    }
    struct builder builder = {.source = source, .arena = arena_create(), .scratch = arena_create()};
    builder.art = builder.arena ? ARENA_NEW(builder.arena, struct level_art, 1) : NULL;
    if (builder.art) {
        *builder.art = (struct level_art){builder.arena, .users = 1, .version = source->version};
    }
    bool built = builder.art && builder.scratch && build_all(&builder);
    arena_destroy(builder.scratch);
    if (!built) {
        tc_report_add(report, TC_ERROR, "%s: not enough memory for the pictures", source->name);
        arena_destroy(builder.arena);
    }
    return built ? builder.art : NULL;
}

void level_art_release(struct level_art *art) {
    if (art && atomic_fetch_sub(&art->users, 1) == 1) {
        arena_destroy(art->arena);
    }
}

bool level_art_serves(const struct level_art *art, const struct art_source *source,
                      struct material *materials) {
    for (int i = 0; i < source->material_count && art->version == source->version; i++) {
        const struct art_material *wanted = &source->materials[i];
        char key[KEY_SIZE];
        write_key(wanted, key);
        const struct material *found = name_table_find(&art->material_keys, key);
        if (!found || (wanted->upright && !found->has_columns) ||
            (wanted->level && !found->has_ribbons)) {
            return false;
        }
        materials[i] = *found;
    }
    return art->version == source->version;
}
