#include "paint/things/skin_texels.h"

enum {
    SKIN_WORDS = sizeof(struct skin) / sizeof(int32_t),
    NUMBER_SHIFT = 11, /* of a skin's first word, in a colour */
};
#define SKIN_WORD(member) ((int32_t)(offsetof(struct skin, member) / sizeof(int32_t)))
/* One mip level serves a triangle whose corners differ less in depth. */
static const float MOST_DEPTH_RATIO = 1.2F;
/* A tint that changes by less from row to row, out of 255, is taken as even over MIP_ROWS. */
static const float GENTLE_TINT = 1;

/* ---- Setting up ---- */

/* What has these values at the corners is linear over the picture, once times the nearness. */
LANES_INLINE vf32 factor_of(const struct setups *setups, const vf32 corners[3], int way) {
    return corners[0] * setups->nearness[way] +
           (setups->crosses[1][way] * (corners[1] - corners[0]) +
            setups->crosses[2][way] * (corners[2] - corners[0])) *
               setups->per_volume;
}

/* At the middle. Magnified all over, a triangle has the finest however deep it is. */
LANES_INLINE vi32 even_mips(const struct skin_batch *batch, const struct view *view,
                            const vf32 sizes[2]) {
    const vf32(*corners)[3] = batch->setups->corners;
    vf32 per_depths = 1 / (corners[0][DEPTH] + corners[1][DEPTH] + corners[2][DEPTH]);
    vf32 squares =
        squared_step(view, batch->lanes.uv, batch->setups->nearness, sizes,
                     (corners[0][X] + corners[1][X] + corners[2][X]) * per_depths,
                     (corners[0][DROP] + corners[1][DROP] + corners[2][DROP]) * per_depths);
    vf32 part = vf_min(vf_min(corners[0][DEPTH], corners[1][DEPTH]), corners[2][DEPTH]) *
                batch->setups->least_nearness;
    vmask is_even = vf_less(vf_all(1 / MOST_DEPTH_RATIO), part) |
                    vf_less(squares, 4 * part * part * part * vf_abs(part));
    return vi_select(is_even, vf_exponent(vf_clamp(squares, 1, 1e30F)) >> 1, vi_all(ANY_MIP));
}

static void set_up_lanes(struct skin_batch *batch, const struct view *view) {
    const struct triangles *triangles = batch->triangles;
    const struct face_batch *faces = &triangles->model->batches[triangles->first / FACE_BATCH];
    int first = triangles->first % FACE_BATCH;
    vf32 sizes[2];
#pragma GCC unroll 2
    for (int axis = 0; axis < 2; axis++) {
        const vf32 corners[3] = {vf_load(faces->uv[0][axis] + first),
                                 vf_load(faces->uv[1][axis] + first),
                                 vf_load(faces->uv[2][axis] + first)};
#pragma GCC unroll 3
        for (int way = X; way <= DEPTH; way++) {
            batch->lanes.uv[way][axis] = factor_of(batch->setups, corners, way) * WHOLE_PICTURE;
        }
        sizes[axis] = vf_load(faces->sizes[axis] + first);
    }
    set_lights(batch->lanes.lights, triangles->colours);
    batch->mips = even_mips(batch, view, sizes);
}

static void set_up_tints(struct skin_batch *batch, unsigned lanes) {
    const struct triangles *triangles = batch->triangles;
    const struct setups *setups = batch->setups;
    int32_t tints[3][LANES] = {0};
    for (; lanes; lanes &= lanes - 1) {
        int lane = __builtin_ctz(lanes);
        const uint32_t *own = triangles->model->triangles[triangles->first + lane].tints;
        for (int corner = 0; corner < 3; corner++) {
            tints[corner][lane] = (int32_t)own[corner];
        }
    }
    vf32 steepest = vf_all(0);
    for (int c = 0; c < CHANNELS; c++) {
        vf32 corners[3];
        for (int corner = 0; corner < 3; corner++) {
            vi32 channel = vi_load(tints[corner]) >> (16 - 8 * c) & CHANNEL_MAX;
            corners[corner] = triangles->colours[c] * (vf_from(channel) / (float)CHANNEL_MAX);
        }
        for (int way = X; way <= DEPTH; way++) {
            batch->tints[way][c] = factor_of(setups, corners, way);
        }
        for (int corner = 0; corner < 3; corner++) {
            steepest = vf_max(
                vf_abs(batch->tints[DROP][c] - corners[corner] * setups->nearness[DROP]), steepest);
        }
    }
    batch->gently_tinted = mask_bits(vf_less(steepest, setups->least_nearness * GENTLE_TINT));
}

