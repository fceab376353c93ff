/* The pictures on walls, floors and ceilings, at 64 pixels to the unit. */
#ifndef ART_MATERIALS_MATERIALS_H
#define ART_MATERIALS_MATERIALS_H

#include "kit/fittings.h"
#include "kit/inks.h"
#include "kit/noise.h"
#include "kit/output.h"
#include "kit/weather.h"

/* Lights a relief, writes it as a material and frees it. */
void material_save(const char *name, struct relief relief);

/* The same for an animation, whose frames are put side by side. */
void material_save_frames(const char *name, int count, struct relief (*draw)(int frame));

void make_station_walls(void);
void make_station_floors(void);
void make_doors(void);
void make_hall_materials(void);
void make_natural_materials(void);
void make_cave_plan(void);
void make_hill_house(void);
void make_cloister(void);

#endif
