/* Remakes every picture, model and sound of the game, under the folder that it is run in. */
#include "flat/flat.h"
#include "materials/materials.h"

int main(void) {
    make_station_walls();
    make_station_floors();
    make_doors();
    make_hall_materials();
    make_natural_materials();
    make_lettering();
    return 0;
}
