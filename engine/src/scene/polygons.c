/* Polygon walls and sectors: a walk through the BSP from near to far, which passes over every
 * branch whose columns are closed. */
#include "scene/crossing.h"
#include "scene/live_columns.h"
#include "scene/sources.h"
#include "scene/span.h"
#include "scene/strip_buffer.h"

/* A segment as one band sees it. With t for a column's tangent,
 *   nearness = nearness_ahead + t * nearness_per_tangent
 *   u        = u_origin + (along_ahead + t * along_per_tangent) / nearness. */
struct sighted_segment {
    float nearness_ahead, nearness_per_tangent;
    /* Those of its ends, so that rounding cannot throw an edge-on wall out of place. */
    float least_nearness, most_nearness;
    float along_ahead, along_per_tangent;
    float normal[2];
    double u_origin;
};

/* The ray (t, 1) * depth meets the line from `left` by `run` where its cross product with `run` is
 * that of `left`; `area` is the cross product of the two ends. */
LANES_INLINE struct sighted_segment project(const struct view *view, struct view_point left,
                                            struct view_point right, double area, double length) {
    struct view_point run = {right.across - left.across, right.depth - left.depth};
    double per_area = 1 / area;
    double per_length = 1 / length;
    float most_depth = (float)(left.depth > right.depth ? left.depth : right.depth);
    float least_depth = (float)(left.depth > right.depth ? right.depth : left.depth);
    return (struct sighted_segment){
        .nearness_ahead = (float)(run.across * per_area),
        .nearness_per_tangent = (float)(-run.depth * per_area),
        .least_nearness = most_depth > 1 / NEAREST ? 1 / most_depth : NEAREST,
        .most_nearness = least_depth > 1 / NEAREST ? 1 / least_depth : NEAREST,
        .along_ahead = (float)(run.depth * per_length),
        .along_per_tangent = (float)(run.across * per_length),
        .normal =
            {(float)((view->forward[0] * -run.across - view->forward[1] * run.depth) * per_length),
             (float)((view->forward[0] * run.depth - view->forward[1] * run.across) * per_length)},
        .u_origin = -(left.across * run.across + left.depth * run.depth) * per_length,
    };
}

LANES_INLINE void cross_segment(struct band *band, struct beam *beam, vmask lanes,
                                const struct segment *segment, int side,
                                const struct sighted_segment *sighted) {
    vf32 nearness =
        vf_clamp(sighted->nearness_ahead + beam->tangent * sighted->nearness_per_tangent,
                 sighted->least_nearness, sighted->most_nearness);
    vmask beyond = lanes & vf_less(nearness, beam->far_nearness);
    if (mask_any(beyond)) {
        cross_nothing_more(band, beam, beyond);
    }
    vf32 depth = 1 / nearness;
    struct crossing crossing = {
        .lanes = mask_without(lanes, beyond),
        .nearness = nearness,
        .u = depth * (sighted->along_ahead + beam->tangent * sighted->along_per_tangent),
        .normal = {sighted->normal[0], sighted->normal[1]},
        .u_origin = sighted->u_origin,
        .light = segment->sides[side].light,
    };
    if (segment->bounds_spaces) {
        cross_boundary(band, beam, &crossing, &segment->sides[side], segment->sides[!side].space);
    } else {
        cross_sheet(band, beam, &crossing, &segment->sides[side]);
    }
}

static void scan_segment(struct band *band, struct live_columns *live,
                         const struct segment *segment) {
    struct view_point from = view_point_of(band->view, segment->from[0], segment->from[1]);
    struct view_point to = view_point_of(band->view, segment->to[0], segment->to[1]);
    double area = from.depth * to.across - from.across * to.depth;
    int side = area < 0;
    struct view_point left = side ? to : from;
    struct view_point right = side ? from : to;
    struct span span = span_of_line(band, left, right);
    if (area == 0 || !any_live_in(band, live, span)) {
        return;
    }
    struct sighted_segment sighted = project(band->view, left, right, fabs(area), segment->length);
    int end = span_end_beam(band, span);
    for (int index = span_first_beam(band, span); index < end; index++) {
        struct beam *beam = &band->beams[index];
        vmask lanes = beam->live & span_lanes(beam, span);
        if (mask_any(lanes)) {
            cross_segment(band, beam, lanes, segment, side, &sighted);
            live_columns_update(live, index, beam->live);
        }
    }
}

