#include "paint/light/lamplight.h"

#include "scene/march.h"

enum { PAGE_SHIFT = 3, LUMEL_BITS = 8 };
_Static_assert(1 << PAGE_SHIFT == PAGE_CELLS, "a page is found by a shift");
static const float MOST_CELLS = 1 << 24;
/* A point is tested against a light's reach this far off its surface: units, and by distance. */
static const float LIFT = 0.02F, LIFT_PER_UNIT = 0.035F;
/* A surface with no useful normal takes this much of a light, and more if it seems to face it. */
static const float CURVED_COSINE = 0.35F;

static void place_eye(struct lamplight *lamps) {
    const struct view *view = lamps->view;
    lamps->facing = light_facing(lamps->look->normal);
    lamps->last_page = NULL;
    for (int i = 0; i < 3; i++) {
        int axis = (lamps->facing / 2 + 1 + i) % 3;
        float scale =
            view->world->lightmaps.pages_per_unit * (i < 2 ? PAGE_CELLS : SLICES_PER_PAGE);
        double place =
            (view->eye[axis] - lamps->look->carried[axis]) * scale + (i < 2 ? 0 : SLICE_SHIFT);
        lamps->axes[i] = axis;
        lamps->scales[i] = scale;
        lamps->eye_whole[i] = (int32_t)place;
        lamps->eye_rest[i] = (float)(place - lamps->eye_whole[i]);
    }
}

bool lamplight_begin(struct lamplight *lamps, const struct paint_slice *slice,
                     const struct look *look) {
    const struct view *view = slice->view;
    const struct lightmaps *maps = &view->world->lightmaps;
    int block = slice->column & -CHUNKY_BLOCK_COLUMNS;
    lamps->view = view;
    lamps->beams = slice->beams;
    lamps->look = look;
    if (maps->pages) {
        place_eye(lamps);
    }
    lamps->moving_count = 0;
    for (int i = 0; i < view->lights->moving_count; i++) {
        const struct placed_light *placed = &view->lights->moving[i];
        if (placed->extent.first_column < block + CHUNKY_BLOCK_COLUMNS &&
            placed->extent.end_column > block) {
            lamps->moving[lamps->moving_count++] = placed;
        }
    }
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        lamps->near[beam] = (uint32_t)((UINT64_C(1) << lamps->moving_count) - 1);
    }
    return lamps->moving_count > 0 || maps->pages || (look->is_land && maps->land.lumels);
}

/* ---- Baked light ---- */

/* The cell of a table of lumels that each lane is in, and the weights of its four corners. */
struct cell_sample {
    vi32 places;
    vu16 weights[2][2];
};

LANES_INLINE void weigh_corners(struct cell_sample *sample, vf32 along, vf32 across) {
    vu16 right = (vu16)vi_low_half_twice(vi_truncate(along * UINT16_MAX));
    vu16 below = (vu16)vi_low_half_twice(vi_truncate(across * UINT16_MAX));
    sample->weights[1][1] = vh_scale(right, below);
    sample->weights[0][1] = right - sample->weights[1][1];
    sample->weights[1][0] = below - sample->weights[1][1];
    sample->weights[0][0] = vh_scale(~right, ~below);
}

/* Adds the lumels' colour, times `level`, and returns their alpha from 0 to 1. */
LANES_INLINE vf32 add_lumels(struct glow *glow, const uint32_t *lumels, int stride,
                             const struct cell_sample *sample, vf32 level) {
    bool is_one_cell =
        mask_bits(vi_equal(sample->places, vi_all(sample->places[0]))) == (1U << LANES) - 1;
    vu16 red_blue = {0};
    vu16 alpha_green = {0};
#pragma GCC unroll 2
    for (ptrdiff_t line = 0; line < 2; line++) {
        const uint32_t *first = lumels + line * stride;
        vi32 pair[2] = {vi_all((int32_t)first[sample->places[0]]),
                        vi_all((int32_t)first[sample->places[0] + 1])};
        if (!is_one_cell) {
            vi_gather_pairs(first, sample->places, pair);
        }
#pragma GCC unroll 2
        for (int side = 0; side < 2; side++) {
            red_blue += vh_scale((vu16)pair[side] << LUMEL_BITS, sample->weights[line][side]);
            alpha_green += vh_scale((vu16)pair[side] & 0xFF00, sample->weights[line][side]);
        }
    }
    level *= 1.0F / (LUMEL_ONE << LUMEL_BITS);
    glow->added[0] += vf_from((vi32)((vu32)red_blue >> 16)) * level;
    glow->added[1] += vf_from((vi32)alpha_green & UINT16_MAX) * level;
    glow->added[2] += vf_from((vi32)red_blue & UINT16_MAX) * level;
    return vf_from((vi32)((vu32)alpha_green >> 16)) * (1.0F / (1 << 16));
}

