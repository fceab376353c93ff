/* The three tools that serve as weapons, each with its grip under the origin and pointing along +x.
 * `action`, from 0 to 1, is how far its moving part has travelled. */
#ifndef ART_FLAT_GUNS_H
#define ART_FLAT_GUNS_H

#include "kit/mesh.h"

void draw_riveter(struct pen pen, float action);
void draw_foghorn(struct pen pen, float action);
void draw_flare_gun(struct pen pen, float action);

#endif
