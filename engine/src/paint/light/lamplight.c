#include "paint/light/lamplight.h"

#include "scene/march.h"

enum { PAGE_SHIFT = 3, LUMEL_BITS = 8 };
_Static_assert(1 << PAGE_SHIFT == PAGE_CELLS, "a page is found by a shift");
static const float MOST_CELLS = 1 << 24;

static void place_eye(struct page_axes *pages, const struct view *view, const struct look *look,
                      int through) {
    for (int i = 0; i < 3; i++) {
        int axis = (through + 1 + i) % 3;
        float scale =
            view->world->lightmaps.pages_per_unit * (i < 2 ? PAGE_CELLS : SLICES_PER_PAGE);
        double place = (view->eye[axis] - look->carried[axis]) * scale + (i < 2 ? 0 : SLICE_SHIFT);
        pages->axes[i] = axis;
        pages->scales[i] = scale;
        pages->eye_whole[i] = (int32_t)place;
        pages->eye_rest[i] = (float)(place - pages->eye_whole[i]);
    }
}

static void face_pages(struct lamplight *lamps) {
    const struct look *look = lamps->look;
    lamps->is_stepped = look->is_curved && !look->is_land;
    lamps->facing = lamps->is_stepped ? 0 : light_facing(look->normal);
    place_eye(&lamps->pages[0], lamps->view, look, lamps->facing / 2);
    if (lamps->is_stepped) {
        place_eye(&lamps->pages[1], lamps->view, look, 1);
    }
}

/* False if they are all out of sight. */
static bool bound_pages(struct lamplight *lamps) {
    const struct view *view = lamps->view;
    const struct lightmaps *maps = &view->world->lightmaps;
    for (int axis = 0; axis < 2; axis++) {
        lamps->page_bounds[0][axis] = (float)(maps->low[axis] - view->eye[axis]);
        lamps->page_bounds[1][axis] = (float)(maps->high[axis] - view->eye[axis]);
    }
    tc_vec2 middle = {(maps->low[0] + maps->high[0]) / 2, (maps->low[1] + maps->high[1]) / 2};
    return extent_may_show(view, middle.x, middle.y,
                           maps->high[0] - middle.x + maps->high[1] - middle.y);
}

bool lamplight_begin(struct lamplight *lamps, const struct paint_slice *slice,
                     const struct look *look) {
    const struct view *view = slice->view;
    const struct lightmaps *maps = &view->world->lightmaps;
    int block = slice->column & -CHUNKY_BLOCK_COLUMNS;
    lamps->view = view;
    lamps->look = look;
    lamps->has_pages = maps->pages && (!look->is_land || bound_pages(lamps));
    if (lamps->has_pages) {
        face_pages(lamps);
    }
    lamps->moving_count = 0;
    for (int i = 0; i < view->lights->moving_count; i++) {
        const struct placed_light *placed = &view->lights->moving[i];
        if (placed->extent.first_column < block + CHUNKY_BLOCK_COLUMNS &&
            placed->extent.end_column > block) {
            lamps->moving[lamps->moving_count++] = placed;
        }
    }
    return lamps->moving_count > 0 || lamps->has_pages || (look->is_land && maps->land.lumels);
}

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
                                      const struct cell_sample *sample, vi32 firsts) {
    struct glow glow = {0};
#pragma GCC unroll 2
    for (ptrdiff_t line = 0; line < 2; line++) {
        vi32 pair[2];
        vi_gather_pairs(lumels + line * stride, firsts + sample->places, pair);
#pragma GCC unroll 2
        for (int side = 0; side < 2; side++) {
            vu16 weight = sample->weights[line][side];
            glow.red_blue += vh_scale((vu16)pair[side] << LUMEL_BITS, weight);
            glow.shut_green += vh_scale((vu16)pair[side] & 0xFF00, weight);
        }
    }
    return glow;
}

LANES_INLINE struct glow glow_in(struct glow glow, vmask lanes) {
    return (struct glow){(vu16)vi_keep(lanes, (vi32)glow.red_blue),
                         (vu16)vi_keep(lanes, (vi32)glow.shut_green)};
}

LANES_INLINE void add_glow(struct glow *glow, struct glow more) {
    glow->red_blue = vh_add(glow->red_blue, more.red_blue);
    glow->shut_green = vh_add(glow->shut_green, more.shut_green);
}

/* ---- Pages ---- */

enum { LAYER_WORDS = sizeof(struct light_layer) / sizeof(uint32_t) };

