#include "check/territory.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_STANDS = 2000000,
    MAX_SECONDS_SPENT = 20, /* walls may be heaped so that every step meets thousands */
    STANDS_BETWEEN_CLOCKS = 64,
    MAX_SQUARES = 20000000,
    AMPLE_SQUARES = 700000, /* the lattice is made coarser to keep to this, but only so far */
    MAX_SEARCH = 64,        /* squares each way from a thing */
};

#define FINEST_SPACING 0.25
#define COARSEST_SPACING 1.0
#define SUNK_DEPTH 0.15 /* a switch may be set this far into its wall */
#define INDOOR_MARGIN 1.0
#define OUTDOOR_MARGIN 12.0 /* room to walk round a hill or a bay */

void territory_take_in(tc_vec3 *low, tc_vec3 *high, tc_vec3 point, double margin) {
    low->x = fmin(low->x, floor(point.x - margin));
    low->y = fmin(low->y, floor(point.y - margin));
    high->x = fmax(high->x, ceil(point.x + margin));
    high->y = fmax(high->y, ceil(point.y + margin));
}

/* All that is built, the things and the start. */
static void find_bounds(const tc_level *level, tc_vec3 *low, tc_vec3 *high) {
    const tc_level_info *info = tc_level_describe(level);
    double margin = info->has_landscape ? OUTDOOR_MARGIN : INDOOR_MARGIN;
    *low = info->start;
    *high = info->start;
    territory_take_in(low, high, info->start, margin);
    if (info->high.x > info->low.x || info->high.y > info->low.y) {
        territory_take_in(low, high, info->low, margin);
        territory_take_in(low, high, info->high, margin);
    }
    for (int i = 0; i < info->thing_count; i++) {
        territory_take_in(low, high, info->things[i].position, margin);
    }
}

struct territory territory_begin(const tc_level *level) {
    struct territory territory = {.level = level, .spacing = FINEST_SPACING};
    territory.deadline = clock() + (clock_t)MAX_SECONDS_SPENT * CLOCKS_PER_SEC;
    find_bounds(level, &territory.low, &territory.high);
    double width = territory.high.x - territory.low.x;
    double height = territory.high.y - territory.low.y;
    while (territory.spacing < COARSEST_SPACING &&
           width * height > AMPLE_SQUARES * territory.spacing * territory.spacing) {
        territory.spacing *= 2;
    }
    if (width * height <= MAX_SQUARES) {
        int columns = (int)(width / territory.spacing);
        int rows = (int)(height / territory.spacing);
        territory.squares = calloc((size_t)columns * (size_t)rows, sizeof *territory.squares);
        territory.stands = calloc(MAX_STANDS, sizeof *territory.stands);
        territory.columns = territory.squares && territory.stands ? columns : 0;
        territory.rows = rows;
    }
    territory.overflowed = territory.columns == 0;
    return territory;
}

void territory_end(struct territory *territory) {
    free(territory->squares);
    free(territory->stands);
}

static int column_of(const struct territory *territory, tc_vec3 point) {
    return (int)floor((point.x - territory->low.x) / territory->spacing);
}

static int row_of(const struct territory *territory, tc_vec3 point) {
    return (int)floor((point.y - territory->low.y) / territory->spacing);
}

static int *square_at(const struct territory *territory, int column, int row) {
    bool inside = column >= 0 && row >= 0 && column < territory->columns && row < territory->rows;
    return inside ? &territory->squares[row * territory->columns + column] : NULL;
}

tc_vec3 territory_square_middle(const struct territory *territory, int square) {
    int column = square % territory->columns;
    int row = square / territory->columns;
    return (tc_vec3){territory->low.x + (column + 0.5) * territory->spacing,
                     territory->low.y + (row + 0.5) * territory->spacing, 0};
}

bool territory_same_stand(const struct territory *territory, tc_vec3 a, tc_vec3 b) {
    const double least_storey = 0.05;
    double storey = fmax(tc_level_describe(territory->level)->body.step / 2, least_storey);
    return column_of(territory, a) == column_of(territory, b) &&
           row_of(territory, a) == row_of(territory, b) && fabs(a.z - b.z) < storey;
}

bool territory_has(const struct territory *territory, tc_vec3 feet, int lift) {
    const int *square = square_at(territory, column_of(territory, feet), row_of(territory, feet));
    for (int n = square ? *square : 0; n > 0; n = territory->stands[n - 1].next) {
        const struct stand *known = &territory->stands[n - 1];
        if (known->lift == lift && territory_same_stand(territory, known->feet, feet)) {
            return true;
        }
    }
    return false;
}

static bool is_out_of_time(const struct territory *territory) {
    return territory->stand_count % STANDS_BETWEEN_CLOCKS == 0 && clock() > territory->deadline;
}

void territory_add(struct territory *territory, struct stand stand) {
    int *square =
        square_at(territory, column_of(territory, stand.feet), row_of(territory, stand.feet));
    if (!square || territory_has(territory, stand.feet, stand.lift)) {
        return;
    }
    if (territory->stand_count == MAX_STANDS || is_out_of_time(territory)) {
        territory->overflowed = true;
        return;
    }
    stand.next = *square;
    territory->stands[territory->stand_count++] = stand;
    *square = territory->stand_count;
}

static bool stand_reaches(const struct territory *territory, tc_vec3 feet, tc_vec3 foot,
                          double height, double reach) {
    const tc_body_size *body = &tc_level_describe(territory->level)->body;
    tc_vec3 eye = {feet.x, feet.y, feet.z + body->eye};
    tc_vec3 hand = {foot.x, foot.y, fmin(fmax(eye.z, foot.z + height / 2), foot.z + height)};
    double distance = hypot(foot.x - feet.x, foot.y - feet.y);
    return distance <= body->radius + reach && foot.z <= feet.z + body->height + reach &&
           foot.z + height >= feet.z - reach &&
           (1 - tc_trace(territory->level, eye, hand, TC_TRACE_SIGHT).fraction) * distance <
               SUNK_DEPTH;
}

static bool square_reaches(const struct territory *territory, const int *square, tc_vec3 foot,
                           double height, double reach) {
    for (int n = square ? *square : 0; n > 0; n = territory->stands[n - 1].next) {
        if (stand_reaches(territory, territory->stands[n - 1].feet, foot, height, reach)) {
            return true;
        }
    }
    return false;
}

bool territory_reaches(const struct territory *territory, tc_vec3 foot, double height,
                       double reach) {
    reach += territory->spacing; /* a stand is only one of the places in its square */
    double radius = tc_level_describe(territory->level)->body.radius;
    int span = (int)fmin(ceil((reach + radius) / territory->spacing), MAX_SEARCH);
    int column = column_of(territory, foot);
    int row = row_of(territory, foot);
    for (int j = row - span; j <= row + span; j++) {
        for (int i = column - span; i <= column + span; i++) {
            if (square_reaches(territory, square_at(territory, i, j), foot, height, reach)) {
                return true;
            }
        }
    }
    return false;
}
