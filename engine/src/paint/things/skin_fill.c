/* Triangles that are coloured as they are drawn: those with holes, tints or several mip levels. */
#include "paint/things/skin_texels.h"

static const struct texture WHITE = {WHITE_TEXELS, .mips = {{.size = {1, 1}}}, .mip_count = 1};

/* One triangle's skin in every lane. */
struct own_skin {
    struct skin_lanes lanes;
    vi32 starts;
    vf32 nearness[3], sizes[2];
    const float *tints; /* its lane of the batch's */
    struct picture_now picture;
};

LANES_INLINE void choose_mips(struct own_skin *skin, vi32 mips) {
    struct mip_lanes mip = mip_lanes_of(skin->picture.texture, mips);
    skin->lanes.sizes = vh_join(mip.size[0], mip.size[1]);
    skin->lanes.strides = vh_join(mip.stride, vi_all(1));
    skin->starts = mip.start;
}

LANES_INLINE void spread_skin(struct own_skin *skin, const struct skin_batch *batch, int lane) {
    const struct triangles *triangles = batch->triangles;
    const struct texture *texture = model_texture(triangles->model, triangles->first + lane);
    skin->tints = (const float *)batch->tints + lane;
    skin->picture = whole_picture(texture ? texture : &WHITE);
#pragma GCC unroll 3
    for (int way = X; way <= DEPTH; way++) {
        skin->lanes.uv[way][0] = vf_all(batch->lanes.uv[way][0][lane]);
        skin->lanes.uv[way][1] = vf_all(batch->lanes.uv[way][1][lane]);
        skin->nearness[way] = vf_all(batch->setups->nearness[way][lane]);
    }
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        skin->lanes.lights[i] = (vu16)vi_all(((vi32)batch->lanes.lights[i])[lane]);
        skin->sizes[i] = vf_all((float)skin->picture.texture->mips[0].size[i]);
    }
    choose_mips(skin, vi_all(int_clamp(batch->mips[lane], 0, skin->picture.coarsest_mip)));
}

LANES_INLINE void tint_row(struct own_skin *skin, vf32 x, float drop, vi32 depth_word) {
    const ptrdiff_t way = (ptrdiff_t)CHANNELS * LANES;
    vf32 depth = 1 / (vf32)depth_word;
    vf32 channels[CHANNELS];
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        const float *factors = skin->tints + (ptrdiff_t)c * LANES;
        channels[c] =
            (factors[DEPTH * way] + drop * factors[DROP * way] + x * factors[X * way]) * depth;
    }
    set_lights(skin->lanes.lights, channels);
}

enum tinting { NO_TINT, GENTLY_TINTED, STEEPLY_TINTED };

/* Returns false if no pixel of the rows is nearer than what is there. */
LANES_INLINE bool find_words(const struct triangle_part *part, const float *drops, int first_row,
                             vi32 words[MIP_ROWS]) {
    vmask any = mask_none();
#pragma GCC unroll 4
    for (int i = 0; i < MIP_ROWS; i++) {
        float drop = drops[first_row + i];
        words[i] = vi_keep(part_covers(part, drop), part_words(part, drop));
        any |= vi_less(part->column->depths[first_row + i], words[i]);
    }
    return mask_any(any);
}

/* In short loops, so that the processor can overlap one row's long sums with the next's. */
LANES_INLINE void fill_rows(struct own_skin *skin, const struct triangle_part *part,
                            const float *drops, int first_row, const vi32 words[MIP_ROWS],
                            enum tinting tinting) {
    const struct layer_column column = {.depths = part->column->depths,
                                        .colours = part->column->colours};
    const uint16_t *texels = skin->picture.texture->texels;
    vi32 places[MIP_ROWS];
    if (!column.colours) {
        __builtin_unreachable();
    }
#pragma GCC unroll 4
    for (int i = 0; i < MIP_ROWS; i++) {
        places[i] = skin->starts + places_at(&skin->lanes, part->x, drops[first_row + i], words[i]);
    }
    if (tinting == GENTLY_TINTED) {
        float middle = drops[first_row + MIP_ROWS / 2];
        tint_row(skin, part->x, middle, part_words(part, middle));
    }
    for (int i = 0; i < MIP_ROWS; i++) {
        vi32 found = vi_gather_halves(texels, places[i]);
        if (tinting == STEEPLY_TINTED) {
            tint_row(skin, part->x, drops[first_row + i], words[i]);
        }
        layer_plot(&column, first_row + i, ~vi_equal(found, vi_all(GAP)), words[i],
                   lit_texels(found, skin->lanes.lights));
    }
}

void skins_fill(const struct skin_batch *batch, const struct view *view, int lane,
                const struct triangle_part *part, int first_row, int end_row) {
    struct triangle_part own = *part;
    struct own_skin skin;
    enum tinting tinting = NO_TINT;
    spread_skin(&skin, batch, lane);
    if (batch->triangles->flags[lane] & FACE_IS_TINTED) {
        tinting = batch->gently_tinted >> lane & 1 ? GENTLY_TINTED : STEEPLY_TINTED;
    }
    /* Rounding may have it cover a row above those that have been marked. */
    own.top = first_row > 0 ? vf_max(own.top, vf_all(view->row_drops[first_row - 1])) : own.top;
    for (int row = first_row & -MIP_ROWS; row < end_row; row += MIP_ROWS) {
        vi32 words[MIP_ROWS];
        if (!find_words(&own, view->row_drops, row, words)) {
            continue;
        }
        if (batch->mips[lane] == ANY_MIP) {
            vf32 middle = vf_all(view->row_drops[row + MIP_ROWS / 2]);
            vf32 squares =
                squared_step(view, skin.lanes.uv, skin.nearness, skin.sizes, own.x, middle);
            choose_mips(&skin, mips_for_squares(&skin.picture, squares));
        }
        fill_rows(&skin, &own, view->row_drops, row, words, tinting);
    }
}