LANES_INLINE const struct light_page *find_page(struct lamplight *lamps, struct page_key key) {
    const struct light_page *last = lamps->last_page;
    if (!last || memcmp(last->key.place, key.place, sizeof key.place) != 0) {
        last = lightmaps_slot(&lamps->view->world->lightmaps, key);
        lamps->last_page = last->layer_count > 0 ? last : NULL;
    }
    return last;
}

LANES_INLINE void add_page(struct glow *glow, const struct lamplight *lamps,
                           const struct light_page *page, const struct cell_sample *sample,
                           vmask lanes) {
    for (int number = 0; number < page->layer_count; number++) {
        const struct light_layer *layer = &page->layers[number];
        float level = lamps->view->lights->levels[layer->group];
        if (level > 0) {
            vf32 shut = add_lumels(glow, layer->lumels, PAGE_SIDE, sample,
                                   vf_select(lanes, vf_all(level), vf_all(0)));
            glow->openness =
                number == 0 ? vf_select(lanes, 1 - shut, glow->openness) : glow->openness;
        }
    }
}

/* Returns the lanes that have no page. */
LANES_INLINE vmask add_pages(struct glow *glow, struct lamplight *lamps, const vf32 point[3],
                             vmask lanes) {
    vi32 cells[3];
    vf32 within[3];
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        vf32 place = vf_clamp(lamps->eye_rest[i] + point[lamps->axes[i]] * lamps->scales[i],
                              -MOST_CELLS, MOST_CELLS);
        vf32 whole = vf_floor(place);
        cells[i] = vi_truncate(whole) + lamps->eye_whole[i];
        within[i] = place - whole;
    }
    struct cell_sample sample;
    sample.places = (cells[1] & (PAGE_CELLS - 1)) * PAGE_SIDE + (cells[0] & (PAGE_CELLS - 1));
    weigh_corners(&sample, within[0], within[1]);
    cells[0] >>= PAGE_SHIFT;
    cells[1] >>= PAGE_SHIFT;
    vmask bare = mask_none();
    while (mask_any(lanes)) {
        int lane = mask_first(lanes);
        struct page_key key = {{cells[0][lane], cells[1][lane], cells[2][lane]}, lamps->facing};
        vmask alike = lanes & vi_equal(cells[0], vi_all(key.place[0])) &
                      vi_equal(cells[1], vi_all(key.place[1])) &
                      vi_equal(cells[2], vi_all(key.place[2]));
        const struct light_page *page = find_page(lamps, key);
        add_page(glow, lamps, page, &sample, alike);
        bare |= page->layer_count == 0 ? alike : mask_none();
        lanes = mask_without(lanes, alike);
    }
    return bare;
}

LANES_INLINE void add_land(struct glow *glow, const struct view *view, const vf32 point[3],
                           vmask lanes) {
    const struct landscape *land = view->world->landscape;
    vi32 corner[2];
    vf32 within[2];
    for (int axis = 0; axis < 2; axis++) {
        int eye_tile = (int)view->eye[axis];
        vf32 place =
            vf_clamp((float)(view->eye[axis] - eye_tile) + point[axis], -MOST_CELLS, MOST_CELLS);
        corner[axis] = land_indices(land, axis, vi_floor(place) + eye_tile);
        within[axis] = vf_fraction(place);
    }
    struct cell_sample sample;
    sample.places = corner[1] * (land->size[0] + 1) + corner[0];
    weigh_corners(&sample, within[0], within[1]);
    add_lumels(glow, view->world->lightmaps.land.lumels, land->size[0] + 1, &sample,
               vf_select(lanes, vf_all(1), vf_all(0)));
}

