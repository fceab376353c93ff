#include "paint/things/boards.h"

#include "paint/surfaces/patches.h"
#include "paint/things/clipping.h"
#include "paint/things/cover.h"
#include "paint/things/veils.h"

/* What is less near has no effect on a board. */
static float least_nearness_of(const struct board *board) {
    const float margin = 1.05F;
    float least = board->extent.least_nearness;
    return board->is_soft ? least / (1 + margin / board->shape.per_radius) : least;
}

/* The further of each list's next, or the first list's if they are as far. */
static const struct board *take_furthest(const struct thing_list *const lists[2], int taken[2]) {
    uint64_t keys[2];
    for (int i = 0; i < 2; i++) {
        keys[i] = taken[i] < lists[i]->board_count ? lists[i]->order[taken[i]] >> 32 : UINT64_MAX;
    }
    int side = keys[1] < keys[0];
    return &lists[side]->boards[(uint32_t)lists[side]->order[taken[side]++]];
}

int boards_choose(const struct band *band, struct thing_layers *layers,
                  const struct thing_list *const lists[2], const struct board **chosen) {
    int count = 0;
    int taken[2] = {0, 0};
    while (taken[0] < lists[0]->board_count || taken[1] < lists[1]->board_count) {
        const struct board *board = take_furthest(lists, taken);
        struct span span = span_in_band(band, board->extent.first_column, board->extent.end_column);
        if (span.first >= span.end ||
            board->extent.most_nearness < cover_across(layers, band, span)) {
            continue;
        }
        for (int index = span_first_beam(band, span); index < span_end_beam(band, span); index++) {
            int column = band->beams[index].column;
            int rows[2];
            extent_rows(band->view, &board->extent, column, column + LANES, rows);
            clipping_expect(&layers->boards[index], rows[0], rows[1], least_nearness_of(board));
        }
        chosen[count++] = board;
    }
    return count;
}

/* A sprite's plane, which stands across the camera's heading. */
struct sprite_plane {
    float ahead;       /* of the eye; below 0 beyond the pole */
    float left;        /* to the right of the eye */
    float top, bottom; /* above it */
};

static struct sprite_plane plane_of(const struct view *view, const struct board *board) {
    double east = board->middle.x - view->eye[0];
    double south = board->middle.y - view->eye[1];
    float up = (float)(board->middle.z - view->eye[2]);
    return (struct sprite_plane){(float)(east * view->heading[0] + south * view->heading[1]),
                                 (float)(south * view->heading[0] - east * view->heading[1]) -
                                     board->size[0] / 2,
                                 up + board->size[1] / 2, up - board->size[1] / 2};
}

static vmask aim_sprite(struct packet *packet, const struct view *view, const struct beam *beam,
                        const struct board *board, const struct sprite_plane *plane) {
    float ahead = (float)view->projection.heading[0];
    float aside = (float)view->projection.heading[1];
    packet->nearness = (ahead - beam->tangent * aside) * (1 / plane->ahead);
    packet->slope = vf_all(0);
    packet->u = (aside + beam->tangent * ahead) / packet->nearness - plane->left;
    packet->top = row_below_height(view, beam, plane->top, packet->nearness);
    packet->bottom = row_below_height(view, beam, plane->bottom, packet->nearness);
    return vf_less(vf_all(view->far_nearness), packet->nearness) & vf_less(vf_all(0), packet->u) &
           vf_less(packet->u, vf_all(board->size[0]));
}

/* Its rows are found for each column, so that they do not depend on the width of a beam. */
static void aim_dot(struct packet *packet, const struct view *view, const struct beam *beam,
                    const struct board *board) {
    packet_face_camera(packet, view, board->shape.sight_nearness);
    packet->top = row_below_drop(view, board->extent.top_drop - beam->drop);
    packet->bottom = row_below_drop(view, board->extent.bottom_drop - beam->drop);
}

static void dress(struct patch *patch, const struct view *view, const struct board *board) {
    patch->look =
        (struct look){.opacity = board->opacity, .glows = board->glows, .adds = board->adds};
    if (!board->glows) {
        patch->look.light = thing_light_at(view, board->darkness, board->middle);
    }
    patch->dot = board->texture ? NULL : board;
    patch->picture = board->texture ? whole_picture(board->texture) : (struct picture_now){0};
    patch->repeats[0] = board->texture ? 1 / board->size[0] : 0;
    patch->repeats[1] = board->texture ? 1 / board->size[1] : 0;
}

void paint_board(const struct band *band, const struct paint_slice *slices,
                 const struct board *board) {
    const struct view *view = band->view;
    struct span span = span_in_band(band, board->extent.first_column, board->extent.end_column);
    struct sprite_plane plane =
        board->texture ? plane_of(view, board) : (struct sprite_plane){.ahead = 1};
    float facing = copysignf(1, -plane.ahead);
    const struct surface surface = {
        .kind = SURFACE_UPRIGHT,
        .height = plane.top,
        .normal = {facing * (float)view->heading[0], facing * (float)view->heading[1]}};
    struct patch patch;
    dress(&patch, view, board);
    int end = fabsf(plane.ahead) > THING_NEAR_DEPTH ? span_end_beam(band, span) : 0;
    for (int index = span_first_beam(band, span) / ROW_BEAMS; index * ROW_BEAMS < end; index++) {
        struct packet packets[ROW_BEAMS];
        const struct packet *block[BLOCK_BEAMS] = {0};
        for (int number = 0; number < ROW_BEAMS; number++) {
            const struct beam *beam = &slices[index].beams[number];
            struct packet *packet = &packets[number];
            vmask lanes = span_lanes(beam, span);
            if (board->texture) {
                lanes &= aim_sprite(packet, view, beam, board, &plane);
            } else {
                aim_dot(packet, view, beam, board);
            }
            packet->surface = surface;
            packet->top = vi_max(packet->top, vi_load(view->picture->first_row + beam->column));
            packet->bottom = vi_keep(
                lanes, vi_min(packet->bottom, vi_load(view->picture->end_row + beam->column)));
            block[slice_first_beam(&slices[index]) + number] = packet;
        }
        if (patch_gather(&patch, &slices[index], block)) {
            paint_veils(&slices[index], &patch);
            paint_patch(&slices[index], &patch);
        }
    }
}
