/* Floors, ceilings and slopes.
 *
 * The step down the screen picks the mip level, so along a row a floor is nearly always magnified.
 * A block's 16 pixels then lie within eight texels of a few neighbouring lines of the picture, and
 * a load and a shuffle for each line fetch them all. Each row's ends are exact, and it is taken as
 * even between them. The rare tile that does not fit has a division and a gather for each pixel. */
#include "paint/surfaces/fetching.h"

enum {
    TEXEL_BITS = 12, /* of fraction in a place */
    TEXEL_ONE = 1 << TEXEL_BITS,
    COLUMN_SHARE = (WHOLE_SHARE + 1) / CHUNKY_BLOCK_COLUMNS,
    TILE_VECTORS = (TILE_ROWS + LANES - 1) / LANES,
};
/* These keep rounding from carrying a place out of its window, at either end. */
enum { PLACE_BIAS = 2 };
static const float SPARE_TEXELS = 0.05F;
/* A tile whose corners differ more in distance is not even enough, and needs more than one mip. */
static const float MOST_DISTANCE_RATIO = 1.14F;

/* How a tile is fetched: its mip level, and above that its layout, and the lines that a row may
 * need. A tile that does not fit has no lines, and is of kind 0. */
enum { KIND_MIP_MASK = 15, KIND_LAYOUT_SHIFT = 4, KIND_LINES_SHIFT = 5 };

/* Rows of a run, in neighbouring tiles of one kind. */
struct stretch {
    int first, end;
    int32_t kind;
};

/* For each row of a run. Places count from the window's first texel, along and across the lines.
 * They and the steps, which span the block, are in both halves of their words. */
struct run_plan {
    float depths[2][RUN_ROWS + LANES]; /* at each end */
    uint32_t windows[RUN_ROWS + LANES];
    int32_t places[2][RUN_ROWS + LANES], steps[2][RUN_ROWS + LANES];
};

void plane_map(struct plane_mapping *mapping, const struct paint_slice *slice,
               const struct patch *patch) {
    const struct view *view = slice->view;
    const struct projection *projection = &view->projection;
    const struct surface *surface = patch->surface;
    const struct mip *finest = patch->picture.texture->mips;
    float per_height = 1 / surface->height;
    float rays[2][2];
    mapping->slope = -per_height / projection->focal_y;
    for (int end = 0; end < 2; end++) {
        int column = (slice->column & -CHUNKY_BLOCK_COLUMNS) + end * CHUNKY_BLOCK_COLUMNS;
        float tangent = ((float)column + (0.5F - projection->centre_x)) / projection->focal_x;
        rays[end][0] = (float)view->forward[0] - (float)view->forward[1] * tangent;
        rays[end][1] = (float)view->forward[1] + (float)view->forward[0] * tangent;
        mapping->nearness[end] =
            tangent * projection->drop_per_tangent * mapping->slope -
            (rays[end][0] * surface->slope[0] + rays[end][1] * surface->slope[1]) * per_height;
    }
    mapping->density = 0;
    for (int axis = 0; axis < 2; axis++) {
        float repeats = patch->repeats[axis];
        const float *way = view->axes[axis];
        float density = repeats * (float)finest->size[axis];
        mapping->origin[axis] =
            wrapped_origin((view->eye[axis] - patch->look.carried[axis]) * repeats);
        mapping->runs[0][axis] = rays[0][axis] * repeats;
        mapping->runs[1][axis] = rays[1][axis] * repeats;
        mapping->middle_ray[axis] = (rays[0][axis] + rays[1][axis]) / 2;
        mapping->gains[axis] =
            (way[2] - way[0] * surface->slope[0] - way[1] * surface->slope[1]) * per_height;
        mapping->density = density > mapping->density ? density : mapping->density;
    }
}

/* Anything less near is out of sight, and may be beyond the plane's horizon. */
LANES_INLINE vf32 tamed(const struct view *view, vf32 nearness) {
    return vf_max(nearness, vf_all(view->far_nearness / 2));
}

/* At the middle of the block. A step e across the screen moves a point P of a plane with the normal
 * N by sight / focal * (e - P * (N . e) / (N . P)). */
