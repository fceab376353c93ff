#include "import/tiled/draft/facing.h"

#include <math.h>

enum { QUARTER_TURN = 90 };

/* A door is a way on, so it counts as open. */
static int open_cells(const struct mosaic *mosaic, const int from[2], const int way[2]) {
    for (int count = 1;; count++) {
        const struct mosaic_entry *entry =
            mosaic_at(mosaic, from[0] + count * way[0], from[1] + count * way[1]);
        if (entry->is_bare || entry->is_wall) {
            return count - 1;
        }
    }
}

static int cell_of(double place) {
    return (int)floor(tc_clamp(place, -1, MAX_MAP_SIDE));
}

void facing_choose(struct draft *draft) {
    static const int ways[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    tc_map_start *start = draft->conversion->native->start;
    if (!start || draft->is_start_turned) {
        return;
    }
    draft->mosaic.storey = draft->start_storey;
    const int from[2] = {cell_of(start->x), cell_of(start->y)};
    int best = 0;
    for (int i = 1; i < 4; i++) {
        if (open_cells(&draft->mosaic, from, ways[i]) >
            open_cells(&draft->mosaic, from, ways[best])) {
            best = i;
        }
    }
    start->yaw = best * QUARTER_TURN;
}
