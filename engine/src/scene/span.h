/* Which of a band's columns something on the plan covers. */
#ifndef SCENE_SPAN_H
#define SCENE_SPAN_H

#include <math.h>

#include "scene/beam.h"

struct span {
    int first, end;
};

/* The first column whose centre is to the right of a point in front of the eye. A corner gives the
 * same answer for each wall that ends at it, so no column falls between two. */
LANES_INLINE int span_column_of(const struct band *band, struct view_point point) {
    double x = band->view->projection.centre_x +
               band->view->projection.focal_x * point.across / point.depth;
    x = x > band->first_column ? x : band->first_column;
    x = x < band->end_column ? x : band->end_column;
    return (int)(x + 0.5);
}

/* For a line that the eye sees running from left to right. An end behind the eye lies beyond that
 * side of the picture. */
LANES_INLINE struct span span_of_line(const struct band *band, struct view_point left,
                                      struct view_point right) {
    if (left.depth <= 0 && right.depth <= 0) {
        return (struct span){0};
    }
    return (struct span){
        .first = left.depth > 0 ? span_column_of(band, left) : band->first_column,
        .end = right.depth > 0 ? span_column_of(band, right) : band->end_column,
    };
}

/* For a box, between the two corners on its outline; all of the band if the eye is inside. */
LANES_INLINE struct span span_of_box(const struct band *band, const double low[2],
                                     const double high[2]) {
    const double *eye = band->view->eye;
    bool west = eye[0] < low[0];
    bool east = eye[0] > high[0];
    bool north = eye[1] < low[1];
    bool south = eye[1] > high[1];
    if (!(west | east | north | south)) {
        return (struct span){band->first_column, band->end_column};
    }
    const double *corners[2] = {low, high};
    double left_x = corners[north | (east & !south)][0];
    double left_y = corners[east | (south & !west)][1];
    double right_x = corners[south | (east & !north)][0];
    double right_y = corners[west | (south & !east)][1];
    return span_of_line(band, view_point_of(band->view, left_x, left_y),
                        view_point_of(band->view, right_x, right_y));
}

/* The depth of the corner of a box that is least far ahead. */
LANES_INLINE double least_depth_of_box(const struct view *view, const double low[2],
                                       const double high[2]) {
    double x = view->forward[0] > 0 ? low[0] : high[0];
    double y = view->forward[1] > 0 ? low[1] : high[1];
    return view_point_of(view, x, y).depth;
}

LANES_INLINE struct span span_in_band(const struct band *band, int first, int end) {
    return (struct span){int_max(first, band->first_column), int_min(end, band->end_column)};
}

LANES_INLINE int span_first_beam(const struct band *band, struct span span) {
    return (int)((unsigned)(span.first - band->first_column) / LANES);
}

LANES_INLINE int span_end_beam(const struct band *band, struct span span) {
    return span.first < span.end ? (span.end - band->first_column + LANES - 1) / LANES : 0;
}

LANES_INLINE vmask span_lanes(const struct beam *beam, struct span span) {
    return vi_within(vi_iota() + (beam->column - span.first), span.end - span.first);
}

#endif
