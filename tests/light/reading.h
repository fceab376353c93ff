/* Loading lit maps, and reading their lightmaps as light/lightmaps.h says that a painter does. */
#ifndef LIGHT_READING_H
#define LIGHT_READING_H

#include <tiltcast/world.h>

#include "support/random.h"

struct reading {
    double colour[3]; /* that is added; 1 is full */
    double shade;     /* the share of the other light that is taken away */
};

/* The text has ' for ". Fails the test on any error or warning. */
tc_level *load_lit(const char *text, const tc_load_options *options);

struct reading read_light(const tc_level *level, tc_vec3 point, tc_vec3 normal, bool is_land);
/* On the first surface that a ray meets. There must be one. */
struct reading read_seen(const tc_level *level, tc_vec3 from, tc_vec3 to);
/* The red on a level floor. */
double red_on_floor(const tc_level *level, double x, double y, double z);

/* Of unit length. */
tc_vec3 random_way(struct rng *rng);

#endif
