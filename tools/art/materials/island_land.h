/* The ground of Gannet Island. */
#ifndef ART_MATERIALS_ISLAND_LAND_H
#define ART_MATERIALS_ISLAND_LAND_H

/* Writes heights.png, in which each step of grey is a tenth of a unit, and colours.png. */
void island_land_save(const char *folder);

#endif
