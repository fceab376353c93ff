/* The pictures of a level's models. */
#ifndef ART_SKINS_H
#define ART_SKINS_H

#include "art/store.h"

struct skin;

/* Start with its session and its scratch memory. */
struct skins {
    struct art_session *session;
    struct arena *scratch;
    struct name_table files;  /* by path, to struct art_file; null for those that are of no use */
    struct name_table shared; /* to struct skin */
    LIST(struct skin *) uses; /* for each picture of each model, in order */
};

/* Finds and reads those of the next model. One that is missing or bad is a warning at `place`. */
void skins_fetch(struct skins *skins, const struct art_file *model, const tc_json *place);

/* Gives the same models their `pictures`, once the session has settled. Returns a hash of them. */
uint64_t skins_describe(struct skins *skins, struct model *models, int model_count);

#endif
