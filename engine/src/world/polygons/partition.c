#include "world/polygons/partition.h"

enum {
    MAX_SPLITS = 1000000,
    USUAL_GROWTH = 3, /* pieces or nodes to a face, at most, in an ordinary level */
};

#define SAME_DISTANCE 1e-9
#define PROBE_DISTANCE (2 * ON_LINE_DISTANCE) /* clears every piece that counts as on a line */
/* Of the way along a piece: unlike its middle, no map has a corner of a sector just there. */
#define ODD_FRACTION 0.3819660112501051

struct range {
    int first, count;
};

struct draft_node {
    struct bsp_node node;
    struct place places[2];
};

struct partition {
    struct job *job;
    const struct face *faces;
    LIST(struct piece) stack; /* the sets of the nodes on the way down to the one in hand */
    LIST(struct piece) placed;
    LIST(struct draft_node) drafts;
    int split_count;
};

static tc_vec2 crossing(const struct piece *piece, struct line line) {
    double start = line_distance(line, piece->from);
    double end = line_distance(line, piece->to);
    tc_vec2 point = tc_vec2_mixed(piece->from, piece->to, start / (start - end));
    if (line.normal.y == 0) {
        point.x = line.offset * line.normal.x;
    } else if (line.normal.x == 0) {
        point.y = line.offset * line.normal.y;
    }
    return point;
}

/* Pushes what lies on one side of a line onto the stack. */
static struct range push_side(struct partition *partition, struct range set, struct line line,
                              enum piece_side wanted) {
    int first = partition->stack.count;
    for (int i = 0; i < set.count; i++) {
        struct piece piece = partition->stack.items[set.first + i];
        enum piece_side side = piece_side(&piece, line);
        if (side == PIECE_ACROSS) {
            bool keeps_from = (line_distance(line, piece.from) > 0) == (wanted == PIECE_IN_FRONT);
            *(keeps_from ? &piece.to : &piece.from) = crossing(&piece, line);
            partition->split_count += wanted == PIECE_IN_FRONT;
        }
        if (side & wanted) {
            JOB_ADD(partition->job, &partition->stack, piece);
        }
    }
    return (struct range){first, partition->stack.count - first};
}

static void place_piece(struct partition *partition, struct piece piece, struct line line) {
    if (tc_vec2_cross(tc_vec2_between(piece.from, piece.to), line.normal) < 0) {
        piece = (struct piece){piece.to, piece.from, piece.face, piece.divides};
    }
    JOB_ADD(partition->job, &partition->placed, piece);
}

/* Sets keep the order of the faces, so thin walls come out first. */
static struct bsp_node make_node(struct partition *partition, struct range set, struct line line) {
    struct bsp_node node = {.normal = {line.normal.x, line.normal.y},
                            .offset = line.offset,
                            .children = {BSP_NO_NODE, BSP_NO_NODE},
                            .first_segment = partition->placed.count};
    struct box bounds = EMPTY_BOX;
    for (int i = 0; i < set.count; i++) {
        const struct piece *piece = &partition->stack.items[set.first + i];
        bounds = box_joined(bounds, box_around(piece->from, piece->to));
        if (piece_side(piece, line) == PIECE_ON_LINE) {
            place_piece(partition, *piece, line);
        }
    }
    box_store(bounds, node.low, node.high);
    node.segment_count = partition->placed.count - node.first_segment;
    return node;
}

static const struct piece *longest_piece(const struct piece *pieces, int count) {
    const struct piece *longest = pieces;
    double best = -1;
    for (int i = 0; i < count; i++) {
        tc_vec2 way = tc_vec2_between(pieces[i].from, pieces[i].to);
        if (tc_vec2_dot(way, way) > best) {
            longest = &pieces[i];
            best = tc_vec2_dot(way, way);
        }
    }
    return longest;
}

/* The place of a point in a set's convex cell: what the nearest dividing piece has on that side.
 * Of pieces that share the nearest vertex, the one that faces the point most squarely counts. */
static struct place place_by_nearest(const struct partition *partition, struct range set,
                                     tc_vec2 point) {
    struct place place = {EMPTY_SPACE, EMPTY_SPACE};
    double best = INFINITY;
    double best_aside = 0;
    for (int i = 0; i < set.count; i++) {
        const struct piece *piece = &partition->stack.items[set.first + i];
        double distance =
            tc_vec2_distance(point, tc_vec2_nearest_on(piece->from, piece->to, point));
        if (!piece->divides || distance > best + SAME_DISTANCE) {
            continue;
        }
        const struct face *face = &partition->faces[piece->face];
        double aside = line_distance(face_line(face), point);
        if (distance < best - SAME_DISTANCE || fabs(aside) > best_aside) {
            best = distance;
            best_aside = fabs(aside);
            place = face->places[aside < 0];
        }
    }
    return place;
}

