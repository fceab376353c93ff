#include "import/tiled/placing/outline.h"

#include <math.h>

enum { QUARTERS = 4, QUARTER_STEPS = 6, FAR_CELL = 1 << 24 };

static void add_point(const struct draft *draft, const struct object *object, double x, double y,
                      struct shape_point **points) {
    object_locate(draft, object, x, y, arraddnptr(*points, 1)->at);
}

/* A rectangle with rounded corners: an ellipse if the radii are half its size. */
static void add_rounded(const struct draft *draft, const struct object *object, double radius_x,
                        double radius_y, struct shape_point **points) {
    int steps = radius_x != 0 ? QUARTER_STEPS : 0;
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        double centre_x = quarter == 0 || quarter == 3 ? object->size[0] - radius_x : radius_x;
        double centre_y = quarter < 2 ? object->size[1] - radius_y : radius_y;
        for (int step = 0; step <= steps; step++) {
            double angle = (quarter + (double)step / QUARTER_STEPS) * M_PI / 2;
            add_point(draft, object, centre_x + radius_x * cos(angle),
                      centre_y + radius_y * sin(angle), points);
        }
    }
}

struct shape_point *shape_of(const struct draft *draft, const struct object *object) {
    struct shape_point *points = NULL;
    if (object->shape == SHAPE_POLYGON || object->shape == SHAPE_POLYLINE) {
        for (tc_json item = tc_json_first(&object->points); item.value; tc_json_next(&item)) {
            add_point(draft, object, pixels_in(&item, "x", 0), pixels_in(&item, "y", 0), &points);
        }
    } else if (object->shape == SHAPE_ELLIPSE) {
        add_rounded(draft, object, object->size[0] / 2, object->size[1] / 2, &points);
    } else {
        double radius =
            object->shape == SHAPE_CAPSULE ? fmin(object->size[0], object->size[1]) / 2 : 0;
        add_rounded(draft, object, radius, radius, &points);
    }
    return points;
}

bool shape_has_area(const struct object *object) {
    return object->shape == SHAPE_POLYGON ? tc_json_list(&object->points, MAX_POINTS) > 2
                                          : object->size[0] != 0 && object->size[1] != 0;
}

void shape_middle(const struct draft *draft, const struct object *object, double point[2]) {
    object_locate(draft, object, object->size[0] / 2, object->size[1] / 2, point);
}

static int to_cell(double place) {
    return (int)fmax(-FAR_CELL, fmin(floor(place), FAR_CELL));
}

bool shape_cells(const struct draft *draft, const struct object *object, struct cell_box *box) {
    struct shape_point *points = shape_of(draft, object);
    bool is_exact = (object->shape == SHAPE_RECTANGLE || object->shape == SHAPE_TILE) &&
                    fmod(object->rotation, 90) == 0;
    for (int axis = 0; axis < 2; axis++) {
        double low = FAR_CELL;
        double high = -FAR_CELL;
        for (ptrdiff_t i = 0; i < arrlen(points); i++) {
            low = fmin(low, points[i].at[axis]);
            high = fmax(high, points[i].at[axis]);
        }
        box->low[axis] = to_cell(low + 0.5);
        box->high[axis] = to_cell(high + 0.5);
        if (box->high[axis] <= box->low[axis]) {
            box->low[axis] = to_cell((low + high) / 2);
            box->high[axis] = box->low[axis] + 1;
        }
        is_exact &= box->low[axis] == low && box->high[axis] == high;
    }
    arrfree(points);
    return is_exact;
}
