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

LANES_INLINE struct glow blend_lumels(const uint32_t *lumels, int stride,
                                      const struct cell_sample *sample) {
    struct glow glow = {0};
#pragma GCC unroll 2
    for (ptrdiff_t line = 0; line < 2; line++) {
        vi32 pair[2];
        vi_gather_pairs(lumels + line * stride, sample->places, pair);
#pragma GCC unroll 2
        for (int side = 0; side < 2; side++) {
            vu16 weight = sample->weights[line][side];
            glow.red_blue += vh_scale((vu16)pair[side] << LUMEL_BITS, weight);
            glow.shut_green += vh_scale((vu16)pair[side] & 0xFF00, weight);
        }
    }
    return glow;
}

LANES_INLINE void add_glow(struct glow *glow, struct glow more, vmask lanes) {
    glow->red_blue = vh_add(glow->red_blue, (vu16)vi_select(lanes, (vi32)more.red_blue, vi_all(0)));
    glow->shut_green =
        vh_add(glow->shut_green, (vu16)vi_select(lanes, (vi32)more.shut_green, vi_all(0)));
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
        if (level <= 0) {
            continue;
        }
        struct glow own = blend_lumels(layer->lumels, PAGE_SIDE, sample);
        if (number > 0) {
            vi32 share = vi_all((int32_t)(light_clamp(level, 0, 1) * UINT16_MAX));
            own.red_blue = vh_scale(own.red_blue, vh_join(share, share));
            own.shut_green = vh_scale(own.shut_green, (vu16)share);
        }
        add_glow(glow, own, lanes);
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
    add_glow(glow, blend_lumels(view->world->lightmaps.land.lumels, land->size[0] + 1, &sample),
             lanes);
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

LANES_INLINE void add_moving(vf32 added[CHANNELS], const struct look *look,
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
        added[c] += share * light->colour[c];
    }
}

/* The way off a surface. A painted wall has no one normal, but the way to the eye is clear. */
LANES_INLINE void find_lift(const struct look *look, const struct probes *probes, vf32 lift[3]) {
    for (int axis = 0; axis < 3; axis++) {
        lift[axis] = vf_all(look->normal[axis]);
    }
    if (look->is_curved && !look->is_land) {
        lift[0] = -probes->ray[0];
        lift[1] = -probes->ray[1];
    }
}

LANES_INLINE void add_moving_lights(struct glow *glow, const struct lamplight *lamps,
                                    const struct probes *probes, const vf32 point[3]) {
    vf32 lift[3];
    vf32 added[CHANNELS] = {0};
    find_lift(lamps->look, probes, lift);
    for (int i = 0; i < lamps->moving_count; i++) {
        add_moving(added, lamps->look, lamps->moving[i], point, lift, probes->lanes);
    }
    vi32 values[CHANNELS];
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        values[c] = vi_round(vf_min(added[c] * (float)GLOW_ONE, vf_all(UINT16_MAX)));
    }
    glow->red_blue = vh_add(glow->red_blue, vh_join(values[0], values[2]));
    glow->shut_green = vh_add(glow->shut_green, (vu16)values[1]);
}

void lamplight_at(struct lamplight *lamps, const struct probes *probes, struct glow *glow) {
    const struct view *view = lamps->view;
    const struct lightmaps *maps = &view->world->lightmaps;
    vf32 depth = 1 / vf_max(probes->nearness, vf_all(view->far_nearness / 2));
    const vf32 point[3] = {probes->ray[0] * depth, probes->ray[1] * depth, probes->ray[2] * depth};
    struct glow found = {0};
    vmask bare = probes->lanes;
    if (maps->pages) {
        vmask paged = lamps->look->is_land ? bare & near_pages(view, point) : bare;
        bare = mask_any(paged) ? mask_without(bare, paged) | add_pages(&found, lamps, point, paged)
                               : bare;
    }
    if (lamps->look->is_land && maps->land.lumels && mask_any(bare)) {
        add_land(&found, view, point, bare);
    }
    if (lamps->moving_count > 0) {
        add_moving_lights(&found, lamps, probes, point);
    }
    *glow = found;
}
