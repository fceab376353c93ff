#include "scene/crossing.h"

#include "scene/planes.h"
#include "scene/shapes.h"

#include <math.h>

LANES_INLINE float floor_z(const struct space *space) {
    return (float)space->solids[GROUND].top.z;
}

LANES_INLINE float ceiling_z(const struct space *space) {
    return (float)space->solids[CEILING].bottom.z;
}

LANES_INLINE float roof_z(const struct space *space) {
    return (float)space->solids[CEILING].top.z;
}

/* The ground takes every open row below its far edge: a ray that low has nowhere else to end. */
LANES_INLINE void leave_ground(struct band *band, struct beam *beam, vmask lanes,
                               const struct space *space, vf32 nearness) {
    float height = floor_z(space) - (float)band->view->eye[2];
    if (height < 0 && space_has_ground(space)) {
        struct surface surface = face_of(&space->solids[GROUND], true, space->light, height);
        struct window rows = {row_below_height(band->view, beam, height, nearness),
                              vi_all(BEYOND_ALL_ROWS)};
        claim_plane(band, beam, lanes, &surface, rows);
    }
}

/* Rays can pass over or under a slab, so it takes only the rows between its two edges. */
LANES_INLINE void leave_slab(struct band *band, struct beam *beam, vmask lanes,
                             const struct space *space, vf32 nearness) {
    float eye_z = (float)band->view->eye[2];
    bool overhead = ceiling_z(space) > eye_z;
    if (!space_has_ceiling(space) || (!overhead && roof_z(space) >= eye_z)) {
        return;
    }
    float height = (overhead ? ceiling_z(space) : roof_z(space)) - eye_z;
    struct surface surface = face_of(&space->solids[CEILING], !overhead, space->light, height);
    vi32 near_edge = row_below_height(band->view, beam, height, beam->entry);
    vi32 far_edge = row_below_height(band->view, beam, height, nearness);
    struct window rows = {overhead ? near_edge : far_edge, overhead ? far_edge : near_edge};
    claim_plane(band, beam, lanes, &surface, rows);
}

/* The slab goes first because a bridge's top hides the ground below it. */
LANES_INLINE void leave_space(struct band *band, struct beam *beam, vmask lanes, int32_t number,
                              vf32 nearness, bool is_next_plain) {
    const struct space *space = band->view->level->spaces[number];
    if (__builtin_expect(space->is_plain && is_next_plain, 1)) {
        if (ceiling_z(space) > floor_z(space) || roof_z(space) > floor_z(space)) {
            leave_slab(band, beam, lanes, space, nearness);
        }
        leave_ground(band, beam, lanes, space, nearness);
    } else {
        shapes_leave(band, beam, lanes, space, nearness);
    }
    beam->entry = vf_select(lanes, nearness, beam->entry);
}

static void leave_own_spaces(struct band *band, struct beam *beam, vmask lanes, vf32 nearness) {
    while (mask_any(lanes)) {
        int32_t space = 0;
        vmask alike = mask_take_alike(&lanes, beam->space, &space);
        leave_space(band, beam, alike, space, nearness, true);
    }
}

LANES_INLINE void fill_upright(struct packet *packet, const struct view *view,
                               const struct crossing *crossing, const struct facing *facing,
                               float rise, struct window rows) {
    packet->surface = (struct surface){
        .kind = SURFACE_UPRIGHT,
        .material = facing->material,
        .light = crossing->light,
        .height = facing->v_offset + rise - (float)view->eye[2],
        .mover = crossing->mover ? *crossing->mover : TC_NONE,
        .normal = {crossing->normal[0], crossing->normal[1]},
        .is_curved = crossing->is_curved,
        .u_origin = crossing->u_origin + facing->u_offset,
    };
    packet->top = rows.top;
    packet->bottom = rows.bottom;
    packet->nearness = crossing->nearness;
    packet->slope = (vf32)vi_all(crossing->faces_along_y ? FACES_ALONG_Y : 0);
    packet->u = crossing->u;
}

