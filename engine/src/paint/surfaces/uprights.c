/* Upright faces. Depth is constant down a column, so v is linear in the row's drop. */
#include "paint/surfaces/fetching.h"

static const float MOST_PICTURES = 1e20F;
/* A tile whose rows differ more in scale is so near the pole that v is far from even down it. */
static const float MOST_SCALE_RATIO = 1.5F;
/* Tiles share their steps and mip levels while the scale changes by no more than this part. The
 * last row of each is then out by up to a quarter of a pixel. */
static const float MOST_SHARED_CHANGE = 0.035F;
enum { MOST_SHARED_ROWS = 8 * TILE_ROWS };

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

static void fetch_one_row(struct upright_mapping *mapping, const struct paint_slice *slice,
                          const struct patch *patch, int row) {
    const struct texture *texture = patch->picture.texture;
    const float *drops = slice->view->row_drops;
    struct column_tile tile;
    vrow rows[TILE_ROWS];
    vf32 v[ROW_BEAMS];
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        const struct upright_lanes *lanes = &mapping->beams[beam];
        v[beam] = lanes->v + drops[row] * lanes->v_per_drop;
        choose_again(mapping, slice, patch, beam, row,
                     (drops[row + 1] - drops[row]) * lanes->v_per_drop);
    }
    columns_start(&tile, mapping->columns, v, texture->repeats);
    columns_fetch(texture->texels, vr_all(0), &tile, 1, rows);
    slice->run->texels[run_place(row)] = rows[0];
    if (texture->alphas) {
        columns_fetch(texture->alphas, vr_all(0), &tile, 1, rows);
        slice->run->alphas[run_place(row)] = rows[0];
    }
}

LANES_INLINE void plan_tiles(const struct upright_mapping *mapping, const float *drops, int count,
                             bool repeats, struct column_tile *restrict tiles) {
    for (ptrdiff_t tile = 0; tile < count; tile++) {
        vf32 v[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            const struct upright_lanes *lanes = &mapping->beams[beam];
            v[beam] = lanes->v + drops[tile * TILE_ROWS] * lanes->v_per_drop;
        }
        columns_start(&tiles[tile], mapping->columns, v, repeats);
    }
}

/* Each tile starts at its own place, and goes on by `drop_step` from row to row. */
static void fetch_tiles(const struct upright_mapping *mapping, const struct paint_slice *slice,
                        const struct texture *texture, int first_row, int end_row,
                        float drop_step) {
    const float *drops = slice->view->row_drops + first_row;
    const vf32 v_steps[2] = {drop_step * mapping->beams[0].v_per_drop,
                             drop_step * mapping->beams[ROW_BEAMS - 1].v_per_drop};
    vrow steps = columns_steps(mapping->columns, v_steps);
    struct column_tile tiles[RUN_TILES];
    int count = (end_row - first_row) / TILE_ROWS;
    if (texture->repeats) {
        plan_tiles(mapping, drops, count, true, tiles);
    } else {
        plan_tiles(mapping, drops, count, false, tiles);
    }
    columns_fetch(texture->texels, steps, tiles, count, slice->run->texels + run_place(first_row));
    if (texture->alphas) {
        columns_fetch(texture->alphas, steps, tiles, count,
                      slice->run->alphas + run_place(first_row));
    }
}

/* By the ratio of the scales at the ends of some rows. */
LANES_INLINE bool is_even_within(const float *scales, int count, float most_ratio) {
    return scales[0] <= scales[count - 1] * most_ratio &&
           scales[count - 1] <= scales[0] * most_ratio;
}

/* The rows of the group that a row is in: a power of two, of which its first row is a multiple. */
LANES_INLINE int shared_rows(const float *scales, int row) {
    int count = MOST_SHARED_ROWS;
    while (count > TILE_ROWS &&
           !is_even_within(scales + (row & -count), count, 1 + MOST_SHARED_CHANGE)) {
        count /= 2;
    }
    return count;
}

/* Returns the row at which the group ends. */
static int fetch_pitched_group(struct upright_mapping *mapping, const struct paint_slice *slice,
                               const struct patch *patch, int row) {
    const struct view *view = slice->view;
    int count = shared_rows(view->row_scales, row);
    int top = row & -count;
    if (!is_even_within(view->row_scales + top, count, MOST_SCALE_RATIO)) {
        for (int own = top; own < top + count; own++) {
            fetch_one_row(mapping, slice, patch, own);
        }
        return top + count;
    }
    float drop_step =
        (view->row_drops[top + count - 1] - view->row_drops[top]) / (float)(count - 1);
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        choose_again(mapping, slice, patch, beam, top + count / 2,
                     drop_step * mapping->beams[beam].v_per_drop);
    }
    fetch_tiles(mapping, slice, patch->picture.texture, row,
                int_min(top + count, slice->run->end_row), drop_step);
    return top + count;
}

void upright_fetch(struct upright_mapping *mapping, const struct paint_slice *slice,
                   const struct patch *patch) {
    const struct run *run = slice->run;
    if (!slice->view->is_pitched) {
        fetch_tiles(mapping, slice, patch->picture.texture, run->first_row, run->end_row, 1);
        return;
    }
    for (int row = run->first_row; row < run->end_row;) {
        row = fetch_pitched_group(mapping, slice, patch, row);
    }
}
