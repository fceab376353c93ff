#include "world/places/figure.h"

#include "world/geometry/plane.h"

#define FOOT_SHARE 0.1    /* of a model's height */
#define SPRITE_FOOT 0.4   /* of a sprite's half width */
#define UNSEEN_HEIGHT 1.0 /* of a thing that has no look */

static struct figure measure_model(const struct model *model) {
    struct figure figure = {0};
    for (int i = 0; i < model->vertex_count; i++) {
        figure.height = tc_max(figure.height, model->vertices[i][2]);
    }
    for (int i = 0; i < model->vertex_count; i++) {
        const float *vertex = model->vertices[i];
        double radius = tc_vec2_length((tc_vec2){vertex[0], vertex[1]});
        figure.radius = tc_max(figure.radius, radius);
        if (vertex[2] <= FOOT_SHARE * figure.height) {
            figure.foot_radius = tc_max(figure.foot_radius, radius);
        }
    }
    return figure;
}

struct figure figure_measure(const tc_world *world, int model, int sprite, double scale) {
    struct figure figure = {.height = UNSEEN_HEIGHT};
    if (model != TC_NONE) {
        figure = measure_model(&world->models[model]);
    } else if (sprite != TC_NONE) {
        double radius = world->sprites[sprite].width / 2.0;
        figure = (struct figure){world->sprites[sprite].height, radius, radius * SPRITE_FOOT};
    }
    return (struct figure){figure.height * scale, figure.radius * scale,
                           figure.foot_radius * scale};
}
