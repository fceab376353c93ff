/* The paths of art in a map's or a game's document. */
#ifndef IMPORT_ART_PATHS_H
#define IMPORT_ART_PATHS_H

#include "import/used_art.h"

/* Takes the art that the level uses from the import's document, which was read from `path`, and
 * points the document at the copies. Returns whether it changed. */
bool art_paths_take_own(struct used_art *art, const char *path);

/* Adds to that document the definitions in a game's file that the level uses, with their art, so
 * that it loads without the game. Returns whether there were any. */
bool art_paths_take_games(struct used_art *art, const char *game_path);

typedef void art_path_visitor(void *context, cJSON *path);

/* Visits each path in the definition of a material, a sprite or a model. */
void art_paths_visit(cJSON *definition, art_path_visitor *visit, void *context);

#endif
