#include "world/scenery_search.h"

#include "world/terrain.h"

static void visit_block(const struct scenery *scenery, struct scenery_block block, struct box box,
                        scenery_visitor *visit, void *context) {
    for (int item = block.first; item < block.end; item++) {
        tc_vec3 position = scenery->items[item].position;
        position.x += block.shift[0];
        position.y += block.shift[1];
        if (box_holds(box, point_under(position)) && !scenery->states[item].destroyed) {
            visit(context, item, position);
        }
    }
}

void scenery_visit(const struct scenery *scenery, struct box box, scenery_visitor *visit,
                   void *context) {
    if (!scenery) {
        return;
    }
    box = box_grown(box, lesser(scenery->reach, LAND_SIZE / 2.0));
    int last_i = whole_part(box.high.x / SCENERY_BLOCK);
    int last_j = whole_part(box.high.y / SCENERY_BLOCK);
    for (int j = whole_part(box.low.y / SCENERY_BLOCK); j <= last_j; j++) {
        for (int i = whole_part(box.low.x / SCENERY_BLOCK); i <= last_i; i++) {
            visit_block(scenery, scenery_block_at(scenery, i, j), box, visit, context);
        }
    }
}

int tc_scenery_count(const tc_level *level) {
    return level->scenery ? level->scenery->count : 0;
}

tc_scenery_item tc_scenery_get(const tc_level *level, int item, double x, double y) {
    const struct scenery_state *state = &level->scenery->states[item];
    tc_vec3 position = level->scenery->items[item].position;
    struct point repeat = terrain_nearest_repeat(point_under(position), (struct point){x, y});
    return (tc_scenery_item){point_raised(repeat, position.z), state->radius, state->height,
                             state->destroyed};
}

struct touch {
    const struct scenery *scenery;
    tc_vec3 point;
    double reach;
    int item;
};

static void try_touch(void *context, int item, tc_vec3 foot) {
    struct touch *touch = context;
    const struct scenery_state *state = &touch->scenery->states[item];
    double aside = point_distance(point_under(foot), point_under(touch->point)) - state->radius;
    double above = touch->point.z - clamped(touch->point.z, foot.z, foot.z + state->height);
    double distance = point_length((struct point){greater(aside, 0), above});
    if (distance <= touch->reach) {
        touch->reach = distance;
        touch->item = item;
    }
}

int tc_scenery_touching(const tc_level *level, tc_vec3 point, double reach) {
    struct touch touch = {level->scenery, point, reach, TC_NONE};
    struct box near = box_around(point_under(point), point_under(point));
    scenery_visit(level->scenery, box_grown(near, lesser(reach, LAND_SIZE)), try_touch, &touch);
    return touch.item;
}

void tc_scenery_set_destroyed(tc_level *level, int item, bool destroyed) {
    struct scenery_state *state = &level->scenery->states[item];
    state->destroyed = destroyed;
    level->scenery->items[item].model = destroyed ? state->wreck : state->model;
    level->scenery->items[item].sprite = destroyed ? TC_NONE : state->sprite;
}
