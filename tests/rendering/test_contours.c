/* Distances along painted walls, against the circle that one stands for. */
#include <math.h>

#include "base/arena.h"
#include "support/testing.h"
#include "world/cells/contours.h"
#include "world/space.h"

enum { SIDE = 100, CELLS_PER_UNIT = 16, PILLAR = 1 };
static const double RADIUS = 40;

TEST(a_picture_goes_round_a_pillar_at_its_true_length) {
    static int32_t cells[SIDE * SIDE];
    for (int y = 0, i = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++, i++) {
            cells[i] =
                hypot(x + 0.5 - SIDE / 2.0, y + 0.5 - SIDE / 2.0) < RADIUS ? PILLAR : EMPTY_SPACE;
        }
    }
    static uint16_t arcs[SIDE * SIDE * CELL_FACES];
    contours_measure(&(struct cell_map){.cells = cells,
                                        .width = SIDE,
                                        .height = SIDE,
                                        .cells_per_unit = CELLS_PER_UNIT,
                                        .arcs = arcs});

    /* Seen from the west, the right hand is south. The seam is on the north side. */
    int middle = SIDE / 2;
    int reach = (int)RADIUS;
    double west = arcs[(middle * SIDE + middle - reach) * CELL_FACES + FACE_MET_EASTWARDS];
    double south = arcs[((middle + reach - 1) * SIDE + middle) * CELL_FACES + FACE_MET_NORTHWARDS];
    double quarter = M_PI / 2 * RADIUS / CELLS_PER_UNIT * ARC_STEPS_PER_UNIT;
    assert_near(south - west, quarter, quarter / 25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_goes_round_a_pillar_at_its_true_length)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