/* Where some probes are among the pages. */
struct page_sample {
    struct cell_sample cell;
    vi32 key[3], facings;
    vi32 first_word; /* of each lane's page, among all the layers */
    vmask lanes;     /* at first those that are of use, and then those that have a page */
};

/* A later layer of a page, whose lamps are switched or flicker, and are not out. */
struct later_layer {
    vmask lanes;
    int32_t first_word, share;
    int sample;
};

enum { MOST_LATER_LAYERS = 32 }; /* that wait to be read together */

struct page_reading {
    struct page_sample samples[MAX_PROBES];
    struct later_layer later[MOST_LATER_LAYERS];
    struct glow *glows[MAX_PROBES];
    const struct view *view;
    int later_count;
};

/* Most of a landscape is far from any page. */
LANES_INLINE vmask near_pages(const struct lamplight *lamps, const vf32 point[3]) {
    vmask within[2];
    for (int axis = 0; axis < 2; axis++) {
        within[axis] = vf_less(vf_all(lamps->page_bounds[0][axis]), point[axis]) &
                       vf_less(point[axis], vf_all(lamps->page_bounds[1][axis]));
    }
    return within[0] & within[1];
}

/* On one of a page's axes. */
struct page_place {
    vi32 cell;
    vf32 within;
};

LANES_INLINE struct page_place place_along(const struct page_axes *pages, const vf32 point[3],
                                           int i) {
    vf32 place = vf_clamp(pages->eye_rest[i] + point[pages->axes[i]] * pages->scales[i],
                          -MOST_CELLS, MOST_CELLS);
    vf32 whole = vf_floor(place);
    return (struct page_place){vi_truncate(whole) + pages->eye_whole[i], place - whole};
}

/* A step that shows faces the eye. */
LANES_INLINE vi32 facings_of_steps(const struct probes *probes) {
    vf32 through = vf_select(probes->along_y, probes->point[1], probes->point[0]);
    return vi_keep(probes->along_y, vi_all(2)) + vi_keep(vf_less(vf_all(0), through), vi_all(1));
}

LANES_INLINE void place_on_pages(struct page_sample *sample, const struct lamplight *lamps,
                                 const struct probes *probes) {
    struct page_place places[3];
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        places[i] = place_along(&lamps->pages[0], probes->point, i);
        if (lamps->is_stepped) {
            struct page_place other = place_along(&lamps->pages[1], probes->point, i);
            places[i].cell = vi_select(probes->along_y, other.cell, places[i].cell);
            places[i].within = vf_select(probes->along_y, other.within, places[i].within);
        }
        sample->key[i] = i < 2 ? places[i].cell >> PAGE_SHIFT : places[i].cell;
    }
    sample->facings = lamps->is_stepped ? facings_of_steps(probes) : vi_all(lamps->facing);
    sample->cell.places =
        (places[1].cell & (PAGE_CELLS - 1)) * PAGE_SIDE + (places[0].cell & (PAGE_CELLS - 1));
    weigh_corners(&sample->cell, places[0].within, places[1].within);
}

static void read_later_layers(struct page_reading *reading) {
    const uint32_t *lumels = reading->view->world->lightmaps.layers->lumels;
    for (int i = 0; i < reading->later_count; i++) {
        const struct later_layer *layer = &reading->later[i];
        struct glow own = blend_lumels(lumels + layer->first_word, PAGE_SIDE,
                                       &reading->samples[layer->sample].cell, vi_all(0));
        vi32 share = vi_keep(layer->lanes, vi_all(layer->share));
        add_glow(reading->glows[layer->sample],
                 (struct glow){vh_scale(own.red_blue, (vu16)vi_low_half_twice(share)),
                               vh_scale(own.shut_green, (vu16)share)});
    }
    reading->later_count = 0;
}

LANES_INLINE void list_later_layers(struct page_reading *reading, const struct light_page *page,
                                    int32_t first_word, int sample, vmask lanes) {
    const float *levels = reading->view->lights->levels;
    for (int number = 1; number < page->layer_count; number++) {
        if (reading->later_count == MOST_LATER_LAYERS) {
            read_later_layers(reading);
        }
        int32_t share =
            (int32_t)(light_clamp(levels[page->layers[number].group], 0, 1) * UINT16_MAX);
        reading->later[reading->later_count] =
            (struct later_layer){lanes, first_word + number * LAYER_WORDS, share, sample};
        reading->later_count += share > 0;
    }
}

