#include "scene/sources.h"

/* The order settles ties, and lets each source stop where an earlier one has closed a column. */
void scan_sources(struct band *band, struct stage_clock *clock) {
    const tc_world *world = band->view->world;
    band->source = 0;
    if (world->grid.cells) {
        scan_cells(band, &world->grid);
    }
    band->source++;
    if (world->painted.cells) {
        scan_cells(band, &world->painted);
    }
    band->source++;
    scan_blocks(band);
    stage_clock_charge(clock, TC_STAGE_GRID);
    band->source++;
    if (world->bsp.node_count > 0) {
        scan_polygons(band);
    }
    stage_clock_charge(clock, TC_STAGE_POLYGONS);
    if (world->landscape) {
        scan_landscape(band);
    }
    stage_clock_charge(clock, TC_STAGE_LANDSCAPE);
}
