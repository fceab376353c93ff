#include "video/tilt.h"

#include <math.h>

#include "base/numbers.h"
#include "system/system.h"

enum {
    HUGE_PAGE = 2 << 20,
    MOST_COLUMNS = 32000, /* so that a place fits 32 bits */
    LINE_PIXELS = CACHE_LINE / sizeof(uint16_t),
};
/* A row that passes closer to the pole than this is hardly a row, so the next one stands in. */
static const double LEAST_ROWS_FROM_POLE = 0.25;
/* Columns: covers the rounding of a step, all along the longest line. */
static const double COLUMN_MARGIN = 0.25;
/* Only the widest fields of view need more room than there is, and get fewer columns. */
static const double THINNING = 0.75;

/* A wedge's own axes on the screen: a to the right of its upright, and b down it. */
static const int TURNED_AXES[WEDGES][2][2] = {
    {{1, 0}, {0, 1}}, {{0, 1}, {-1, 0}}, {{-1, 0}, {0, -1}}, {{0, -1}, {1, 0}}};

struct range {
    double low, high;
};
static const struct range EMPTY_RANGE = {INFINITY, -INFINITY};

/* A wedge in those axes, which count from the centre of the frame. */
struct survey {
    double up_a;  /* the part of the level's up that lies along a */
    double level; /* the length of the rest of it */
    double sine, cosine, focal;
    struct range across, down; /* of the centres of its pixels */
    struct range tangents;
};

/* Rows are painted in turn, each on a page of its own, which with small pages misses the TLB. */
static uint16_t *allocate_pictures(struct arena *arena, size_t count) {
    size_t size = (count + 2 * (size_t)FLAT_SLACK) * sizeof(uint16_t);
    size_t alignment = size >= HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;
    uint8_t *block = ARENA_NEW(arena, uint8_t, size + alignment);
    if (!block) {
        return NULL;
    }
    block += -(uintptr_t)block % alignment;
    system_prefer_large_pages(block, size);
    return (uint16_t *)(void *)block + FLAT_SLACK;
}

bool tilt_create(struct tilt *tilt, const tc_renderer_options *options, struct arena *arena) {
    int size = options->pixel_size;
    int width = blocks_in(options->width, size);
    int height = blocks_in(options->height, size);
    /* A wedge that runs a length l from the pole has a picture of l rows and up to 2 l columns. */
    size_t across = (size_t)width + 2 * (size_t)LINE_PIXELS;
    size_t down = (size_t)height + 2 * (size_t)LINE_PIXELS;
    *tilt = (struct tilt){
        .frame_width = options->width,
        .frame_height = options->height,
        .pixel_size = size,
        .view_width = width,
        .view_height = height,
        .centre = {0.5 * options->width / size, 0.5 * options->height / size},
        .most_rows = int_max(width, height),
        .most_columns = int_min(3 * (int)(across + down), MOST_COLUMNS),
        .capacity = 2 * (across * across + down * down),
    };
    tilt->pixels = allocate_pictures(arena, tilt->capacity);
    tilt->spans = arena_allocate(arena, (size_t)height, sizeof *tilt->spans);
    for (int turns = 0; turns < WEDGES; turns++) {
        size_t columns = (size_t)tilt->most_columns + CHUNKY_BLOCK_COLUMNS;
        tilt->wedges[turns] = (struct wedge){
            .turns = turns,
            .lines = ARENA_NEW(arena, struct scaled_row, turns % 2 ? width : height),
            .first_row = ARENA_NEW(arena, int32_t, columns),
            .end_row = ARENA_NEW(arena, int32_t, columns),
        };
    }
    return !arena_ran_out(arena);
}

/* Maths libraries differ in the last bit of a double, which rounding to a float hides. Without
 * volatile, GCC 12 leaves the rounding out where it does two at once. */
static double rounded_to_float(double value) {
    volatile float rounded = (float)value;
    return rounded;
}

static void set_directions(struct tilt *tilt, struct attitude attitude) {
    const double radians = M_PI / 180;
    double pitch[2] = {rounded_to_float(cos(attitude.pitch * radians)),
                       rounded_to_float(sin(attitude.pitch * radians))};
    double roll[2] = {rounded_to_float(cos(attitude.roll * radians)),
                      rounded_to_float(sin(attitude.roll * radians))};
    const double down[2] = {-roll[1], roll[0]};
    for (int axis = 0; axis < 2; axis++) {
        tilt->up[axis] = -pitch[0] * down[axis];
        tilt->ahead[axis] = pitch[1] * down[axis];
        tilt->right[axis] = roll[axis];
    }
    tilt->up[2] = pitch[1];
    tilt->ahead[2] = pitch[0];
    tilt->right[2] = 0;
    tilt->focal = attitude.focal / tilt->pixel_size;
    tilt->attitude = attitude;
}

