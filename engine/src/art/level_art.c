#include "art/level_art.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "art/faces.h"
#include "art/palette/demand.h"
#include "art/palette/exact_colours.h"
#include "art/textures/mip_chain.h"
#include "base/hash.h"
#include "base/numbers.h"

static const struct texture_recipe SPRITE_RECIPE = {.alpha = ALPHA_BLENDED};
static const struct texture_recipe MODEL_RECIPE = {ALPHA_CUT, .repeats = true};

struct builder {
    const struct art_source *source;
    struct arena *arena;
    struct arena *scratch;
    struct name_table skins; /* the textures of models, by the address of their pixels */
    struct level_art *art;
};

static enum material_kind kind_of(const struct art_material *material) {
    if (material->sky) {
        return MATERIAL_SKY;
    }
    return material->solid ? MATERIAL_OPAQUE : MATERIAL_SEE_THROUGH;
}

static struct texture_recipe recipe_of(const struct art_material *material) {
    uint32_t glass = (uint32_t)lroundf(material->opacity * CHANNEL_MAX) << ALPHA_SHIFT;
    return (struct texture_recipe){.alpha = material->solid ? ALPHA_FILLED : ALPHA_BLENDED,
                                   .backing = material->glass ? glass | material->tint : 0,
                                   .has_rows = material->level || material->frame_count == 0,
                                   .repeats = true};
}

static size_t texture_bytes(const struct art_source *source) {
    size_t bytes = 0;
    for (int i = 0; i < source->material_count; i++) {
        const struct art_material *material = &source->materials[i];
        for (int frame = 0; frame < material->frame_count && bytes <= MAX_TEXTURE_BYTES; frame++) {
            bytes += mip_chain_bytes(&material->frames[frame], recipe_of(material));
        }
    }
    for (int i = 0; i < source->sprite_count; i++) {
        const struct art_sprite *sprite = &source->sprites[i];
        for (int n = 0; n < art_sprite_length(sprite) && bytes <= MAX_TEXTURE_BYTES; n++) {
            bytes += mip_chain_bytes(&sprite->pictures[n], SPRITE_RECIPE);
        }
    }
    return bytes;
}

static bool build_palette(struct builder *builder) {
    struct colour_list list;
    exact_colours_list(builder->source, &list);
    const struct histogram *demand = demand_estimate(builder->source, builder->scratch);
    struct matcher *matcher = matcher_create(builder->scratch);
    if (!demand || !matcher || !quantise(demand, &list, matcher, builder->scratch)) {
        return false;
    }
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        builder->art->palette->colours[entry] = list.colours[entry] | OPAQUE_ALPHA;
    }
    return true;
}

static const struct texture *build_textures(const struct builder *builder,
                                            const struct art_picture *pictures, int count,
                                            struct texture_recipe recipe) {
    struct texture *textures = ARENA_NEW(builder->arena, struct texture, (size_t)count);
    for (int i = 0; i < count && textures; i++) {
        if (!mip_chain_build(&textures[i], &pictures[i], recipe, builder->arena)) {
            return NULL;
        }
    }
    return textures;
}

static bool build_material(const struct builder *builder, const struct art_material *source,
                           struct material *material) {
    bool is_all_glass = source->glass && !source->solid;
    uint32_t pixel = is_all_glass ? 0 : source->colour | OPAQUE_ALPHA;
    struct art_picture plain = {&pixel, 1, 1, 1};
    int count = int_max(source->frame_count, 1);
    *material = (struct material){
        .kind = kind_of(source),
        .frames = build_textures(builder, source->frame_count ? source->frames : &plain, count,
                                 recipe_of(source)),
        .frame_count = count,
        .frames_per_second = source->frames_per_second,
        .repeats_u = source->repeats_u,
        .repeats_v = source->repeats_v,
        .opacity = source->glass || source->solid ? 1 : source->opacity,
        .backing = recipe_of(source).backing,
        .glows = source->glows,
        .adds = source->adds && !source->solid,
    };
    return material->frames != NULL;
}

static bool build_sprite(const struct builder *builder, const struct art_sprite *source,
                         struct sprite *sprite) {
    *sprite = source->settings;
    sprite->pictures =
        build_textures(builder, source->pictures, art_sprite_length(source), SPRITE_RECIPE);
    return sprite->pictures != NULL;
}

enum { KEY_SIZE = sizeof "0123456789abcdef" };

static void write_number(uint64_t number, char key[KEY_SIZE]) {
    (void)snprintf(key, KEY_SIZE, "%016" PRIx64, number);
}

static const struct texture *build_skin(struct builder *builder,
                                        const struct art_picture *picture) {
    char key[KEY_SIZE];
    write_number((uintptr_t)picture->pixels, key);
    const struct texture *texture = name_table_find(&builder->skins, key);
    if (!texture) {
        texture = build_textures(builder, picture, 1, MODEL_RECIPE);
        name_table_add(&builder->skins, builder->scratch, key, (void *)texture);
    }
    return texture;
}

static bool build_model(struct builder *builder, const struct model *source, struct model *model) {
    const struct texture **textures =
        arena_allocate(builder->arena, (size_t)source->picture_count, sizeof(struct texture *));
    *model = *source;
    model->skins = NULL;
    model->pictures = NULL;
    model->textures = textures;
    model->vertices = ARENA_COPY(builder->arena, source->vertices, source->vertex_count);
    model->triangles = ARENA_COPY(builder->arena, source->triangles, source->triangle_count);
    bool built = !arena_ran_out(builder->arena);
    for (int i = 0; built && i < source->picture_count; i++) {
        textures[i] = build_skin(builder, &source->pictures[i]);
        built = textures[i] != NULL;
    }
    return built && model_prepare_faces(model, builder->arena);
}

static void write_key(const struct art_material *material, char key[KEY_SIZE]) {
    write_number(hash_word(material->version, material->solid), key);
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
    art->palette = ARENA_NEW(builder->arena, struct palette, 1);
    art->materials = ARENA_NEW(builder->arena, struct material, (size_t)source->material_count);
    art->sprites = ARENA_NEW(builder->arena, struct sprite, (size_t)source->sprite_count);
    art->models = ARENA_NEW(builder->arena, struct model, (size_t)source->model_count);
    bool built = !arena_ran_out(builder->arena) && build_palette(builder);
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
    return built;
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
        if (!found || (wanted->level && !found->frames->has_rows)) {
            return false;
        }
        materials[i] = *found;
    }
    return art->version == source->version;
}
