#include "pictures/art.h"

#include "pictures/demand.h"
#include "pictures/exact_colours.h"
#include "pictures/mip_chain.h"
#include "pictures/shading.h"

static const struct layouts plain_layouts = {.columns = true, .ribbons = true};
static const struct layouts sprite_layouts = {.rows = true};

struct builder {
    const struct art_source *source;
    struct arena *arena;
    struct arena *scratch;
    struct matcher *matcher;
    struct art art;
};

static bool has_holes(const struct art_picture *picture) {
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
        if (has_holes(&material->frames[i])) {
            return MATERIAL_CUTOUT;
        }
    }
    return MATERIAL_OPAQUE;
}

bool art_material_is_see_through(const struct art_material *material) {
    return material_is_see_through(kind_of(material));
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
        builder->art.palette->colours[entry] = list.colours[entry] | OPAQUE_ALPHA;
    }
    shading_fill_tables(builder->art.palette, &builder->source->atmosphere, builder->matcher);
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
        shading_fill_tint(tint, glass, builder->art.palette, builder->matcher);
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

static bool build_all(struct builder *builder) {
    const struct art_source *source = builder->source;
    struct art *art = &builder->art;
    builder->matcher = matcher_create(builder->scratch);
    art->palette = ARENA_NEW(builder->arena, struct palette, 1);
    art->materials = ARENA_NEW(builder->arena, struct material, (size_t)source->material_count);
    art->sprites = ARENA_NEW(builder->arena, struct sprite, (size_t)source->sprite_count);
    bool built = builder->matcher && art->palette && art->materials && art->sprites &&
                 build_palette(builder);
    for (int i = 0; i < source->material_count && built; i++) {
        built = build_material(builder, &source->materials[i], &art->materials[i]);
    }
    for (int i = 0; i < source->sprite_count && built; i++) {
        built = build_sprite(builder, &source->sprites[i], &art->sprites[i]);
    }
    return built;
}

bool art_build(const struct art_source *source, struct arena *arena, struct art *art,
               tc_report *report) {
    if (texture_bytes(source) > MAX_TEXTURE_BYTES) {
        tc_report_add(report, TC_ERROR,
                      "%s: the pictures need more than the limit of %d MiB of texture memory; use "
                      "fewer or smaller ones",
                      source->name, MAX_TEXTURE_BYTES >> 20);
        return false;
    }
    struct builder builder = {.source = source, .arena = arena, .scratch = arena_create()};
    bool built = builder.scratch && build_all(&builder);
    arena_destroy(builder.scratch);
    if (!built) {
        tc_report_add(report, TC_ERROR, "%s: not enough memory for the pictures", source->name);
    }
    *art = builder.art;
    return built;
}