LANES_INLINE vi32 mips_at(const struct plane_mapping *mapping, const struct view *view,
                          const struct patch *patch, vf32 y) {
    struct row_place place = row_place_at(view, y);
    float middle = (mapping->nearness[0] + mapping->nearness[1]) / 2;
    vf32 depth = 1 / tamed(view, middle + place.drop * mapping->slope);
    vf32 most = vf_all(0);
    for (enum camera_axis axis = CAMERA_RIGHT; axis <= CAMERA_DOWN; axis++) {
        vf32 gain = depth * mapping->gains[axis];
        vf32 east = view->axes[axis][0] - gain * mapping->middle_ray[0];
        vf32 south = view->axes[axis][1] - gain * mapping->middle_ray[1];
        most = vf_max(east * east + south * south, most);
    }
    vf32 scale = depth * (mapping->density / view->projection.focal);
    scale = view->is_pitched ? scale / place.scale : scale;
    return mips_for_squares(&patch->picture, most * scale * scale);
}

/* What the four corners of tiles have. */
struct corners {
    vf32 least_nearness, most_nearness; /* of sight */
    vf32 spans[2];                      /* the most pictures across the block, in u and v */
};

LANES_INLINE struct corners corners_of(const struct plane_mapping *mapping, const struct view *view,
                                       vf32 tops) {
    struct corners corners = {.least_nearness = vf_all(NEAREST)};
#pragma GCC unroll 2
    for (int row = 0; row < TILE_ROWS; row += TILE_ROWS - 1) {
        struct row_place place = row_place_at(view, tops + ((float)row + 0.5F));
        vf32 left = mapping->nearness[0] + place.drop * mapping->slope;
        vf32 right = mapping->nearness[1] + place.drop * mapping->slope;
        corners.least_nearness = vf_min(vf_min(left, right) * place.scale, corners.least_nearness);
        corners.most_nearness = vf_max(vf_max(left, right) * place.scale, corners.most_nearness);
        vf32 per_both = 1 / (left * right);
        for (int axis = 0; axis < 2; axis++) {
            vf32 span = (mapping->runs[1][axis] * left - mapping->runs[0][axis] * right) * per_both;
            corners.spans[axis] = vf_max(vf_abs(span), corners.spans[axis]);
        }
    }
    return corners;
}

/* The kinds of a run's tiles, from number `first` on. */
LANES_INLINE vi32 survey_tiles(const struct plane_mapping *mapping, const struct paint_slice *slice,
                               const struct patch *patch, int first) {
    const struct view *view = slice->view;
    vf32 tops = vf_from((vi_iota() + first) * TILE_ROWS + (slice->run->first_row & -RUN_ROWS));
    struct corners corners = corners_of(mapping, view, tops);
    vi32 mips = mips_at(mapping, view, patch, tops + TILE_ROWS / 2.0F);
    for (int axis = 0; axis < 2; axis++) {
        float finest = (float)patch->picture.texture->mips[0].size[axis];
        corners.spans[axis] *= vf_max(finest * vf_power_of_two(-mips), vf_all(1));
    }
    vmask is_even = vf_less(corners.most_nearness, corners.least_nearness * MOST_DISTANCE_RATIO) &
                    vf_less(vf_all(view->least_sight_nearness / 2), corners.least_nearness);
    vmask fits = is_even & vf_less(vf_max(corners.spans[0], corners.spans[1]),
                                   vf_all(PART_PIXELS - 1 - SPARE_TEXELS));
    vf32 across = vf_clamp(vf_min(corners.spans[0], corners.spans[1]), 0, SPARE_LINES);
    vmask goes_down = vf_less(corners.spans[0], corners.spans[1]);
    float clear_nearness = view->lights ? INFINITY : view->fog.clear_nearness;
    vmask is_shaded = vf_less(corners.least_nearness, vf_all(clear_nearness));
    slice->run->steep_tiles |= mask_bits(mask_without(is_shaded, is_even)) << first;
    vi32 layouts = vi_select(goes_down, vi_all(BY_COLUMNS), vi_all(BY_ROWS));
    vi32 lines = vi_truncate(across + (2 + SPARE_TEXELS));
    return vi_keep(fits, mips | layouts << KIND_LAYOUT_SHIFT | lines << KIND_LINES_SHIFT);
}