static int pixel_after(double x, int width) {
    return x > 0 ? (int)((x < width ? x : width) + 0.5) : 0;
}

/* At (x, y), the level's down points along up[2] * (x, y) - focal * (up[0], up[1]). The greater of
 * those two parts picks the wedge. */
static void part_scanlines(struct tilt *tilt) {
    const double least_pitch = 1e-30;
    double per_pitch = 1 / (tilt->up[2] != 0 ? tilt->up[2] : least_pitch);
    int width = tilt->view_width;
    int left_wedge = per_pitch > 0 ? 1 : 3;
    for (int y = 0; y < tilt->view_height; y++) {
        double down = tilt->up[2] * (y + 0.5 - tilt->centre[1]) - tilt->up[1] * tilt->focal;
        double reach = copysign(down, per_pitch);
        double pole = tilt->up[0] * tilt->focal;
        int left = pixel_after(tilt->centre[0] + (pole - reach) * per_pitch, width);
        int right = pixel_after(tilt->centre[0] + (pole + reach) * per_pitch, width);
        struct line_span *spans = tilt->spans[y];
        spans[left_wedge] = (struct line_span){0, left};
        spans[down > 0 ? 0 : 2] = (struct line_span){left, right};
        spans[down > 0 ? 2 : 0] = (struct line_span){0};
        spans[WEDGES - left_wedge] = (struct line_span){right, width};
    }
}

static double along(const int axis[2], double x, double y) {
    return axis[0] * x + axis[1] * y;
}

static void widen(struct range *range, double value) {
    range->low = value < range->low ? value : range->low;
    range->high = value > range->high ? value : range->high;
}

/* How far along the wedge's heading the rays of a row have come, where they meet the screen. */
static double depth_of(const struct survey *survey, double b) {
    return survey->sine * b + survey->cosine * survey->focal;
}

/* The a of the column of tangent 0. */
static double middle_of(const struct survey *survey, double b) {
    return survey->up_a * (survey->sine * survey->focal - survey->cosine * b) / survey->level;
}

static double away_from_pole(const struct survey *survey, double b) {
    bool is_close = depth_of(survey, b) < LEAST_ROWS_FROM_POLE * fabs(survey->sine);
    return is_close ? b + copysign(1, survey->sine) : b;
}

static void survey_pixel(struct survey *survey, double a, double b) {
    b = away_from_pole(survey, b);
    widen(&survey->across, a);
    widen(&survey->down, b);
    widen(&survey->tangents, (a - middle_of(survey, b)) * survey->level / depth_of(survey, b));
}

static struct survey survey_wedge(const struct tilt *tilt, int turns) {
    const int(*axes)[2] = TURNED_AXES[turns];
    double up_b = along(axes[1], tilt->up[0], tilt->up[1]);
    double level = sqrt(up_b * up_b + tilt->up[2] * tilt->up[2]);
    struct survey survey = {.up_a = along(axes[0], tilt->up[0], tilt->up[1]),
                            .level = level,
                            .sine = level > 0 ? tilt->up[2] / level : 0,
                            .cosine = level > 0 ? -up_b / level : 0,
                            .focal = tilt->focal,
                            .across = EMPTY_RANGE,
                            .down = EMPTY_RANGE,
                            .tangents = EMPTY_RANGE};
    for (int line = 0; line < tilt->view_height; line++) {
        struct line_span span = tilt->spans[line][turns];
        double y = line + 0.5 - tilt->centre[1];
        for (int end = 0; end < 2 && span.first < span.end; end++) {
            double x = (end ? span.end - 0.5 : span.first + 0.5) - tilt->centre[0];
            survey_pixel(&survey, along(axes[0], x, y), along(axes[1], x, y));
        }
    }
    return survey;
}

/* Columns are `density` to a pixel where they are furthest apart. They keep their places at the
 * middle of the screen as the camera turns, and with no tilt they are the screen's own. */
static void size_picture(struct chunky *flat, const struct tilt *tilt, const struct survey *survey,
                         int turns, double density) {
    const int *down = TURNED_AXES[turns][1];
    double depth = fmax(depth_of(survey, survey->down.low), depth_of(survey, survey->down.high));
    double focal_x = (float)(density * depth / survey->level);
    double phase = tilt->centre[turns % 2];
    double centre_x = phase + ceil(COLUMN_MARGIN - focal_x * survey->tangents.low - phase);
    double width = centre_x + focal_x * survey->tangents.high + COLUMN_MARGIN + 1;
    flat->width = (int)fmin(width, 2 * MOST_COLUMNS);
    flat->height = (int)(survey->down.high - survey->down.low + 1.5);
    flat->stride =
        whole_blocks(flat->width, LINE_PIXELS) | LINE_PIXELS; /* spreads over the cache */
    flat->projection = (struct projection){
        .heading = {survey->sine * along(down, tilt->ahead[0], tilt->ahead[1]) +
                        survey->cosine * tilt->ahead[2],
                    survey->sine * along(down, tilt->right[0], tilt->right[1])},
        .centre_x = (float)centre_x,
        .centre_y = (float)(0.5 - survey->down.low),
        .focal_x = (float)focal_x,
        .focal_y = (float)(survey->focal * survey->level),
        .drop_per_tangent = (float)(-survey->up_a * survey->focal),
        .focal = (float)survey->focal,
        .sine = (float)survey->sine,
        .cosine = (float)survey->cosine,
    };
}

