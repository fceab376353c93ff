#include "world/land/scenery_search.h"

#include "world/land/terrain.h"

#define FURTHEST_SEARCH 256.0 /* units */

struct search {
    const tc_level *level;
    struct box box;
    scenery_visitor *visit;
    void *context;
};

static void visit_block(void *context, const struct scenery_block *block) {
    const struct search *search = context;
    for (int item = block->first; item < block->end; item++) {
        tc_vec3 position = search->level->world->scenery->items[item].position;
        position.x += block->shift[0];
        position.y += block->shift[1];
        if (box_holds(search->box, tc_vec2_under(position)) && !search->level->wrecked[item]) {
            search->visit(search->context, item, position);
        }
    }
}

void scenery_visit(const tc_level *level, struct box box, scenery_visitor *visit, void *context) {
    const struct scenery *scenery = level->world->scenery;
    if (!scenery) {
        return;
    }
    box = box_grown(box, tc_min(scenery->reach, FURTHEST_SEARCH / 2));
    scenery_visit_blocks(scenery, (int[]){whole_part(box.low.x), whole_part(box.low.y)},
                         (int[]){whole_part(box.high.x), whole_part(box.high.y)}, visit_block,
                         &(struct search){level, box, visit, context});
}

int tc_scenery_count(const tc_level *level) {
    return level->world->scenery ? level->world->scenery->count : 0;
}

tc_scenery_item tc_scenery_get(const tc_level *level, int item, double x, double y) {
    if (item < 0 || item >= tc_scenery_count(level)) {
        return (tc_scenery_item){0};
    }
    const struct scenery_figure *figure = &level->world->scenery->figures[item];
    tc_vec3 position = level->world->scenery->items[item].position;
    tc_vec2 repeat =
        terrain_nearest_repeat(level->world->landscape, tc_vec2_under(position), (tc_vec2){x, y});
    return (tc_scenery_item){tc_vec3_over(repeat, position.z), figure->radius, figure->height,
                             level->wrecked[item]};
}

struct touch {
    const struct scenery *scenery;
    tc_vec3 point;
    double reach;
    int item;
};

static void try_touch(void *context, int item, tc_vec3 foot) {
    struct touch *touch = context;
    const struct scenery_figure *figure = &touch->scenery->figures[item];
    double aside =
        tc_vec2_distance(tc_vec2_under(foot), tc_vec2_under(touch->point)) - figure->radius;
    double above = touch->point.z - tc_clamp(touch->point.z, foot.z, foot.z + figure->height);
    double distance = tc_vec2_length((tc_vec2){tc_max(aside, 0), above});
    if (distance <= touch->reach) {
        touch->reach = distance;
        touch->item = item;
    }
}

int tc_scenery_touching(const tc_level *level, tc_vec3 point, double reach) {
    struct touch touch = {level->world->scenery, point, reach, TC_NONE};
    struct box near = box_around(tc_vec2_under(point), tc_vec2_under(point));
    scenery_visit(level, box_grown(near, tc_min(reach, FURTHEST_SEARCH)), try_touch, &touch);
    return touch.item;
}

void tc_scenery_set_destroyed(tc_level *level, int item, bool destroyed) {
    if (item >= 0 && item < tc_scenery_count(level)) {
        level->wrecked[item] = destroyed;
    }
}
