/* Choosing the line of a BSP node. */
#ifndef WORLD_POLYGONS_SPLITTER_H
#define WORLD_POLYGONS_SPLITTER_H

#include "world/polygons/faces.h"

#define ON_LINE_DISTANCE 1e-7

/* What is left of a face after the lines above it have cut it. */
struct piece {
    tc_vec2 from, to;
    int32_t face;
    bool divides; /* as its face does */
};

/* Where a piece lies: one bit for each side that it reaches. */
enum piece_side { PIECE_ON_LINE, PIECE_IN_FRONT, PIECE_BEHIND, PIECE_ACROSS };

static inline enum piece_side piece_side(const struct piece *piece, struct line line) {
    double start = line_distance(line, piece->from);
    double end = line_distance(line, piece->to);
    return (tc_max(start, end) > ON_LINE_DISTANCE ? PIECE_IN_FRONT : 0) |
           (tc_min(start, end) < -ON_LINE_DISTANCE ? PIECE_BEHIND : 0);
}

/* A line that leaves fewer pieces on each side than there are now. */
struct line splitter_choose(const struct face *faces, const struct piece *pieces, int count);

#endif
