#include "paint/things/skins.h"

enum { ANY_MIP = -1 };
/* One mip level serves a triangle whose corners differ less in depth. */
static const float MOST_DEPTH_RATIO = 1.2F;

/* Lanes that have no skin read the first. */
void skins_begin(struct skins *skins, const struct view *view) {
    static const uint16_t no_texels[2];
    const struct projection *projection = &view->projection;
    skins->list[0] = (struct skin){.texels = no_texels};
    skins->count = 1;
    skins->per_scale[0] = projection->cosine;
    skins->per_scale[1] = -projection->sine / projection->focal;
    skins->x_per_pixel =
        projection->focal_x * projection->focal_y / (projection->focal * projection->focal);
}

/* What has these values at the corners is linear over the picture, once times the nearness. */
LANES_INLINE void find_factors(const struct setups *setups, const vf32 corners[3], float scale,
                               vf32 factors[3]) {
    vf32 first = corners[0] * scale;
    vf32 second = (corners[1] - corners[0]) * (setups->per_volume * scale);
    vf32 third = (corners[2] - corners[0]) * (setups->per_volume * scale);
#pragma GCC unroll 3
    for (int way = X; way <= DEPTH; way++) {
        factors[way] = first * setups->nearness[way] +
                       (setups->crosses[1][way] * second + setups->crosses[2][way] * third);
    }
}

LANES_INLINE vf32 value_at(const vf32 factors[3], vf32 x, vf32 drop) {
    return factors[DEPTH] + x * factors[X] + drop * factors[DROP];
}

/* At the middle. Magnified all over, a triangle has the finest however deep it is. */
LANES_INLINE vi32 even_mips(const struct skins *skins, const struct setups *setups, vf32 uv[2][4]) {
    const vf32(*corners)[3] = setups->corners;
    const vf32 *nearness = setups->nearness;
    vf32 per_depths = 1 / (corners[0][DEPTH] + corners[1][DEPTH] + corners[2][DEPTH]);
    vf32 x = (corners[0][X] + corners[1][X] + corners[2][X]) * per_depths;
    vf32 drop = (corners[0][DROP] + corners[1][DROP] + corners[2][DROP]) * per_depths;
    const vf32 values[2] = {value_at(uv[0], x, drop), value_at(uv[1], x, drop)};
    const vf32 gains[3][2] = {
        {uv[0][X], uv[0][DROP]}, {uv[1][X], uv[1][DROP]}, {nearness[X], nearness[DROP]}};
    const vf32 sizes[2] = {uv[0][3], uv[1][3]};
    vf32 squares = squared_step(skins, values, gains, sizes, 3 * per_depths, drop);
    vf32 part = vf_min(vf_min(corners[0][DEPTH], corners[1][DEPTH]), corners[2][DEPTH]) *
                setups->least_nearness;
    vmask is_even = vf_less(vf_all(1 / MOST_DEPTH_RATIO), part) |
                    vf_less(squares, 4 * part * part * part * vf_abs(part));
    return vi_select(is_even, vf_exponent(vf_clamp(squares, 1, 1e30F)) >> 1, vi_all(ANY_MIP));
}

LANES_INLINE vi32 light_words(const vf32 colours[CHANNELS]) {
    const float scale = (float)SKIN_LIGHT_ONE / CHANNEL_MAX;
    const vf32 steps[CHANNELS] = {colours[0] * scale + 0.5F, colours[1] * scale + 0.5F,
                                  colours[2] * scale + 0.5F};
    return join_channels(steps);
}