LANES_INLINE void find_pages(struct page_reading *reading, int number) {
    const struct lightmaps *maps = &reading->view->world->lightmaps;
    struct page_sample *sample = &reading->samples[number];
    const vi32 *places = sample->key;
    vi32 firsts = vi_all(0);
    vmask paged = mask_none();
    for (unsigned left = mask_bits(sample->lanes); left;) {
        int lane = __builtin_ctz(left);
        struct page_key key = {{places[0][lane], places[1][lane], places[2][lane]},
                               sample->facings[lane]};
        vmask alike = vi_equal(places[0], vi_all(key.place[0])) &
                      vi_equal(places[1], vi_all(key.place[1])) &
                      vi_equal(places[2], vi_all(key.place[2])) &
                      vi_equal(sample->facings, vi_all(key.facing));
        const struct light_page *page = lightmaps_slot(maps, key);
        if (page->layer_count > 0) {
            int32_t first =
                (int32_t)((const uint32_t *)page->layers - (const uint32_t *)maps->layers);
            firsts = vi_select(alike, vi_all(first), firsts);
            paged |= alike;
            list_later_layers(reading, page, first, number, alike & sample->lanes);
        }
        left &= ~mask_bits(alike);
    }
    sample->first_word = firsts;
    sample->lanes &= paged;
}

/* Takes from `bare` the lanes that have a page. */
static void read_pages(const struct lamplight *lamps, const struct probes *probes, int count,
                       struct glow *glows, vmask *bare) {
    const uint32_t *lumels = lamps->view->world->lightmaps.layers->lumels;
    struct page_reading reading;
    int used = 0;
    reading.view = lamps->view;
    reading.later_count = 0;
    for (int i = 0; i < count; i++) {
        vmask lanes = probes[i].lanes;
        lanes &= lamps->look->is_land ? near_pages(lamps, probes[i].point) : lanes;
        if (mask_any(lanes)) {
            reading.samples[used].lanes = lanes;
            place_on_pages(&reading.samples[used], lamps, &probes[i]);
            reading.glows[used++] = &glows[i];
        }
    }
    for (int i = 0; i < used; i++) {
        find_pages(&reading, i);
    }
    for (int i = 0; i < used; i++) {
        const struct page_sample *sample = &reading.samples[i];
        struct glow glow = blend_lumels(lumels, PAGE_SIDE, &sample->cell, sample->first_word);
        add_glow(reading.glows[i], glow_in(glow, sample->lanes));
        vmask *own = &bare[reading.glows[i] - glows];
        *own = mask_without(*own, sample->lanes);
    }
    read_later_layers(&reading);
}

/* ---- The sun on open land ---- */

LANES_INLINE void place_on_land(struct cell_sample *sample, const struct view *view,
                                const vf32 point[3]) {
    const struct landscape *land = view->world->landscape;
    vi32 corner[2];
    vf32 within[2];
#pragma GCC unroll 2
    for (int axis = 0; axis < 2; axis++) {
        int eye_tile = (int)view->eye[axis];
        vf32 place =
            vf_clamp((float)(view->eye[axis] - eye_tile) + point[axis], -MOST_CELLS, MOST_CELLS);
        corner[axis] = land_indices(land, axis, vi_floor(place) + eye_tile);
        within[axis] = vf_fraction(place);
    }
    sample->places = corner[1] * (land->size[0] + 1) + corner[0];
    weigh_corners(sample, within[0], within[1]);
}

static void read_land(const struct view *view, const struct probes *probes, int count,
                      struct glow *restrict glows, const vmask *bare) {
    const uint32_t *lumels = view->world->lightmaps.land.lumels;
    int stride = view->world->landscape->size[0] + 1;
    struct cell_sample samples[MAX_PROBES];
    for (int i = 0; i < count; i++) {
        place_on_land(&samples[i], view, probes[i].point);
    }
    for (int i = 0; i < count; i++) {
        add_glow(&glows[i], glow_in(blend_lumels(lumels, stride, &samples[i], vi_all(0)), bare[i]));
    }
}

void lamplight_at(const struct lamplight *lamps, const struct probes *probes, int count,
                  struct glow *glows) {
    const struct lightmaps *maps = &lamps->view->world->lightmaps;
    vmask bare[MAX_PROBES];
    for (int i = 0; i < count; i++) {
        glows[i] = (struct glow){0};
        bare[i] = probes[i].lanes;
    }
    if (lamps->has_pages) {
        read_pages(lamps, probes, count, glows, bare);
    }
    if (lamps->look->is_land && maps->land.lumels) {
        read_land(lamps->view, probes, count, glows, bare);
    }
    if (lamps->moving_count > 0) {
        lamplight_add_moving(lamps, probes, count, glows);
    }
}
