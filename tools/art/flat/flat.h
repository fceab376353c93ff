/* The art that faces the eye: lettering, weapons in the hand, pickups and effects. */
#ifndef ART_FLAT_FLAT_H
#define ART_FLAT_FLAT_H

#define INTERFACE_FOLDER "textures/interface"
#define SPRITE_FOLDER "textures/sprites"

void make_lettering(void);
void make_weapons(void);
void make_pickups(void);
void make_effects(void);

#endif
