/* Upright faces. Depth is constant down a column, so v is linear in the row's drop. */
#include "paint/surfaces/fetching.h"

static const float MOST_PICTURES = 1e20F;
/* A tile whose rows differ more in scale is so near the pole that v is far from even down it. */
static const float MOST_SCALE_RATIO = 1.5F;

LANES_INLINE float along_axis(const struct view *view, enum camera_axis axis, float x, float y) {
    return view->axes[axis][0] * x + view->axes[axis][1] * y;
}

/* A step e across the screen moves a point P of a plane with the normal N by
 * sight / focal * (e - P * (N . e) / (N . P)). This is that along the face, but for its first
 * factor. */
LANES_INLINE vf32 stretch_along(const struct upright_mapping *mapping, const struct view *view,
                                const float normal[2], const struct beam *beam, vf32 per_approach) {
    vf32 slant = (beam->ray[0] * normal[1] - beam->ray[1] * normal[0]) * per_approach;
    vf32 most = vf_all(0);
    for (enum camera_axis axis = CAMERA_RIGHT; axis <= CAMERA_DOWN; axis++) {
        float own = along_axis(view, axis, normal[1], -normal[0]);
        most = vf_max(vf_abs(own - slant * mapping->gains[axis]), most);
    }
    return most;
}

/* Lanes with no strip may hold anything, so they are given numbers that read within the picture. */
LANES_INLINE void map_beam(struct upright_mapping *mapping, const struct paint_slice *slice,
                           const struct patch *patch, int number) {
    const struct view *view = slice->view;
    const struct beam *beam = &slice->beams[number];
    const struct packet *packet = patch->parts[number];
    const struct surface *surface = patch->surface;
    const struct texture *texture = patch->picture.texture;
    struct upright_lanes *lanes = &mapping->beams[number];
    vf32 depth = vf_select(packet_lanes(packet), 1 / packet->nearness, vf_all(0));
    vf32 u = packet->u * patch->repeats[0];
    double top = (double)surface->height * patch->repeats[1];
    lanes->u = texture->repeats
                   ? vf_fraction(u + wrapped_origin(surface->u_origin * patch->repeats[0]))
                   : u;
    lanes->v_per_drop =
        vf_clamp(depth * (patch->repeats[1] / view->projection.focal_y), 0, MOST_PICTURES);
    lanes->v =
        (texture->repeats ? wrapped_origin(top) : (float)top) + beam->drop * lanes->v_per_drop;
    lanes->per_approach =
        1 / (beam->ray[0] * surface->normal[0] + beam->ray[1] * surface->normal[1]);
    vf32 units = depth * (1 / view->projection.focal);
    lanes->u_step = units * (patch->repeats[0] * (float)texture->mips[0].size[0]);
    lanes->v_scale = units * (patch->repeats[1] * (float)texture->mips[0].size[1]);
    if (!surface->is_curved) {
        lanes->u_step *= stretch_along(mapping, view, surface->normal, beam, lanes->per_approach);
    }
}

/* A row of the flat picture may be a longer step than a pixel, and must not outrun the windows. */
LANES_INLINE vi32 mips_of(const struct patch *patch, vf32 texels_per_pixel, vf32 v_step) {
    float height = (float)patch->picture.texture->mips[0].size[1];
    return mips_for(&patch->picture,
                    vf_max(texels_per_pixel, v_step * (height * 2 / LONGEST_COLUMN_STEP)));
}

void upright_map(struct upright_mapping *mapping, const struct paint_slice *slice,
                 const struct patch *patch) {
    const float *normal = patch->surface->normal;
    for (enum camera_axis axis = CAMERA_RIGHT; axis <= CAMERA_DOWN; axis++) {
        mapping->gains[axis] = along_axis(slice->view, axis, normal[0], normal[1]);
    }
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        const struct upright_lanes *lanes = &mapping->beams[beam];
        map_beam(mapping, slice, patch, beam);
        mapping->columns[beam].mips = vi_all(-1);
        if (!slice->view->is_pitched) {
            columns_choose(
                &mapping->columns[beam], patch->picture.texture, lanes->u,
                mips_of(patch, vf_max(lanes->u_step, lanes->v_scale), lanes->v_per_drop));
        }
    }
}

/* In a pitched view the mip level changes down a column. The step of v across the screen counts
 * only as the camera turns towards a pole, where across and down become alike. */
