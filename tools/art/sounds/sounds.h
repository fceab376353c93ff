/* Every sound and tune of the game and its examples. */
#ifndef ART_SOUNDS_SOUNDS_H
#define ART_SOUNDS_SOUNDS_H

void make_sounds(void);
void make_music(void);

#endif
