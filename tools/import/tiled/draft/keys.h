/* The keys of a space, a mover or a thing, as properties. Unlike the fields of a tc_map they tell a
 * 0 that was said from nothing said, so one layer's can be laid over another's.
 *
 * In those of a space, DOOR, LIFT and PUSH have the mover's keys as their `part`, and THING the
 * thing's. SLAB has the last slab's, in which SLAB leads to the one before. Materials are as the
 * native map names them. */
#ifndef TILED_KEYS_H
#define TILED_KEYS_H

#include "import/tiled/meaning/properties.h"

/* A copy that lasts as long as the conversion, and is the same for equal keys. */
const struct properties *keys_share(struct conversion *conversion, const struct properties *keys);
struct property_value keys_as_part(struct conversion *conversion, const struct properties *keys);

/* Lays a stamp's keys over others. Its slab joins theirs. */
void keys_overlay(struct conversion *conversion, struct properties *keys,
                  const struct properties *stamp);

/* The native forms, in the map's memory. A door with a LOCK is added to conversion->locks. */
tc_map_space keys_space(struct conversion *conversion, const struct properties *keys);
tc_map_entry keys_entry(struct conversion *conversion, const struct properties *keys);
tc_map_thing keys_thing(struct conversion *conversion, const struct properties *keys);

bool keys_have_lamp(const struct properties *keys);
tc_map_light keys_lamp(struct conversion *conversion, const struct properties *keys);

#endif