LANES_INLINE void choose_again(struct upright_mapping *mapping, const struct paint_slice *slice,
                               const struct patch *patch, int beam, int row, vf32 v_step) {
    const struct view *view = slice->view;
    const struct upright_lanes *lanes = &mapping->beams[beam];
    vf32 slant =
        ray_rise(view, &slice->beams[beam], vf_all(view->row_drops[row])) * lanes->per_approach;
    slant = patch->surface->is_curved ? vf_all(0) : slant;
    vf32 down = vf_abs(view->axes[CAMERA_DOWN][2] - slant * mapping->gains[CAMERA_DOWN]);
    vf32 across = vf_abs(slant * (mapping->gains[CAMERA_RIGHT] * view->axes[CAMERA_AHEAD][2]));
    vf32 step = vf_max(lanes->u_step, lanes->v_scale * vf_max(across, down));
    vi32 mips = mips_of(patch, step * (1 / view->row_scales[row]), v_step);
    if (!mask_all(vi_equal(mips, mapping->columns[beam].mips))) {
        columns_choose(&mapping->columns[beam], patch->picture.texture, lanes->u, mips);
    }
}

static void plan_pitched(struct upright_mapping *mapping, const struct paint_slice *slice,
                         const struct patch *patch, struct column_tile *restrict tile) {
    const float *drops = slice->view->row_drops;
    for (int row = slice->run->first_row; row < slice->run->end_row; row += TILE_ROWS, tile++) {
        float drop_step = (drops[row + TILE_ROWS - 1] - drops[row]) * (1.0F / (TILE_ROWS - 1));
        vf32 v[ROW_BEAMS];
        vf32 steps[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            v[beam] = mapping->beams[beam].v + drops[row] * mapping->beams[beam].v_per_drop;
            steps[beam] = drop_step * mapping->beams[beam].v_per_drop;
            choose_again(mapping, slice, patch, beam, row + TILE_ROWS / 2, steps[beam]);
        }
        columns_start(tile, mapping->columns, v, patch->picture.texture->repeats);
        columns_step(tile, mapping->columns, steps);
    }
}

static void fetch_one_row(struct upright_mapping *mapping, const struct paint_slice *slice,
                          const struct patch *patch, int row) {
    const struct texture *texture = patch->picture.texture;
    const float *drops = slice->view->row_drops;
    struct column_tile tile = {0};
    vrow rows[TILE_ROWS];
    vf32 v[ROW_BEAMS];
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        const struct upright_lanes *lanes = &mapping->beams[beam];
        v[beam] = lanes->v + drops[row] * lanes->v_per_drop;
        choose_again(mapping, slice, patch, beam, row,
                     (drops[row + 1] - drops[row]) * lanes->v_per_drop);
    }
    columns_start(&tile, mapping->columns, v, texture->repeats);
    columns_fetch(texture->texels, &tile, 1, true, rows);
    slice->run->texels[run_place(row)] = rows[0];
    if (texture->alphas) {
        columns_fetch(texture->alphas, &tile, 1, true, rows);
        slice->run->alphas[run_place(row)] = rows[0];
    }
}

static void fetch_near_pole(struct upright_mapping *mapping, const struct paint_slice *slice,
                            const struct patch *patch) {
    const float *scales = slice->view->row_scales;
    for (int first = slice->run->first_row; first < slice->run->end_row; first += TILE_ROWS) {
        float ratio = scales[first] / scales[first + TILE_ROWS - 1];
        bool is_uneven = ratio > MOST_SCALE_RATIO || ratio < 1 / MOST_SCALE_RATIO;
        for (int row = first; is_uneven && row < first + TILE_ROWS; row++) {
            fetch_one_row(mapping, slice, patch, row);
        }
    }
}

LANES_INLINE void plan_even(const struct upright_mapping *mapping, const struct paint_slice *slice,
                            bool repeats, struct column_tile *restrict tile) {
    const float *drops = slice->view->row_drops;
    int end = slice->run->end_row;
    vf32 steps[ROW_BEAMS];
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        steps[beam] = mapping->beams[beam].v_per_drop;
    }
    columns_step(tile, mapping->columns, steps);
    for (int row = slice->run->first_row; row < end; row += TILE_ROWS, tile++) {
        vf32 v[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            v[beam] = mapping->beams[beam].v + drops[row] * steps[beam];
        }
        columns_start(tile, mapping->columns, v, repeats);
    }
}

void upright_fetch(struct upright_mapping *mapping, const struct paint_slice *slice,
                   const struct patch *patch) {
    const struct texture *texture = patch->picture.texture;
    struct run *run = slice->run;
    struct column_tile tiles[RUN_TILES];
    bool even = !slice->view->is_pitched;
    if (!even) {
        plan_pitched(mapping, slice, patch, tiles);
    } else if (texture->repeats) {
        plan_even(mapping, slice, true, tiles);
    } else {
        plan_even(mapping, slice, false, tiles);
    }
    int count = (run->end_row - run->first_row) / TILE_ROWS;
    columns_fetch(texture->texels, tiles, count, even, run->texels + run_place(run->first_row));
    if (texture->alphas) {
        columns_fetch(texture->alphas, tiles, count, even, run->alphas + run_place(run->first_row));
    }
    if (!even) {
        fetch_near_pole(mapping, slice, patch);
    }
}