/* Returns how many there are. */
LANES_INLINE int find_stretches(struct stretch stretches[RUN_TILES],
                                const struct plane_mapping *mapping,
                                const struct paint_slice *slice, const struct patch *patch) {
    int first = (int)(run_place(slice->run->first_row) / TILE_ROWS);
    int end = (int)(run_place(slice->run->end_row - 1) / TILE_ROWS) + 1;
    int32_t kinds[RUN_TILES + LANES];
    for (int tile = first; tile < end; tile += LANES) {
        vi_store(kinds + tile, survey_tiles(mapping, slice, patch, tile));
    }
    kinds[end] = -1;
    int count = 0;
    for (int tile = first; tile < end; tile++) {
        bool is_last = kinds[tile] != kinds[tile + 1];
        stretches[count] = (struct stretch){first * TILE_ROWS, (tile + 1) * TILE_ROWS, kinds[tile]};
        first = is_last ? tile + 1 : first;
        count += is_last;
    }
    return count;
}

LANES_INLINE void find_depths(struct run_plan *restrict plan, const struct plane_mapping *mapping,
                              const float *drops, ptrdiff_t first, ptrdiff_t end) {
    for (ptrdiff_t row = first; row < end; row += LANES) {
        vf32 fall = vf_load(drops + row) * mapping->slope;
        vf32 left = mapping->nearness[0] + fall;
        vf32 right = mapping->nearness[1] + fall;
        vf32 per_both = 1 / (left * right);
        vi_store(plan->depths[0] + row, (vi32)(right * per_both));
        vi_store(plan->depths[1] + row, (vi32)(left * per_both));
    }
}

/* With more lanes than a tile has rows, it may write over the start of the next stretch. */
LANES_INLINE void plan_stretch(struct run_plan *restrict plan,
                               const struct plane_mapping *restrict mapping,
                               const struct mip *restrict mip, struct stretch stretch) {
    int layout = stretch.kind >> KIND_LAYOUT_SHIFT & 1;
    for (ptrdiff_t row = stretch.first; row < stretch.end; row += LANES) {
        vi32 wholes[2];
#pragma GCC unroll 2
        for (int across = 0; across < 2; across++) {
            int axis = layout ^ across;
            vf32 size = vf_from(vi_all(mip->size[axis]) << TEXEL_BITS);
            vf32 left = vf_load(plan->depths[0] + row) * mapping->runs[0][axis];
            vf32 right = vf_load(plan->depths[1] + row) * mapping->runs[1][axis];
            vi32 step = vi_round((right - left) * size);
            vi32 least =
                vi_truncate(vf_fraction(vf_min(left, right) + mapping->origin[axis]) * size);
            vu32 place =
                (vu32)(least & (TEXEL_ONE - 1)) + PLACE_BIAS - (vu32)vi_min(step, vi_all(0));
            vi_store(plan->places[across] + row, vi_low_half_twice((vi32)place));
            vi_store(plan->steps[across] + row, vi_low_half_twice(step));
            wholes[across] = least >> TEXEL_BITS;
        }
        vi_store(plan->windows + row,
                 (vi32)((vu32)wholes[1] * (uint32_t)mip->strides[layout] + (vu32)wholes[0]));
    }
}

LANES_INLINE vrow fetch_row(const struct run_plan *plan, ptrdiff_t row,
                            const uint16_t *const values[], vrow shares, int lines) {
    vrow along = vr_all_from_twice(plan->places[0][row]) +
                 vr_share(vr_all_from_twice(plan->steps[0][row]), shares);
    vrow across = vr_all_from_twice(plan->places[1][row]) +
                  vr_share(vr_all_from_twice(plan->steps[1][row]), shares);
    vrow picks = vr_picks(along >> TEXEL_BITS);
    size_t window = plan->windows[row];
    vrow found = vr_shuffle(vr_load_part(values[0] + window), picks);
#pragma GCC unroll 8
    for (int line = 1; line < lines; line++) {
        found = vr_select(vr_less(vr_all((uint16_t)(line * TEXEL_ONE - 1)), across),
                          vr_shuffle(vr_load_part(values[line] + window), picks), found);
    }
    return found;
}

LANES_INLINE void fetch_lines(const struct run_plan *plan, struct stretch stretch,
                              const uint16_t *values, ptrdiff_t stride, vrow shares, int lines,
                              vrow *restrict rows) {
    enum { ROWS_AT_ONCE = 4 };
    const uint16_t *starts[SPARE_LINES] = {values};
#pragma GCC unroll 8
    for (int line = 1; line < lines; line++) {
        starts[line] = row_after((uint16_t *)starts[line - 1], stride);
    }
    for (ptrdiff_t first = stretch.first; first < stretch.end; first += ROWS_AT_ONCE) {
#pragma GCC unroll 4
        for (ptrdiff_t row = first; row < first + ROWS_AT_ONCE; row++) {
            rows[row] = fetch_row(plan, row, starts, shares, lines);
        }
    }
}

