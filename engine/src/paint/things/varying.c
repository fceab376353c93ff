/* Triangles with a picture or tints, in true perspective: a division for each pixel. */
#include "paint/things/triangles.h"

enum { MIP_ROWS = 4 }; /* that share a mip level in each column */

/* A value over a triangle: its first corner's, and a quantity that is linear in the nearness. */
struct varying {
    float first;
    struct linear rest;
};

struct skin {
    struct picture_now picture; /* with no texture if it has only tints */
    struct varying uv[2], colours[CHANNELS];
};

LANES_INLINE struct varying varying_of(const float corners[3], const struct linear weights[2]) {
    float second = corners[1] - corners[0];
    float third = corners[2] - corners[0];
    return (struct varying){corners[0],
                            {weights[0].constant * second + weights[1].constant * third,
                             weights[0].per_x * second + weights[1].per_x * third,
                             weights[0].per_drop * second + weights[1].per_drop * third}};
}

LANES_INLINE vf32 varying_at(const struct varying *varying, vf32 x, float drop, vf32 depth) {
    return varying->first + linear_at(varying->rest, x, drop) * depth;
}

static struct skin skin_of(const struct triangles *triangles, int lane,
                           const struct linear weights[2]) {
    const struct model_triangle *triangle = &triangles->model->triangles[triangles->first + lane];
    struct skin skin = {0};
    if (triangle->picture != TC_NONE) {
        skin.picture = whole_picture(triangles->model->textures[triangle->picture]);
    }
    for (int axis = 0; axis < 2; axis++) {
        const float corners[3] = {triangle->uv[0][axis], triangle->uv[1][axis],
                                  triangle->uv[2][axis]};
        skin.uv[axis] = varying_of(corners, weights);
    }
    for (int c = 0; c < CHANNELS; c++) {
        float corners[3];
        for (int corner = 0; corner < 3; corner++) {
            corners[corner] = (float)colour_channel(triangle->tints[corner], c) *
                              triangles->colours[c][lane] / CHANNEL_MAX;
        }
        skin.colours[c] = varying_of(corners, weights);
    }
    return skin;
}

static vi32 mips_at(const struct skin *skin, const struct view *view,
                    const struct triangle_part *part, int row) {
    const struct projection *projection = &view->projection;
    float drop = view->row_drops[row];
    float scale = view->row_scales[row];
    float columns_per_pixel =
        projection->focal_x * projection->focal_y / (projection->focal * projection->focal * scale);
    vf32 depth = 1 / linear_at(part->nearness, part->x, drop);
    vf32 across = vf_all(0);
    vf32 down = vf_all(0);
    for (int axis = 0; axis < 2; axis++) {
        struct linear rest = skin->uv[axis].rest;
        vf32 value = linear_at(rest, part->x, drop) * depth;
        vf32 size = depth * (float)skin->picture.texture->mips[0].size[axis];
        vf32 across_step = (rest.per_x - value * part->nearness.per_x) * size * columns_per_pixel;
        vf32 down_step =
            (rest.per_drop - value * part->nearness.per_drop) * size * (1 / (scale * scale));
        across += across_step * across_step;
        down += down_step * down_step;
    }
    return mips_for_squares(&skin->picture, vf_max(across, down));
}

/* Multiplies the colours by the picture's. Returns the lanes that are not holes. */
LANES_INLINE vmask apply_picture(const struct texture *texture, const vf32 uv[2], vi32 mips,
                                 vmask lanes, vf32 colours[CHANNELS]) {
    vi32 places = vi_all(0);
    for (vmask pending = lanes; mask_any(pending);) {
        int32_t mip = 0;
        vmask alike = mask_take_alike(&pending, mips, &mip);
        places = vi_select(alike, texel_places(&texture->mips[mip], uv[0], uv[1]), places);
    }
    vi32 texels = vi_gather_halves(texture->texels, places);
    colours[0] *= vf_from(texels & 0xF800) * (1.0F / 0xF800);
    colours[1] *= vf_from(texels & 0x07E0) * (1.0F / 0x07E0);
    colours[2] *= vf_from(texels & 0x001F) * (1.0F / 0x001F);
    return mask_without(lanes, vi_equal(texels, vi_all(GAP)));
}

void fill_varying(const struct view *view, const struct triangles *triangles, int lane,
                  const struct triangle_part *part, const struct linear weights[2],
                  const struct layer_column *column) {
    const struct skin skin = skin_of(triangles, lane, weights);
    const struct texture *texture = skin.picture.texture;
    vi32 mips = vi_all(0);
    for (int row = part->first_row; row < part->end_row; row++) {
        if (texture && (row == part->first_row || row % MIP_ROWS == 0)) {
            mips = mips_at(&skin, view, part, (row & -MIP_ROWS) + MIP_ROWS / 2);
        }
        float drop = view->row_drops[row];
        vf32 nearness = linear_at(part->nearness, part->x, drop);
        vi32 words = depth_words(nearness, part->tag);
        vmask lanes = part_covers(part, drop) & vi_less(column->depths[row], words);
        if (!mask_any(lanes)) {
            continue;
        }
        vf32 depth = 1 / nearness;
        vf32 colours[CHANNELS];
        for (int c = 0; c < CHANNELS; c++) {
            colours[c] = varying_at(&skin.colours[c], part->x, drop, depth);
        }
        if (texture) {
            const vf32 uv[2] = {vf_fraction(varying_at(&skin.uv[0], part->x, drop, depth)),
                                vf_fraction(varying_at(&skin.uv[1], part->x, drop, depth))};
            lanes = apply_picture(texture, uv, mips, lanes, colours);
        }
        layer_plot(column, row, lanes, words, rgb_of(colours));
    }
}
