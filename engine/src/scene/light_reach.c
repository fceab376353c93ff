#include "scene/light_reach.h"

#include <tiltcast/world.h>

#include "scene/sources.h"
#include "scene/strip_buffer.h"

static const double HEADINGS[REACH_FACES][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* A point between two rows is lit if it is before the further of them, so no surface shades itself.
 */
static void keep_beam(const struct view *view, const struct beam *beam, float *reach) {
    vf32 rows[REACH_ROWS] = {0};
    for (struct packet *packet = beam->strips; packet; packet = packet->next) {
        packet_measure(packet);
        struct row_cover cover = row_cover_from(packet->top, packet->bottom, packet->first_row);
        for (int row = packet->first_row; row < packet->end_row; row++) {
            float drop = (float)row + (0.5F - view->projection.centre_y);
            rows[row] = vf_select(row_cover_next(&cover), packet->nearness + drop * packet->slope,
                                  rows[row]);
        }
    }
    for (ptrdiff_t row = 0; row < REACH_ROWS - 1; row++) {
        vi_store(reach + row * REACH_COLUMNS + beam->column,
                 (vi32)vf_min(rows[row], rows[row + 1]));
    }
}

/* The greatest nearness of anything but the light's own floor and ceiling. */
static float nearest_obstacle(const struct view *view, const struct beam *beam,
                              const struct placed_light *placed) {
    const float tolerance = 1e-4F;
    vf32 most = vf_all(0);
    for (const struct packet *packet = beam->strips; packet; packet = packet->next) {
        const struct surface *surface = &packet->surface;
        bool is_own = fabsf(surface->height - (placed->floor + ROOM_SLACK)) < tolerance ||
                      fabsf(surface->height - (placed->ceiling - ROOM_SLACK)) < tolerance;
        if (surface->kind != SURFACE_LEVEL || !is_own) {
            vi32 row = vi_select(vf_less(packet->slope, vf_all(0)), packet->top, packet->bottom);
            vf32 own = packet->nearness + row_place_at(view, vf_from(row)).drop * packet->slope;
            most = vf_select(packet_lanes(packet), vf_max(own, most), most);
        }
    }
    return vf_greatest(most);
}

void scan_light_reach(struct band *band, const struct view *eye_view, struct placed_light *placed) {
    if (!placed->reach) {
        return;
    }
    const float focal_y = REACH_ROWS / 2.0F / REACH_SLOPE;
    int32_t first_rows[REACH_COLUMNS] = {0};
    int32_t end_rows[REACH_COLUMNS];
    for (int column = 0; column < REACH_COLUMNS; column++) {
        end_rows[column] = REACH_ROWS;
    }
    struct chunky picture = {.width = REACH_COLUMNS,
                             .height = REACH_ROWS,
                             .first_row = first_rows,
                             .end_row = end_rows,
                             .projection = {.centre_x = REACH_COLUMNS / 2.0F,
                                            .centre_y = REACH_ROWS / 2.0F,
                                            .focal_x = (REACH_COLUMNS - 1) / 2.0F,
                                            .focal_y = focal_y,
                                            .focal = focal_y,
                                            .cosine = 1}};
    struct view view = view_from_point(eye_view, placed->light.position, placed->light.radius);
    float nearest = view.far_nearness;
    band->view = &view;
    band->eye_sector_space = world_sector_space_at(view.world, view.eye[0], view.eye[1]);
    for (ptrdiff_t face = 0; face < REACH_FACES; face++) {
        memcpy(picture.projection.heading, HEADINGS[face], sizeof HEADINGS[face]);
        view_turn_to(&view, &picture);
        band_aim(band, 0, REACH_COLUMNS);
        scan_sources(band, &(struct stage_clock){0});
        for (int index = 0; index < band->beam_count; index++) {
            strips_take_land(&band->beams[index]);
            keep_beam(&view, &band->beams[index],
                      placed->reach + face * REACH_ROWS * REACH_COLUMNS);
            nearest = fmaxf(nearest_obstacle(&view, &band->beams[index], placed), nearest);
        }
    }
    placed->clear = nearest > view.far_nearness ? 1 / nearest : INFINITY;
    band->view = NULL;
}
