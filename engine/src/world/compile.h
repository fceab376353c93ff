/* From a map and its art to a world. */
#ifndef WORLD_COMPILE_H
#define WORLD_COMPILE_H

#include <tiltcast/map.h>

struct compilation {
    const tc_load_options *options; /* may be null */
    tc_report *report;
    /* Errors past this count, such as those of reading the map, make it fail, once it has looked
     * for more. */
    int earlier_errors;
    bool is_on_disk; /* the map's path is among the files that were read */
};

tc_world *world_compile(const tc_map *map, const struct compilation *compilation);

#endif
