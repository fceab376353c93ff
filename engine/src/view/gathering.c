#include "view/gathering.h"

#include <math.h>

#include "view/placing.h"
#include "world/land/scenery.h"
#include "world/places/decorations.h"

/* A float holds this many seconds to a millisecond. */
static const double LONGEST_TIME = 7200;

static void allocate_figures(struct thing_list *list, struct arena *arena, size_t count) {
    list->boards = ARENA_NEW(arena, struct board, count);
    list->order = ARENA_NEW(arena, uint64_t, count);
    list->spare_order = ARENA_NEW(arena, uint64_t, count);
    list->objects = ARENA_NEW(arena, struct listed_object, count);
}

bool decoration_list_allocate(struct thing_list *list, struct arena *arena) {
    allocate_figures(list, arena, MAX_DECORATIONS_IN_BAND);
    return !arena_ran_out(arena);
}

bool thing_list_allocate(struct thing_list *list, struct arena *arena) {
    allocate_figures(list, arena, MAX_THINGS_IN_VIEW);
    list->dots = ARENA_NEW(arena, struct dot, MAX_THINGS_IN_VIEW);
    list->marks = ARENA_NEW(arena, struct listed_mark, MAX_MARKS_IN_VIEW);
    return !arena_ran_out(arena);
}

tc_sprite thing_as_sprite(const tc_thing *thing, tc_vec3 at, double time) {
    return (tc_sprite){thing->sprite,
                       at,
                       (float)thing->yaw,
                       (float)thing->scale,
                       (float)fmod(time, LONGEST_TIME),
                       .darkness = DARKNESS_OF_PLACE};
}

tc_polygon_object thing_as_object(const tc_thing *thing, tc_vec3 at) {
    return (tc_polygon_object){thing->model,
                               at,
                               (float)thing->yaw,
                               .scale = (float)thing->scale,
                               .darkness = DARKNESS_OF_PLACE,
                               .shadow = true};
}

static void place_decoration(struct thing_list *list, const struct view *view,
                             const tc_thing *thing, const double shift[2]) {
    tc_vec3 at = {thing->position.x + shift[0], thing->position.y + shift[1], thing->position.z};
    if (!extent_may_show(view, at.x, at.y, decoration_reach(view->world, thing))) {
        return;
    }
    if (thing->sprite != TC_NONE) {
        tc_sprite sprite = thing_as_sprite(thing, at, view->time);
        place_sprite(list, view, &sprite);
    }
    tc_polygon_object object = thing_as_object(thing, at);
    place_object(list, view, &object);
}

struct gathering {
    struct thing_list *list;
    const struct view *view;
};

static void place_scenery_block(void *context, const struct scenery_block *block) {
    const struct gathering *gathering = context;
    const struct view *view = gathering->view;
    const struct scenery *scenery = view->world->scenery;
    if (!extent_may_show(view, block->middle[0], block->middle[1],
                         SCENERY_BLOCK + scenery->reach)) {
        return;
    }
    for (int item = block->first; item < block->end; item++) {
        tc_thing thing = scenery->items[item];
        if (view->level->wrecked[item]) {
            thing.model = scenery->figures[item].wreck;
            thing.sprite = TC_NONE;
        }
        place_decoration(gathering->list, view, &thing, block->shift);
    }
}

/* Goes over the blocks within the bounds of the triangle that the view covers on the plan. */
static void place_scenery(struct thing_list *list, const struct view *view) {
    const double most_reach = 4096;
    double depth = 1 / view->far_nearness;
    float tangents[2];
    extent_tangents(view, tangents);
    double margin = fmin(view->world->scenery->reach, most_reach);
    int first[2];
    int last[2];
    for (int axis = 0; axis < 2; axis++) {
        double ahead = depth * view->forward[axis];
        double rightwards = depth * (axis == 0 ? -view->forward[1] : view->forward[0]);
        double left = tc_clamp(ahead + rightwards * tangents[0], -most_reach, most_reach);
        double right = tc_clamp(ahead + rightwards * tangents[1], -most_reach, most_reach);
        first[axis] = (int)floor(view->eye[axis] + fmin(fmin(left, right), 0) - margin);
        last[axis] = (int)floor(view->eye[axis] + fmax(fmax(left, right), 0) + margin);
    }
    scenery_visit_blocks(view->world->scenery, first, last, place_scenery_block,
                         &(struct gathering){list, view});
}

/* By the high halves, a byte at a time; the C library's sort may allocate. */
static void sort_keys(uint64_t *keys, uint64_t *spare, int count) {
    uint64_t *from = keys;
    uint64_t *to = spare;
    for (int shift = 32; shift < 64 && count > 1; shift += CHAR_BIT) {
        int starts[UINT8_MAX + 2] = {0};
        for (int i = 0; i < count; i++) {
            starts[(uint8_t)(from[i] >> shift) + 1]++;
        }
        for (int byte = 0; byte < UINT8_MAX; byte++) {
            starts[byte + 1] += starts[byte];
        }
        for (int i = 0; i < count; i++) {
            to[starts[(uint8_t)(from[i] >> shift)]++] = from[i];
        }
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
}

static void place_marks(struct thing_list *list, const struct view *view, const tc_frame *frame) {
    for (int index = 0; index < view->world->mark_count; index++) {
        tc_mark mark = view->world->marks[index];
        mark.time = (float)fmod(view->time, LONGEST_TIME);
        place_mark(list, view, &mark);
    }
    for (int index = 0; index < frame->mark_count; index++) {
        place_mark(list, view, &frame->marks[index]);
    }
}

void thing_list_fill(struct thing_list *list, const struct view *view, const tc_frame *frame) {
    list->board_count = 0;
    list->dot_count = 0;
    list->mark_count = 0;
    list->object_count = 0;
    for (int index = 0; index < frame->sprite_count; index++) {
        place_sprite(list, view, &frame->sprites[index]);
    }
    for (int index = 0; index < frame->object_count; index++) {
        place_object(list, view, &frame->objects[index]);
    }
    for (int index = 0; index < frame->particle_count; index++) {
        place_particle(list, view, &frame->particles[index]);
    }
    if (view->world->scenery) {
        place_scenery(list, view);
    }
    if (!view_is_diagram(view)) {
        place_marks(list, view, frame);
    }
    sort_keys(list->order, list->spare_order, list->board_count);
}

void decoration_list_fill(struct thing_list *list, const struct view *view, int count) {
    list->board_count = 0;
    list->object_count = 0;
    sort_keys(list->spare_order, list->order, count);
    for (int index = 0; index < count; index++) {
        const tc_thing *thing = &view->world->decorations[list->spare_order[index] >> 32];
        place_decoration(list, view, thing, (double[2]){0});
    }
    sort_keys(list->order, list->spare_order, list->board_count);
}