LANES_INLINE void keep_skin(struct skin *skin, const struct skin_batch *batch, int lane) {
    const struct triangles *triangles = batch->triangles;
    const struct texture *texture = model_texture(triangles->model, triangles->first + lane);
    const struct mip *mip = &texture->mips[int_min(batch->mips[lane], texture->mip_count - 1)];
#pragma GCC unroll 3
    for (int way = X; way <= DEPTH; way++) {
        skin->uv[way][0] = batch->lanes.uv[way][0][lane];
        skin->uv[way][1] = batch->lanes.uv[way][1][lane];
    }
    skin->sizes = mip->size[0] << 16 | mip->size[1];
    skin->strides = mip->strides[BY_COLUMNS] << 16 | 1;
    skin->lights[0] = ((vi32)batch->lanes.lights[0])[lane];
    skin->lights[1] = ((vi32)batch->lanes.lights[1])[lane];
    skin->texels = texture->texels + mip->starts[BY_COLUMNS];
}

/* Lanes that have no skin read the first. */
void skins_begin(struct thing_layers *layers) {
    layers->skins[0] = (struct skin){.texels = WHITE_TEXELS};
    layers->skin_count = 1;
}

void skins_prepare(struct skin_batch *batch, const struct triangle_run *run,
                   const struct triangles *triangles, struct setups *setups, vmask lanes) {
    struct thing_layers *layers = run->layers;
    vi32 flags = triangles->flags & (FACE_HAS_PICTURE | FACE_HAS_HOLES | FACE_IS_TINTED);
    batch->triangles = triangles;
    batch->setups = setups;
    batch->at_once = mask_bits(mask_without(lanes, vi_equal(flags, vi_all(0))));
    if (!batch->at_once) {
        return;
    }
    set_up_lanes(batch, run->band->view);
    unsigned tinted = mask_bits(mask_without(lanes, vi_equal(flags & FACE_IS_TINTED, vi_all(0))));
    if (tinted) {
        set_up_tints(batch, tinted);
    }
    if (layers->skin_count > MAX_SKINS - LANES) {
        return;
    }
    unsigned later = mask_bits(lanes & vi_equal(flags, vi_all(FACE_HAS_PICTURE)) &
                               vi_less(vi_all(ANY_MIP), batch->mips));
    batch->at_once &= ~later;
    for (; later; later &= later - 1) {
        int lane = __builtin_ctz(later);
        int number = layers->skin_count++;
        keep_skin(&layers->skins[number], batch, lane);
        setups->colours[lane] = number * SKIN_WORDS << NUMBER_SHIFT | IS_SKIN;
    }
}

/* ---- Later ---- */

/* The rows of a tile in which skins show, and the first word of each lane's. */
struct skinned_rows {
    vi32 firsts[TILE_ROWS];
    int numbers[TILE_ROWS];
    int count;
};

LANES_INLINE void put_colours(const struct layer_column *column, const struct skinned_rows *rows,
                              int index, vi32 colours) {
    vi32 *to = &column->colours[rows->numbers[index]];
    *to = vi_select(vi_equal(rows->firsts[index], vi_all(0)), *to, colours);
}

