#include "view/extent.h"

#include <math.h>

/* Stands for the nearness of what reaches the eye's own depth. */
static const float MOST_NEARNESS = 1e7F;
static const float MARGIN_PIXELS = 0.01F;

void extent_tangents(const struct view *view, float tangents[2]) {
    const struct projection *projection = &view->projection;
    tangents[0] = -projection->centre_x / projection->focal_x;
    tangents[1] = ((float)view->picture->width - projection->centre_x) / projection->focal_x;
}

bool extent_may_show(const struct view *view, double x, double y, double radius) {
    const struct projection *projection = &view->projection;
    struct view_point point = view_point_of(view, x, y);
    double left = -projection->centre_x;
    double right = left + view->picture->width;
    double middle = point.across * projection->focal_x;
    double reach = radius * projection->focal_x;
    return (point.depth - radius) * view->far_nearness < 1 &&
           middle + reach > left * point.depth - fabs(left) * radius &&
           middle - reach < right * point.depth + fabs(right) * radius;
}

/* The least and the most that a range comes to, times any nearness of an extent. */
static float least_times(float low, const struct extent *extent) {
    return low * (low < 0 ? extent->most_nearness : extent->least_nearness);
}

static float most_times(float high, const struct extent *extent) {
    return high * (high > 0 ? extent->most_nearness : extent->least_nearness);
}

static bool reaches_rows(const struct view *view, const struct extent *extent) {
    const struct projection *projection = &view->projection;
    float per_column = projection->drop_per_tangent / projection->focal_x;
    float first = ((float)extent->first_column - projection->centre_x) * per_column;
    float last = ((float)extent->end_column - projection->centre_x) * per_column;
    return extent->bottom_drop - fminf(first, last) >= view->row_drops[0] &&
           extent->top_drop - fmaxf(first, last) <= view->row_drops[view->picture->height - 1];
}

void extent_set_drops(struct extent *extent, const struct view *view, float down, float reach) {
    float focal_y = view->projection.focal_y;
    extent->top_drop = least_times(down - reach, extent) * focal_y - MARGIN_PIXELS;
    extent->bottom_drop = most_times(down + reach, extent) * focal_y + MARGIN_PIXELS;
}

bool extent_of(const struct view *view, tc_vec3 middle, struct reach reach, struct extent *extent) {
    const struct projection *projection = &view->projection;
    struct view_point point = view_point_of(view, middle.x, middle.y);
    float across = (float)point.across;
    float depth = (float)point.depth;
    float down = (float)(view->eye[2] - middle.z);
    if (!(depth + reach.depth > 1 / MOST_NEARNESS &&
          (depth - reach.depth) * view->far_nearness < 1 &&
          isfinite(across + down + reach.across + reach.up))) {
        return false;
    }
    extent->least_nearness = 1 / (depth + reach.depth);
    extent->most_nearness = 1 / fmaxf(depth - reach.depth, 1 / MOST_NEARNESS);
    float left = least_times(across - reach.across, extent) * projection->focal_x - MARGIN_PIXELS;
    float right = most_times(across + reach.across, extent) * projection->focal_x + MARGIN_PIXELS;
    extent->first_column = pixel_after(projection->centre_x + left, view->picture->width);
    extent->end_column = pixel_after(projection->centre_x + right, view->picture->width);
    extent_set_drops(extent, view, down, reach.up);
    return extent->first_column < extent->end_column && reaches_rows(view, extent);
}