LANES_INLINE void claim_face(struct band *band, struct beam *beam, const struct crossing *crossing,
                             const struct facing *facing, float rise, struct window wanted) {
    for (int index = 0; index < beam->window_count; index++) {
        struct window rows = wanted;
        if (beam_claim(beam, index, crossing->lanes, &rows)) {
            struct packet *packet = packet_new(&band->pool, &beam->found);
            fill_upright(packet, band->view, crossing, facing, rise, rows);
        }
    }
}

void cross_face(struct band *band, struct beam *beam, const struct crossing *crossing,
                const struct facing *facing, float rise, vi32 top, vi32 bottom) {
    claim_face(band, beam, crossing, facing, rise, (struct window){top, bottom});
}

LANES_INLINE struct window rows_between(const struct view *view, const struct beam *beam,
                                        const struct crossing *crossing, float bottom_z,
                                        float top_z) {
    float eye_z = (float)view->eye[2];
    return (struct window){row_below_height(view, beam, top_z - eye_z, crossing->nearness),
                           row_below_height(view, beam, bottom_z - eye_z, crossing->nearness)};
}

void cross_pane(struct band *band, struct beam *beam, const struct crossing *crossing,
                const struct facing *facing, float rise, struct window rows) {
    if (!is_see_through(band->view, facing->material)) {
        claim_face(band, beam, crossing, facing, rise, rows);
        return;
    }
    for (int index = 0; index < beam->window_count; index++) {
        struct window open = rows;
        struct packet *packet = beam_note_veil(band, beam, index, crossing->lanes, &open);
        if (packet) {
            fill_upright(packet, band->view, crossing, facing, rise, open);
        }
    }
}

LANES_INLINE void meet_sheet(struct band *band, struct beam *beam, const struct crossing *crossing,
                             const struct segment_side *side) {
    if (side->sheet.material == TC_NONE) {
        return;
    }
    struct window rows =
        rows_between(band->view, beam, crossing, side->sheet_bottom, side->sheet_top);
    cross_pane(band, beam, crossing, &side->sheet, 0, rows);
}

/* Only the parts that stand out from the near space's own solids can show. */
LANES_INLINE void meet_solids(struct band *band, struct beam *beam, const struct crossing *crossing,
                              const struct segment_side *side, int32_t far_space) {
    const struct space *near = band->view->level->spaces[side->space];
    const struct space *far = band->view->level->spaces[far_space];
    if (__builtin_expect(!near->is_plain || !far->is_plain, 0)) {
        shapes_meet(band, beam, crossing, side, far);
        return;
    }
    if (floor_z(far) > floor_z(near)) {
        struct window rows = rows_between(band->view, beam, crossing, -INFINITY, floor_z(far));
        claim_face(band, beam, crossing, &side->lower, far->solids[GROUND].rise, rows);
    }
    if (space_has_ceiling(far) &&
        (ceiling_z(far) < ceiling_z(near) || roof_z(far) > roof_z(near))) {
        struct window rows = rows_between(band->view, beam, crossing, ceiling_z(far), roof_z(far));
        claim_face(band, beam, crossing, &side->upper, far->solids[CEILING].rise, rows);
    }
}

void cross_boundary(struct band *band, struct beam *beam, const struct crossing *crossing,
                    const struct segment_side *side, int32_t far_space) {
    leave_space(band, beam, crossing->lanes, side->space, crossing->nearness,
                band->view->level->spaces[far_space]->is_plain);
    meet_sheet(band, beam, crossing, side);
    meet_solids(band, beam, crossing, side, far_space);
    beam->space = vi_select(crossing->lanes, vi_all(far_space), beam->space);
    beam_retire(band->view, beam, crossing->lanes, crossing->nearness);
}

void cross_sheet(struct band *band, struct beam *beam, const struct crossing *crossing,
                 const struct segment_side *side) {
    leave_own_spaces(band, beam, crossing->lanes, crossing->nearness);
    meet_sheet(band, beam, crossing, side);
    beam_retire(band->view, beam, crossing->lanes, crossing->nearness);
}

void cross_nothing_more(struct band *band, struct beam *beam, vmask lanes) {
    leave_own_spaces(band, beam, lanes, beam->far_nearness);
    beam->live = mask_without(beam->live, lanes);
}