/* The one place on a side of a node, if the part of the set there does not divide it further. */
static struct place find_place(const struct partition *partition, const struct bsp_node *node,
                               struct range set, struct range part, int side) {
    const struct piece *beyond = &partition->stack.items[part.first];
    for (int i = 0; i < part.count; i++) {
        if (beyond[i].divides) {
            return (struct place){PLACE_UNDECIDED, PLACE_UNDECIDED};
        }
    }
    const struct piece *probe = beyond;
    double aside = 0;
    if (node->segment_count > 0) {
        probe = longest_piece(&partition->placed.items[node->first_segment], node->segment_count);
        aside = side ? -PROBE_DISTANCE : PROBE_DISTANCE;
    }
    tc_vec2 on_piece = tc_vec2_mixed(probe->from, probe->to, ODD_FRACTION);
    return place_by_nearest(partition, set, tc_vec2_moved(on_piece, point_of(node->normal), aside));
}

static bool within_limits(struct partition *partition, int depth) {
    if (partition->split_count > MAX_SPLITS || depth >= BSP_MAX_DEPTH) {
        job_fail(partition->job, "walls: ordering them for drawing takes over a million cuts or "
                                 "128 levels; use fewer long walls that cross each other");
    }
    return !partition->job->failure;
}

/* `undecided` says that the set has dividing pieces, so that its sides' places are needed. */
static int32_t add_node(struct partition *partition, struct range set, int depth, bool undecided) {
    if (set.count == 0 || !within_limits(partition, depth)) {
        return BSP_NO_NODE;
    }
    struct line line =
        splitter_choose(partition->faces, &partition->stack.items[set.first], set.count);
    struct draft_node draft = {.node = make_node(partition, set, line)};
    int32_t number = partition->drafts.count;
    JOB_ADD(partition->job, &partition->drafts, draft);
    for (int side = 0; side < 2; side++) {
        struct range part = push_side(partition, set, line, side ? PIECE_BEHIND : PIECE_IN_FRONT);
        if (undecided && !partition->job->failure) {
            draft.places[side] = find_place(partition, &draft.node, set, part, side);
        }
        draft.node.children[side] =
            add_node(partition, part, depth + 1, draft.places[side].shown == PLACE_UNDECIDED);
        partition->stack.count = part.first;
    }
    if (!partition->job->failure) {
        partition->drafts.items[number] = draft;
    }
    return number;
}

static bool keep_nodes(const struct partition *partition, bool with_places) {
    struct job *job = partition->job;
    struct bsp *bsp = &job->world->bsp;
    struct place(*places)[2] = NULL;
    bsp->node_count = partition->drafts.count;
    bsp->segment_count = partition->placed.count;
    bsp->nodes = JOB_KEEP(job, struct bsp_node, bsp->node_count);
    if (with_places) {
        places = job_allocate(job, job->world->arena, (size_t)bsp->node_count, sizeof *places);
    }
    for (int i = 0; i < bsp->node_count && !job->failure; i++) {
        bsp->nodes[i] = partition->drafts.items[i].node;
        for (int side = 0; places && side < 2; side++) {
            places[i][side] = partition->drafts.items[i].places[side];
        }
    }
    job->world->places = places;
    return !job->failure;
}

const struct piece *partition_faces(struct job *job, const struct faces *faces) {
    struct partition partition = {.job = job, .faces = faces->drawn.items};
    bool divided = false;
    LIST_RESERVE(job->scratch, &partition.stack, USUAL_GROWTH * faces->drawn.count);
    LIST_RESERVE(job->scratch, &partition.placed, USUAL_GROWTH * faces->drawn.count);
    LIST_RESERVE(job->scratch, &partition.drafts, USUAL_GROWTH * faces->drawn.count);
    for (int i = 0; i < faces->drawn.count; i++) {
        const struct face *face = &faces->drawn.items[i];
        JOB_ADD(job, &partition.stack,
                (struct piece){point_of(face->segment.from), point_of(face->segment.to), i,
                               face->divides});
        divided |= face->divides;
    }
    if (add_node(&partition, (struct range){0, faces->drawn.count}, 0, divided) == BSP_NO_NODE) {
        return NULL;
    }
    return !job->failure && keep_nodes(&partition, divided) ? partition.placed.items : NULL;
}