static bool size_pictures(struct tilt *tilt, const struct survey surveys[WEDGES], double density) {
    size_t used = 0;
    for (int turns = 0; turns < WEDGES; turns++) {
        struct wedge *wedge = &tilt->wedges[turns];
        struct chunky *flat = &wedge->flat;
        *flat = (struct chunky){tilt->pixels + used, .first_row = wedge->first_row,
                                .end_row = wedge->end_row};
        if (surveys[turns].down.low <= surveys[turns].down.high) {
            size_picture(flat, tilt, &surveys[turns], turns, density);
        }
        used += (size_t)flat->stride * (size_t)whole_blocks(flat->height, CHUNKY_TILE_ROWS);
        if (used > tilt->capacity || flat->width > tilt->most_columns) {
            return false;
        }
    }
    return true;
}

/* A column is the line a = start + lean * row. It shows where that is near the wedge's pixels. */
static void ask_for_rows(struct wedge *wedge, const struct survey *survey, double margin) {
    const double least_lean = 1e-9;
    const struct chunky *flat = &wedge->flat;
    double per_column = 1 / (flat->projection.focal_x * survey->level);
    double middle = middle_of(survey, survey->down.low);
    double middle_lean = middle_of(survey, survey->down.low + 1) - middle;
    double depth = depth_of(survey, survey->down.low);
    for (int column = 0; column < flat->width; column++) {
        double spread = (column + 0.5 - flat->projection.centre_x) * per_column;
        double start = middle + spread * depth;
        double lean = middle_lean + spread * survey->sine;
        double per_lean = 1 / (fabs(lean) > least_lean ? lean : least_lean);
        double first = (survey->across.low - margin - start) * per_lean;
        double last = (survey->across.high + margin - start) * per_lean;
        wedge->first_row[column] = pixel_after((per_lean > 0 ? first : last) - 0.5, flat->height);
        wedge->end_row[column] = pixel_after((per_lean > 0 ? last : first) + 1.5, flat->height);
    }
    for (int column = flat->width; column < flat->width + CHUNKY_BLOCK_COLUMNS; column++) {
        wedge->first_row[column] = 0;
        wedge->end_row[column] = 0;
    }
}

static void scale_lines(struct wedge *wedge, const struct tilt *tilt, const struct survey *survey) {
    const double one = 1 << PLACE_BITS;
    const struct chunky *flat = &wedge->flat;
    int line_axis = wedge_is_sideways(wedge) ? 0 : 1;
    int a_sign = TURNED_AXES[wedge->turns][0][!line_axis];
    int b_sign = TURNED_AXES[wedge->turns][1][line_axis];
    double first_a = a_sign * (0.5 - tilt->centre[!line_axis]);
    int count = line_axis ? tilt->view_height : tilt->view_width;
    for (int line = 0; line < count; line++) {
        double wanted = b_sign * (line + 0.5 - tilt->centre[line_axis]);
        int row = pixel_after(wanted - survey->down.low, flat->height - 1);
        double b = survey->down.low + row;
        double step = flat->projection.focal_x * survey->level / depth_of(survey, b);
        double place = flat->projection.centre_x + (first_a - middle_of(survey, b)) * step;
        wedge->lines[line] =
            (struct scaled_row){flat->pixels + row * flat->stride, (int64_t)(place * one),
                                a_sign * (int64_t)(step * one + 0.5)};
    }
}

void tilt_lay_out(struct tilt *tilt, struct attitude attitude) {
    set_directions(tilt, attitude);
    part_scanlines(tilt);
    struct survey surveys[WEDGES];
    for (int turns = 0; turns < WEDGES; turns++) {
        surveys[turns] = survey_wedge(tilt, turns);
    }
    double density = 1;
    while (!size_pictures(tilt, surveys, density)) {
        density *= THINNING;
    }
    for (int turns = 0; turns < WEDGES; turns++) {
        if (tilt->wedges[turns].flat.width > 0) {
            ask_for_rows(&tilt->wedges[turns], &surveys[turns], 1 / density);
            scale_lines(&tilt->wedges[turns], tilt, &surveys[turns]);
        }
    }
}
