/* The chip walks the whole list for every line. Lines do not affect each other, so here the lines
 * of a band walk together for as long as they take the same path. They part at a branch, and pass
 * an interrupt one by one. An object outside the band then costs one test, not one a line. */
#include "video/list_walk.h"

#include "video/placement.h"

/* What the lines of a band share. */
struct walker {
    const tc_object_list *list;
    const struct canvas *canvas;
    int left, right;
    bool second_half;
    struct region changed;
};

/* Lines that have taken the same path so far. */
struct walk {
    int top, bottom;
    int64_t index;
    const tc_object *object; /* the one at `index`, or a handler's copy of it */
    int64_t steps_left;
    bool flag;
};

static struct region area_of(const struct walker *walker, const struct walk *walk) {
    return (struct region){walker->left, walk->top, walker->right, walk->bottom};
}

static void go_to(const struct walker *walker, struct walk *walk, int64_t index) {
    static const tc_object stop = {.type = TC_OBJECT_STOP};
    walk->index = index;
    walk->object =
        index >= 0 && index < walker->list->count ? &walker->list->objects[index] : &stop;
}

static inline bool branch_is_taken(const struct walker *walker, const struct walk *walk, int line) {
    const tc_branch *branch = &walk->object->branch;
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
        return walker->second_half;
    }
    return false;
}

/* The first line that a branch treats differently from the walk's top line. */
static inline int parting_line(const struct walker *walker, const struct walk *walk) {
    int line = walk->top + 1;
    if (walk->object->type != TC_OBJECT_BRANCH) {
        return walk->bottom;
    }
    bool taken = branch_is_taken(walker, walk, walk->top);
    while (line < walk->bottom && branch_is_taken(walker, walk, line) == taken) {
        line++;
    }
    return line;
}

static void paint_bitmap(struct walker *walker, const struct walk *walk) {
    struct placed_bitmap placed;
    if (bitmap_place(walk->object, walker->list->palette, area_of(walker, walk), &placed)) {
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
        .line = walk->top,
        .pixels = canvas->pixels ? canvas_line(canvas, walk->top) : NULL,
        .left = walker->left,
        .right = walker->right,
        .thread = canvas->thread,
        .flag = walk->flag,
        .next = edited,
    };
    call.handler(&scanline, call.data);
    walk->flag = scanline.flag;
    walk->object = edited;
    walker->changed = region_around(walker->changed, area_of(walker, walk));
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
        bool taken = branch_is_taken(walker, walk, walk->top);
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

/* Takes a walk one object on. One that has ended has no steps left. */
static void step(struct walker *walker, struct walk *walk, tc_object *edited) {
    walk->steps_left = visit(walker, walk, edited) ? walk->steps_left - 1 : 0;
}

/* Takes one line through an interrupt, and through whatever its handler may have edited. */
static struct walk past_interrupt(struct walker *walker, const struct walk *from, int line) {
    struct walk walk = *from;
    tc_object edited;
    walk.top = line;
    walk.bottom = line + 1;
    do {
        step(walker, &walk, &edited);
    } while (walk.object == &edited && walk.steps_left > 0);
    walk.object = walk.object == &edited ? NULL : walk.object;
    return walk;
}

static bool go_on_alike(const struct walk *a, const struct walk *b) {
    return a->index == b->index && a->steps_left == b->steps_left && a->flag == b->flag;
}

static void follow(struct walker *walker, struct walk walk);

/* Returns the last of the lines that come out alike, having taken the others on to the end. */
static struct walk pass_interrupt(struct walker *walker, const struct walk *from) {
    struct walk joined = past_interrupt(walker, from, from->top);
    for (int line = joined.bottom; line < from->bottom; line++) {
        struct walk next = past_interrupt(walker, from, line);
        if (go_on_alike(&joined, &next)) {
            joined.bottom = next.bottom;
        } else {
            follow(walker, joined);
            joined = next;
        }
    }
    return joined;
}

/* Takes a walk on to the end. Each call takes fewer lines than its caller, so it nests no deeper
 * than the band is tall. */
static void follow(struct walker *walker, struct walk walk) {
    while (walk.steps_left > 0) {
        int line = parting_line(walker, &walk);
        if (line < walk.bottom) {
            struct walk first = walk;
            first.bottom = walk.top = line;
            follow(walker, first);
        } else if (walk.object->type == TC_OBJECT_INTERRUPT) {
            walk = pass_interrupt(walker, &walk);
        } else {
            step(walker, &walk, NULL);
        }
    }
}

static void walk_half(struct walker *walker, int left, int right, bool second_half) {
    const struct region *band = &walker->canvas->area;
    if (left >= right) {
        return;
    }
    walker->left = left;
    walker->right = right;
    walker->second_half = second_half;
    struct walk walk = {.top = band->top,
                        .bottom = band->bottom,
                        .steps_left = (int64_t)walker->list->count + TC_SPARE_STEPS};
    go_to(walker, &walk, 0);
    follow(walker, walk);
}

struct region list_walk(const tc_object_list *list, const struct canvas *canvas) {
    struct walker walker = {.list = list, .canvas = canvas};
    if (list && list->objects) {
        int right = canvas->area.right;
        int middle = list->second_half > 0 ? int_min(list->second_half, right) : right;
        walk_half(&walker, canvas->area.left, middle, false);
        walk_half(&walker, middle, right, true);
    }
    return walker.changed;
}