/* Most of a landscape is far from any page. */
LANES_INLINE vmask near_pages(const struct view *view, const vf32 point[3]) {
    const struct lightmaps *maps = &view->world->lightmaps;
    vmask within[2];
    for (int axis = 0; axis < 2; axis++) {
        within[axis] = vf_less(vf_all((float)(maps->low[axis] - view->eye[axis])), point[axis]) &
                       vf_less(point[axis], vf_all((float)(maps->high[axis] - view->eye[axis])));
    }
    return within[0] & within[1];
}

/* ---- Moving lights ---- */

/* `way` is from the light. */
LANES_INLINE vmask is_reached(const struct placed_light *placed, const vf32 way[3]) {
    const float last_column = REACH_COLUMNS - 1.001F;
    vmask along_y = vf_less(vf_abs(way[0]), vf_abs(way[1]));
    vf32 ahead = vf_select(along_y, way[1], way[0]);
    vf32 per_ahead = 1 / ahead;
    vf32 tangent = vf_select(along_y, -way[0], way[1]) * per_ahead;
    vf32 slope = way[2] * vf_abs(per_ahead);
    vf32 column = vf_clamp((tangent + 1) * ((REACH_COLUMNS - 1) / 2.0F), 0, last_column);
    vf32 row = vf_clamp((REACH_ROWS - 1) / 2.0F - slope * (REACH_ROWS / 2.0F / REACH_SLOPE), 0,
                        REACH_ROWS - 2);
    vi32 face = vi_select(along_y, vi_all(1), vi_all(0)) + (((vi32)ahead >> 31) & 2);
    vi32 pair[2];
    vi_gather_pairs(placed->reach,
                    (face * REACH_ROWS + vi_truncate(row)) * REACH_COLUMNS + vi_truncate(column),
                    pair);
    vf32 nearness = (vf32)pair[0] + ((vf32)pair[1] - (vf32)pair[0]) * vf_fraction(column);
    vmask in_room =
        vf_less(vf_abs(slope), vf_all(REACH_SLOPE)) |
        (vf_less(vf_all(placed->floor), way[2]) & vf_less(way[2], vf_all(placed->ceiling)));
    return in_room & vf_less(nearness * vf_abs(ahead), vf_all(1));
}

LANES_INLINE void add_moving(struct glow *glow, const struct look *look,
                             const struct placed_light *placed, const vf32 point[3],
                             const vf32 lift[3], vmask lanes) {
    const float least_squared = 1e-8F;
    const struct moving_light *light = &placed->light;
    vf32 way[3] = {point[0] - placed->offset[0], point[1] - placed->offset[1],
                   point[2] - placed->offset[2]};
    vf32 squared = way[0] * way[0] + way[1] * way[1] + way[2] * way[2] + least_squared;
    vf32 behind = way[0] * look->normal[0] + way[1] * look->normal[1] + way[2] * look->normal[2];
    lanes &= vf_less(squared * light->per_radius_squared, vf_all(1));
    lanes &= look->is_curved ? lanes : vf_less(behind, vf_all(0));
    if (!mask_any(lanes)) {
        return;
    }
    vf32 per_distance = 1 / vf_sqrt(squared);
    vf32 cosine = -behind * per_distance;
    if (look->is_curved) {
        cosine =
            look->is_land ? vf_max(cosine, vf_all(0)) + CURVED_COSINE : vf_all(2 * CURVED_COSINE);
    }
    vf32 share = LIGHT_FALLOFF(vf_clamp, squared, light->per_radius_squared) *
                 LIGHT_BY_ANGLE(vf_clamp, cosine);
    if (light->has_cone) {
        vf32 along = (way[0] * light->beam[0] + way[1] * light->beam[1] + way[2] * light->beam[2]) *
                     per_distance;
        share *= LIGHT_IN_CONE(vf_clamp, along, light->rim, light->per_cosine);
        if (!mask_any(lanes & vf_less(vf_all(0), share))) {
            return;
        }
    }
    vf32 height = LIFT + vf_max(vf_abs(way[0]), vf_abs(way[1])) * LIFT_PER_UNIT;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        way[axis] += height * lift[axis];
    }
    share = vf_select(lanes & is_reached(placed, way), share, vf_all(0));
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        glow->added[c] += share * light->colour[c];
    }
}

