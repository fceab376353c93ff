/* Remakes every picture, model and sound of the game, under the folder that it is run in. */
#include "flat/flat.h"
#include "materials/materials.h"
#include "models/models.h"
#include "sounds/sounds.h"

int main(void) {
    make_station_walls();
    make_station_floors();
    make_doors();
    make_hall_materials();
    make_natural_materials();
    make_cave_plan();
    make_hill_house();
    make_cloister();
    make_lettering();
    make_machines();
    make_aircraft();
    make_props();
    make_scenery();
    make_weapons();
    make_pickups();
    make_effects();
    make_sounds();
    make_music();
    return 0;
}
