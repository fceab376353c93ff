/* Every sound of the game. */
#ifndef ART_SOUNDS_SOUNDS_H
#define ART_SOUNDS_SOUNDS_H

void make_sounds(void);

#endif