LANES_INLINE void fetch_stretch(const struct run_plan *plan, struct stretch stretch,
                                const uint16_t *values, const struct mip *mip, vrow shares,
                                vrow *rows) {
    enum { MANY_LINES = 6 };
    int layout = stretch.kind >> KIND_LAYOUT_SHIFT & 1;
    int lines = stretch.kind >> KIND_LINES_SHIFT;
    ptrdiff_t stride = mip->strides[layout];
    values += mip->starts[layout];
    if (lines == 2) {
        fetch_lines(plan, stretch, values, stride, shares, 2, rows);
    } else if (lines == 3) {
        fetch_lines(plan, stretch, values, stride, shares, 3, rows);
    } else if (lines == 4) {
        fetch_lines(plan, stretch, values, stride, shares, 4, rows);
    } else if (lines <= MANY_LINES) {
        fetch_lines(plan, stretch, values, stride, shares, MANY_LINES, rows);
    } else {
        fetch_lines(plan, stretch, values, stride, shares, SPARE_LINES, rows);
    }
}

__attribute__((noinline)) static void fetch_one_by_one(const struct plane_mapping *mapping,
                                                       const struct paint_slice *slice,
                                                       const struct patch *patch, int first_row) {
    const struct view *view = slice->view;
    const struct texture *texture = patch->picture.texture;
    int32_t mips[TILE_VECTORS * LANES];
    for (int row = 0; row < TILE_ROWS; row += LANES) {
        vi_store(mips + row,
                 mips_at(mapping, view, patch, vf_from(vi_iota() + first_row + row) + 0.5F));
    }
    int first = int_max(first_row, patch->first_row) - first_row;
    int end = int_min(TILE_ROWS, patch->end_row - first_row);
    vi32 places[TILE_ROWS][ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        const vf32 *ray = slice->beams[beam].ray;
        const vf32 runs[2] = {ray[0] * patch->repeats[0], ray[1] * patch->repeats[1]};
        for (int row = first; row < end; row++) {
            vf32 depth =
                1 / tamed(view, packet_nearness_at(patch->parts[beam], view, first_row + row));
            places[row][beam] = texel_places(&texture->mips[mips[row]],
                                             vf_fraction(mapping->origin[0] + depth * runs[0]),
                                             vf_fraction(mapping->origin[1] + depth * runs[1]));
        }
    }
    for (int row = first; row < end; row++) {
        slice->run->texels[run_place(first_row) + row] = vr_gather(texture->texels, places[row]);
    }
    for (int row = first; texture->alphas && row < end; row++) {
        slice->run->alphas[run_place(first_row) + row] = vr_gather(texture->alphas, places[row]);
    }
}

void plane_fetch(const struct plane_mapping *mapping, const struct paint_slice *slice,
                 const struct patch *patch) {
    const struct texture *texture = patch->picture.texture;
    struct run *run = slice->run;
    int top = run->first_row & -RUN_ROWS;
    struct run_plan plan;
    struct stretch stretches[RUN_TILES];
    /* In short loops, so that the processor can overlap one tile's long sums with the next's. */
    find_depths(&plan, mapping, slice->view->row_drops + top, run->first_row - top,
                run->end_row - top);
    const struct stretch *end = stretches + find_stretches(stretches, mapping, slice, patch);
    for (const struct stretch *own = stretches; own < end; own++) {
        if (own->kind != 0) {
            plan_stretch(&plan, mapping, &texture->mips[own->kind & KIND_MIP_MASK], *own);
        }
    }
    vrow shares =
        (vr_iota() + (uint16_t)((unsigned)slice->column % CHUNKY_BLOCK_COLUMNS)) * COLUMN_SHARE;
    for (const struct stretch *own = stretches; own < end; own++) {
        for (int row = own->first; own->kind == 0 && row < own->end; row += TILE_ROWS) {
            fetch_one_by_one(mapping, slice, patch, top + row);
        }
        for (int plane = 0; own->kind != 0 && plane < (texture->alphas ? 2 : 1); plane++) {
            fetch_stretch(&plan, *own, plane ? texture->alphas : texture->texels,
                          &texture->mips[own->kind & KIND_MIP_MASK], shares,
                          plane ? run->alphas : run->texels);
        }
    }
}