/* From the eye. */
LANES_INLINE void find_point(const struct lamplight *lamps, int number, vf32 nearness, vf32 drop,
                             vf32 point[3]) {
    const struct beam *beam = &lamps->beams[number];
    vf32 depth = 1 / vf_max(nearness, vf_all(lamps->view->far_nearness / 2));
    point[0] = beam->ray[0] * depth;
    point[1] = beam->ray[1] * depth;
    point[2] = ray_rise(lamps->view, beam, drop) * depth;
}

LANES_INLINE vf32 dot(const vf32 a[3], const vf32 b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

void lamplight_narrow(struct lamplight *lamps, int beam, const vf32 nearness[2],
                      const vf32 drops[2], vmask lanes) {
    const float margin = 1.01F;
    vf32 ends[2][3];
    find_point(lamps, beam, nearness[0], drops[0], ends[0]);
    find_point(lamps, beam, nearness[1], drops[1], ends[1]);
    const vf32 way[3] = {ends[1][0] - ends[0][0], ends[1][1] - ends[0][1], ends[1][2] - ends[0][2]};
    vf32 per_squared = 1 / dot(way, way);
    uint32_t near = 0;
    for (int i = 0; i < lamps->moving_count; i++) {
        const struct placed_light *placed = lamps->moving[i];
        vf32 to_light[3] = {placed->offset[0] - ends[0][0], placed->offset[1] - ends[0][1],
                            placed->offset[2] - ends[0][2]};
        vf32 part = vf_clamp(dot(to_light, way) * per_squared, 0, 1);
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            to_light[axis] -= way[axis] * part;
        }
        vf32 squared = dot(to_light, to_light) * placed->light.per_radius_squared;
        near |= (uint32_t)mask_any(lanes & vf_less(squared, vf_all(margin))) << i;
    }
    lamps->near[beam] = near;
}

/* The way off a surface. A painted wall has no one normal, but the way to the eye is clear. */
LANES_INLINE void find_lift(const struct lamplight *lamps, int beam, vf32 lift[3]) {
    const struct look *look = lamps->look;
    for (int axis = 0; axis < 3; axis++) {
        lift[axis] = vf_all(look->normal[axis]);
    }
    if (look->is_curved && !look->is_land) {
        lift[0] = -lamps->beams[beam].ray[0];
        lift[1] = -lamps->beams[beam].ray[1];
    }
}

void lamplight_at(struct lamplight *lamps, int beam, vf32 nearness, vf32 drop, vmask lanes,
                  struct glow *glow) {
    const struct view *view = lamps->view;
    const struct lightmaps *maps = &view->world->lightmaps;
    vf32 point[3];
    find_point(lamps, beam, nearness, drop, point);
    struct glow found = {.openness = vf_all(1)};
    vmask bare = lanes;
    if (maps->pages) {
        vmask paged = lamps->look->is_land ? lanes & near_pages(view, point) : lanes;
        bare = mask_any(paged) ? mask_without(lanes, paged) | add_pages(&found, lamps, point, paged)
                               : lanes;
    }
    if (lamps->look->is_land && maps->land.lumels && mask_any(bare)) {
        add_land(&found, view, point, bare);
    }
    vf32 lift[3];
    find_lift(lamps, beam, lift);
    for (uint32_t near = lamps->near[beam]; near; near &= near - 1) {
        add_moving(&found, lamps->look, lamps->moving[__builtin_ctz(near)], point, lift, lanes);
    }
    *glow = found;
}
