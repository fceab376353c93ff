/* How commands that run games find the shipped one, and open levels of every format. */
#ifndef CLI_LIBRARY_H
#define CLI_LIBRARY_H

#include "cli/map_options.h"
#include "rules/game.h"

struct game_library library_create(void);
void library_destroy(struct game_library *library);

/* An entry for a command's popt table, with the options that levels are then opened by. */
struct poptOption library_options_entry(void);
const struct map_options *library_map_options(void);
/* Of several files, as Doom's editors pass them, the last is the map and the others its resources.
 * Null for none. */
const char *library_choose_map(const char *const *files, int count);

#endif