static bool any_slab_in(const tc_level *level, const struct beam *beam, vmask lanes) {
    while (mask_any(lanes)) {
        int32_t space = 0;
        mask_take_alike(&lanes, beam->space, &space);
        if (space_has_ceiling(level->spaces[space]) || !level->spaces[space]->is_plain) {
            return true;
        }
    }
    return false;
}

/* Whether a span's rays all rise clear over a branch that is at least so far away. They may then
 * be in the wrong space, but none that they have missed can show, if it counts as entered there. A
 * ray under a slab or over a slope still needs the crossing that ends it. */
static bool pass_over(struct band *band, struct span span, float height, double least_depth) {
    vf32 nearness = vf_all((1 + TIE_MARGIN) / (float)least_depth);
    int end = span_end_beam(band, span);
    for (int index = span_first_beam(band, span); index < end; index++) {
        const struct beam *beam = &band->beams[index];
        vmask lanes = beam->live & span_lanes(beam, span);
        vi32 highest = row_below_height(band->view, beam, height, nearness);
        if (mask_any(lanes & vi_less(highest, beam_open_bottom(beam))) ||
            any_slab_in(band->view->level, beam, lanes)) {
            return false;
        }
    }
    for (int index = span_first_beam(band, span); index < end; index++) {
        struct beam *beam = &band->beams[index];
        beam->entry = vf_select(span_lanes(beam, span), vf_min(beam->entry, nearness), beam->entry);
    }
    return true;
}

LANES_INLINE bool may_show(struct band *band, const struct live_columns *live,
                           const struct bsp_node *node, double far_depth) {
    const double low[2] = {node->low[0], node->low[1]};
    const double high[2] = {node->high[0], node->high[1]};
    double least_depth = least_depth_of_box(band->view, low, high);
    struct span span = span_of_box(band, low, high);
    if (least_depth > far_depth || !any_live_in(band, live, span)) {
        return false;
    }
    /* Above the whole tree, beams retire by themselves. */
    float height = node->top_z - (float)band->view->eye[2];
    bool low_branch = height > 0 && node->top_z < band->view->world->bsp.nodes[0].top_z;
    return !(low_branch && least_depth > 1 / NEAREST && pass_over(band, span, height, least_depth));
}

LANES_INLINE int eye_side(const struct view *view, const struct bsp_node *node) {
    return node->normal[0] * view->eye[0] + node->normal[1] * view->eye[1] < node->offset;
}

static void walk_tree(struct band *band, struct live_columns *live, double far_depth) {
    const struct bsp *bsp = &band->view->world->bsp;
    const struct bsp_node *waiting[BSP_MAX_DEPTH + 1]; /* each for its segments and its far side */
    int waiting_count = 0;
    int32_t next = 0;
    for (;;) {
        while (next != BSP_NO_NODE && may_show(band, live, &bsp->nodes[next], far_depth)) {
            const struct bsp_node *node = &bsp->nodes[next];
            waiting[waiting_count++] = node;
            next = node->children[eye_side(band->view, node)];
        }
        if (waiting_count == 0 ||
            !any_live_in(band, live, (struct span){band->first_column, band->end_column})) {
            return;
        }
        const struct bsp_node *node = waiting[--waiting_count];
        for (int index = 0; index < node->segment_count; index++) {
            scan_segment(band, live, &bsp->segments[node->first_segment + index]);
        }
        next = node->children[!eye_side(band->view, node)];
    }
}

void scan_polygons(struct band *band) {
    struct live_columns live = {0};
    vf32 far_depth = vf_all(0);
    float top_z = band->view->world->bsp.nodes[0].top_z;
    for (int index = 0; index < band->beam_count; index++) {
        struct beam *beam = &band->beams[index];
        beam_begin_source(band->view, beam, band->eye_sector_space, top_z);
        live_columns_update(&live, index, beam->live);
        far_depth = vf_max(far_depth, 1 / beam->far_nearness);
    }
    walk_tree(band, &live, vf_greatest(far_depth) * (1 + TIE_MARGIN));
    for (int index = 0; index < band->beam_count; index++) {
        struct beam *beam = &band->beams[index];
        cross_nothing_more(band, beam, beam->live);
        strips_merge_found(band, beam, TIES_TO_NEWCOMER);
    }
}
