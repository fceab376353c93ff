/* The chip walks the whole list for every line. Lines do not affect each other, so here the lines
 * of a band walk together for as long as they take the same path, and part at a branch or an
 * interrupt. An object outside the band then costs one test, not one a line. */
#include "video/list_walk.h"

/* What the lines of a band share. */
struct walker {
    const tc_object_list *list;
    const struct canvas *canvas;
    struct region changed;
};

/* Lines that have taken the same path so far. */
struct walk {
    struct region area;
    int64_t index;
    const tc_object *object; /* the one at `index`, or a handler's copy of it */
    int64_t steps_left;
    bool flag, second_half;
};

static void go_to(const struct walker *walker, struct walk *walk, int64_t index) {
    static const tc_object stop = {.type = TC_OBJECT_STOP};
    walk->index = index;
    walk->object =
        index >= 0 && index < walker->list->count ? &walker->list->objects[index] : &stop;
}

static bool branch_is_taken(const tc_branch *branch, const struct walk *walk, int line) {
    switch (branch->condition) {
    case TC_BRANCH_ALWAYS:
        return true;
    case TC_BRANCH_ON_LINE:
        return line == branch->line;
    case TC_BRANCH_ABOVE_LINE:
        return line < branch->line;
    case TC_BRANCH_BELOW_LINE:
        return line > branch->line;
    case TC_BRANCH_FLAG:
        return walk->flag;
    case TC_BRANCH_SECOND_HALF:
        return walk->second_half;
    }
    return false;
}

/* The first line that the present object treats differently from the walk's top line. */
static int parting_line(const struct walk *walk) {
    int line = walk->area.top + 1;
    if (walk->object->type == TC_OBJECT_INTERRUPT) {
        return line;
    }
    if (walk->object->type != TC_OBJECT_BRANCH) {
        return walk->area.bottom;
    }
    const tc_branch *branch = &walk->object->branch;
    bool taken = branch_is_taken(branch, walk, walk->area.top);
    while (line < walk->area.bottom && branch_is_taken(branch, walk, line) == taken) {
        line++;
    }
    return line;
}

static void paint_bitmap(struct walker *walker, const struct walk *walk) {
    struct placed_bitmap placed;
    if (bitmap_place(walk->object, walker->list->palette, walk->area, &placed)) {
        walker->canvas->paint(walker->canvas, &placed);
        walker->changed = region_around(walker->changed, placed.area);
    }
}

/* Moves on to the next object, and lets the handler edit the copy of it in `edited`. */
static void interrupt(struct walker *walker, struct walk *walk, tc_object *edited) {
    tc_interrupt call = walk->object->interrupt;
    go_to(walker, walk, walk->index + 1 + walk->object->link);
    if (!call.handler) {
        return;
    }
    const struct canvas *canvas = walker->canvas;
    *edited = *walk->object;
    tc_scanline scanline = {
        .line = walk->area.top,
        .pixels = canvas->pixels ? canvas_line(canvas, walk->area.top) : NULL,
        .left = walk->area.left,
        .right = walk->area.right,
        .thread = canvas->thread,
        .flag = walk->flag,
        .next = edited,
    };
    call.handler(&scanline, call.data);
    walk->flag = scanline.flag;
    walk->object = edited;
    walker->changed = region_around(walker->changed, walk->area);
}

/* Returns false at the end of the walk. */
static bool visit(struct walker *walker, struct walk *walk, tc_object *edited) {
    const tc_object *object = walk->object;
    switch (object->type) {
    case TC_OBJECT_BITMAP:
    case TC_OBJECT_SCALED_BITMAP:
        paint_bitmap(walker, walk);
        go_to(walker, walk, walk->index + 1 + object->link);
        return true;
    case TC_OBJECT_BRANCH: {
        bool taken = branch_is_taken(&object->branch, walk, walk->area.top);
        go_to(walker, walk, walk->index + 1 + (taken ? object->link : 0));
        return true;
    }
    case TC_OBJECT_INTERRUPT:
        interrupt(walker, walk, edited);
        return true;
    case TC_OBJECT_STOP:
        break;
    }
    return false;
}

/* Each call takes fewer lines than its caller, so it nests no deeper than the band is tall.
 * NOLINTNEXTLINE(misc-no-recursion) */
static void follow(struct walker *walker, struct walk walk) {
    tc_object edited;
    do {
        for (int line = parting_line(&walk); line < walk.area.bottom; line = parting_line(&walk)) {
            struct walk upper = walk;
            upper.area.bottom = line;
            follow(walker, upper);
            walk.area.top = line;
        }
    } while (visit(walker, &walk, &edited) && --walk.steps_left > 0);
}

static void walk_half(struct walker *walker, int left, int right, bool second_half) {
    struct walk walk = {
        .area = {left, walker->canvas->area.top, right, walker->canvas->area.bottom},
        .steps_left = (int64_t)walker->list->count + TC_SPARE_STEPS,
        .second_half = second_half,
    };
    if (!region_is_empty(walk.area)) {
        go_to(walker, &walk, 0);
        follow(walker, walk);
    }
}

struct region list_walk(const tc_object_list *list, const struct canvas *canvas) {
    struct walker walker = {.list = list, .canvas = canvas};
    if (list && list->objects) {
        int right = canvas->area.right;
        int middle = list->second_half > 0 ? lesser(list->second_half, right) : right;
        walk_half(&walker, canvas->area.left, middle, false);
        walk_half(&walker, middle, right, true);
    }
    return walker.changed;
}
