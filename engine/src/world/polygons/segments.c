/* The BSP's segments: each piece dressed as its face, with the pictures carried on across cuts. */
#include "world/polygons/partition.h"

#define LIGHT_PROBE_DISTANCE 1e-3

static void light_face(const tc_level *level, struct face *face) {
    struct segment *segment = &face->segment;
    tc_vec2 middle = tc_vec2_mixed(point_of(segment->from), point_of(segment->to), 0.5);
    tc_vec2 normal = face_line(face).normal;
    for (int side = 0; side < 2; side++) {
        if (segment->sides[side].light < 0) {
            tc_vec2 before =
                tc_vec2_moved(middle, normal, side ? -LIGHT_PROBE_DISTANCE : LIGHT_PROBE_DISTANCE);
            struct segment_side *lit = &segment->sides[side];
            bool is_thin_wall = lit->sheet.material != TC_NONE && !segment->bounds_spaces;
            double z = is_thin_wall ? (lit->sheet_bottom + lit->sheet_top) / 2 : -INFINITY;
            lit->light = (float)tc_light_of(level, tc_vec3_over(before, z));
        }
    }
}

static struct segment_side side_from(const struct segment *whole, int side, tc_vec2 left) {
    struct segment_side cut = whole->sides[side];
    float along = (float)tc_vec2_distance(point_of(side ? whole->to : whole->from), left);
    cut.along += along;
    cut.lower.u_offset += along;
    cut.upper.u_offset += along;
    cut.sheet.u_offset += along;
    return cut;
}

static struct segment segment_of(const struct segment *whole, const struct piece *piece) {
    tc_vec2 way = tc_vec2_between(piece->from, piece->to);
    int turned = tc_vec2_dot(way, tc_vec2_between(point_of(whole->from), point_of(whole->to))) < 0;
    return (struct segment){
        .from = {piece->from.x, piece->from.y},
        .to = {piece->to.x, piece->to.y},
        .length = (float)tc_vec2_length(way),
        .bounds_spaces = whole->bounds_spaces,
        .sides = {side_from(whole, turned, piece->from), side_from(whole, !turned, piece->to)},
    };
}

static double segment_top(const tc_world *world, const struct segment *segment) {
    double top = -INFINITY;
    for (const struct segment_side *side = segment->sides; side < segment->sides + 2; side++) {
        if (segment->bounds_spaces) {
            top = tc_max(top, world->spaces[side->space]->top_z);
        }
        if (side->sheet.material != TC_NONE) {
            top = tc_max(top, side->sheet_top);
        }
    }
    return top;
}

/* Children come after their parents, so one pass backwards reaches the root. */
static void find_tops(tc_world *world) {
    const struct bsp *bsp = &world->bsp;
    for (int n = bsp->node_count - 1; n >= 0; n--) {
        struct bsp_node *node = &bsp->nodes[n];
        double top = -INFINITY;
        for (int i = 0; i < node->segment_count; i++) {
            top = tc_max(top, segment_top(world, &bsp->segments[node->first_segment + i]));
        }
        for (int side = 0; side < 2; side++) {
            if (node->children[side] != BSP_NO_NODE) {
                top = tc_max(top, bsp->nodes[node->children[side]].top_z);
            }
        }
        node->top_z = (float)top;
    }
}

bool partition_make_segments(struct job *job, struct faces *faces, const struct piece *pieces) {
    struct bsp *bsp = &job->world->bsp;
    bsp->segments = JOB_KEEP(job, struct segment, bsp->segment_count);
    if (job->failure) {
        return false;
    }
    for (int i = 0; i < faces->drawn.count; i++) {
        light_face(job->level, &faces->drawn.items[i]);
    }
    for (int i = 0; i < bsp->segment_count; i++) {
        bsp->segments[i] = segment_of(&faces->drawn.items[pieces[i].face].segment, &pieces[i]);
    }
    find_tops(job->world);
    return true;
}