/* Sets all but the sizes and the texels, and returns the mip levels. */
LANES_INLINE vi32 lay_pictures(struct skins *skins, const struct triangles *triangles,
                               const struct setups *setups) {
    struct skin *first = &skins->list[skins->count];
    vf32 uv[2][4];
#pragma GCC unroll 2
    for (int axis = 0; axis < 2; axis++) {
        vi32 words[4];
        triangles_gather(triangles, &triangles->faces->uv[axis], words);
        const vf32 corners[3] = {(vf32)words[0], (vf32)words[1], (vf32)words[2]};
        find_factors(setups, corners, WHOLE_PICTURE, uv[axis]);
        uv[axis][3] = (vf32)words[3];
        const vi32 own[4] = {(vi32)uv[axis][0], (vi32)uv[axis][1], (vi32)uv[axis][2],
                             axis == 1 ? light_words(triangles->colours) : vi_all(0)};
        vi_store_fours(axis == 1 ? first->v : first->u, SKIN_WORDS, own);
    }
    return even_mips(skins, setups, uv);
}

static void lay_tints(struct skin_tints *tints, const struct triangles *triangles,
                      const struct setups *setups) {
    const float scale = (float)SKIN_LIGHT_ONE / CHANNEL_MAX / CHANNEL_MAX;
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        vf32 corners[3];
        vf32 factors[3];
#pragma GCC unroll 3
        for (int corner = 0; corner < 3; corner++) {
            corners[corner] = triangles->colours[c] * channels_in(triangles->tints[corner], c);
        }
        find_factors(setups, corners, scale, factors);
        const vi32 words[4] = {(vi32)factors[X], (vi32)factors[DROP], (vi32)factors[DEPTH]};
        vi_store_fours(tints->channels[c], SKIN_WORDS, words);
    }
}

LANES_INLINE void give_mip(struct skin *skin, const struct texture *texture, int number) {
    const struct mip *mip = &texture->mips[int_clamp(number, 0, texture->mip_count - 1)];
    skin->sizes = mip->size[0] << 16 | mip->size[1];
    skin->texels = texture->texels + mip->starts[BY_COLUMNS];
}

/* Copies a skin for each of its picture's mip levels. Returns what to add to its colour word. */
static int32_t add_mips(struct skins *skins, int number, const struct texture *texture) {
    int first = skins->count;
    for (int mip = 0; mip < texture->mip_count; mip++) {
        skins->list[first + mip] = skins->list[number];
        skins->tints[first + mip] = skins->tints[number];
        give_mip(&skins->list[first + mip], texture, mip);
    }
    skins->count += texture->mip_count;
    return (first - number) * SKIN_WORDS << SKIN_SHIFT | (texture->mip_count - 1)
                                                             << SKIN_MIPS_SHIFT;
}

LANES_INLINE vmask has_flags(const struct triangles *triangles, int32_t flags) {
    return vi_less(vi_all(0), triangles->flags & flags);
}

void skins_add(struct skins *skins, const struct triangles *triangles, struct setups *setups,
               vmask lanes) {
    lanes &= has_flags(triangles, FACE_HAS_PICTURE | FACE_IS_TINTED);
    if (!mask_any(lanes)) {
        return;
    }
    int first = skins->count;
    vi32 mips = lay_pictures(skins, triangles, setups);
    vmask tinted = lanes & has_flags(triangles, FACE_IS_TINTED);
    if (mask_any(tinted)) {
        lay_tints(skins->tints + first, triangles, setups);
    }
    const int32_t *each_mip = in_memory(&mips);
    for (int lane = 0; lane < LANES; lane++) {
        give_mip(&skins->list[first + lane], triangles_face(triangles, lane)->texture,
                 each_mip[lane]);
    }
    skins->count += LANES;
    vi32 words = (vi_iota() + first) * SKIN_WORDS << SKIN_SHIFT | IS_SKIN |
                 vi_keep(tinted, vi_all(SKIN_IS_TINTED)) |
                 vi_keep(has_flags(triangles, FACE_HAS_HOLES), vi_all(SKIN_HAS_HOLES));
    setups->colours = vi_select(lanes, words, setups->colours);
    for (unsigned deep = mask_bits(lanes & vi_less(mips, vi_all(0))); deep; deep &= deep - 1) {
        int lane = __builtin_ctz(deep);
        setups->colours[lane] +=
            add_mips(skins, first + lane, triangles_face(triangles, lane)->texture);
    }
}