LANES_INLINE vi32 places_in_skins(const int32_t *words, vi32 firsts, vf32 x, float drop,
                                  vi32 depth_word) {
    struct skin_lanes lanes;
    vi32 pair[2];
#pragma GCC unroll 3
    for (int way = X; way <= DEPTH; way++) {
        vi_gather_pairs(words + SKIN_WORD(uv) + 2 * (ptrdiff_t)way, firsts, pair);
        lanes.uv[way][0] = (vf32)pair[0];
        lanes.uv[way][1] = (vf32)pair[1];
    }
    vi_gather_pairs(words + SKIN_WORD(sizes), firsts, pair);
    lanes.sizes = (vu16)pair[0];
    lanes.strides = (vu16)pair[1];
    return places_at(&lanes, x, drop, depth_word);
}

/* Near things have large triangles, and then nothing but texels need be gathered. */
LANES_INLINE void colour_with_one(const struct skin *skin, const struct view *view,
                                  const struct layer_column *column, vf32 x,
                                  const struct skinned_rows *rows) {
    struct skin_lanes lanes = {
        .sizes = (vu16)vi_all(skin->sizes),
        .strides = (vu16)vi_all(skin->strides),
        .lights = {(vu16)vi_all(skin->lights[0]), (vu16)vi_all(skin->lights[1])}};
#pragma GCC unroll 3
    for (int way = X; way <= DEPTH; way++) {
        lanes.uv[way][0] = vf_all(skin->uv[way][0]);
        lanes.uv[way][1] = vf_all(skin->uv[way][1]);
    }
    vi32 places[TILE_ROWS];
    for (int i = 0; i < rows->count; i++) {
        int row = rows->numbers[i];
        places[i] = places_at(&lanes, x, view->row_drops[row], column->depths[row]);
    }
    for (int i = 0; i < rows->count; i++) {
        put_colours(column, rows, i,
                    lit_texels(vi_gather_halves(skin->texels, places[i]), lanes.lights));
    }
}

/* In short loops, so that the processor can overlap one row's long sums with the next's. */
LANES_INLINE void colour_with_many(const int32_t *words, const struct view *view,
                                   const struct layer_column *column, vf32 x,
                                   const struct skinned_rows *rows) {
    vi32 places[TILE_ROWS];
    for (int i = 0; i < rows->count; i++) {
        int row = rows->numbers[i];
        places[i] =
            places_in_skins(words, rows->firsts[i], x, view->row_drops[row], column->depths[row]);
    }
    for (int i = 0; i < rows->count; i++) {
        vi32 lights[2];
        vi_gather_pairs(words + SKIN_WORD(lights), rows->firsts[i], lights);
        vi32 texels = vi_gather_through(words + SKIN_WORD(texels), rows->firsts[i], places[i]);
        put_colours(column, rows, i,
                    lit_texels(texels, (const vu16[]){(vu16)lights[0], (vu16)lights[1]}));
    }
}

void skins_colour_tile(const struct thing_layers *layers, const struct view *view,
                       const struct layer_column *column, int first_column, int first_row) {
    const struct layer_column own = *column;
    struct skinned_rows rows;
    vi32 least = vi_all(INT32_MAX);
    vi32 most = vi_all(0);
    rows.count = 0;
    for (int row = first_row; row < first_row + TILE_ROWS; row++) {
        vmask lanes = vi_equal((own.depths[row] & OF_A_THING) | (own.colours[row] & IS_SKIN),
                               vi_all(OF_A_THING | IS_SKIN));
        vi32 firsts = vi_keep(lanes, own.colours[row] >> NUMBER_SHIFT);
        least = vi_min(least, (firsts - 1) & INT32_MAX);
        most = vi_max(most, firsts);
        rows.firsts[rows.count] = firsts;
        rows.numbers[rows.count] = row;
        rows.count += mask_any(lanes);
    }
    vf32 x = x_of(view, vi_iota() + first_column);
    int32_t last = vi_greatest(most);
    if (mask_any(vi_less(least, vi_all(last - 1)))) {
        colour_with_many((const int32_t *)layers->skins, view, &own, x, &rows);
    } else {
        colour_with_one(&layers->skins[last / SKIN_WORDS], view, &own, x, &rows);
    }
}
