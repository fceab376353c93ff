/* The pictures on walls, floors and ceilings, at 64 pixels to the unit. */
#ifndef ART_MATERIALS_MATERIALS_H
#define ART_MATERIALS_MATERIALS_H

#include "groups.h"
#include "kit/fittings.h"
#include "kit/inks.h"
#include "kit/noise.h"
#include "kit/output.h"
#include "kit/weather.h"

/* Lights a relief, writes it as a material and frees it. */
void material_save(const char *name, struct relief relief);

/* The same for an animation, whose frames are put side by side. */
void material_save_frames(const char *name, int count, struct relief (*draw)(int frame));

#endif
