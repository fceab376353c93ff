#include "check/plan_frame.h"

#include <stdlib.h>

#include <stb_ds.h>

#include "rules/places/storeys.h"

enum { MOST_SAMPLES_ACROSS = 400 };

static const double MARGIN = 3; /* units */
static const double FINEST_SAMPLES = 0.5;
static const double SAME_HEIGHT = 0.01;

static void take_in(struct plan_frame *frame, double x, double y) {
    box_take_in(&frame->low, &frame->high, (tc_vec2){x, y}, MARGIN);
}

static void take_in_line(void *frame, const tc_line *line) {
    if (line->type != TC_LINE_STEP) {
        take_in(frame, line->from[0], line->from[1]);
        take_in(frame, line->to[0], line->to[1]);
    }
}

static struct plan_frame bounds_of(const struct playthrough *play, const tc_report *report) {
    const tc_level_info *info = play->game->info;
    const struct lattice *reached = &play->search.lattice;
    struct plan_frame all = {.low = play->search.low, .high = play->search.high};
    if (play->gave_up) {
        return all;
    }
    struct plan_frame frame = {.low = tc_vec2_under(info->start),
                               .high = tc_vec2_under(info->start)};
    take_in(&frame, info->start.x, info->start.y);
    for (int i = 0; i < reached->count; i++) {
        take_in(&frame, reached->nodes[i].position.x, reached->nodes[i].position.y);
    }
    for (int i = 0; i < info->thing_count; i++) {
        if (info->things[i].kind) {
            take_in(&frame, info->things[i].position.x, info->things[i].position.y);
        }
    }
    for (int i = 0; i < report->problem_count; i++) {
        if (report->problems[i].has_point) {
            take_in(&frame, report->problems[i].x, report->problems[i].y);
        }
    }
    tc_level_outline(play->game->level, (double[]){all.low.x, all.low.y},
                     (double[]){all.high.x, all.high.y}, take_in_line, &frame);
    return (struct plan_frame){
        .low = {fmax(frame.low.x, all.low.x), fmax(frame.low.y, all.low.y)},
        .high = {fmin(frame.high.x, all.high.x), fmin(frame.high.y, all.high.y)}};
}

/* ---- Storeys. Each upper floor that is worth showing puts its height in a list. ---- */

static void note_place(const tc_level *level, tc_vec3 feet, double **heights) {
    struct storeys storeys;
    storeys_at(level, tc_vec2_under(feet), &storeys);
    int number = storeys_find(&storeys, feet.z);
    if (number > 0 && feet.z - storeys.floors[number] < tc_level_describe(level)->body.height) {
        arrput(*heights, storeys.floors[number]);
    }
}

static void note_floors(const struct playthrough *play, tc_vec2 point, double **heights) {
    struct storeys storeys;
    storeys_at(play->game->level, point, &storeys);
    for (int i = 1; i < storeys.count; i++) {
        bool is_roof = i + 1 == storeys.count;
        if (!is_roof || (!play->flies && !play->gave_up &&
                         playthrough_reaches(play, tc_vec3_over(point, storeys.floors[i])))) {
            arrput(*heights, storeys.floors[i]);
        }
    }
}

static double *list_heights(const struct playthrough *play, const struct plan_frame *frame) {
    const tc_level_info *info = play->game->info;
    double *heights = NULL;
    tc_vec2 size = tc_vec2_between(frame->low, frame->high);
    double spacing = fmax(FINEST_SAMPLES, fmax(size.x, size.y) / MOST_SAMPLES_ACROSS);
    for (int row = 0; row * spacing < size.y; row++) {
        for (int column = 0; column * spacing < size.x; column++) {
            note_floors(play,
                        tc_vec2_moved(frame->low, (tc_vec2){column + 0.5, row + 0.5}, spacing),
                        &heights);
        }
    }
    note_place(play->game->level, info->start, &heights);
    for (int i = 0; i < info->thing_count; i++) {
        if (info->things[i].kind) {
            note_place(play->game->level, info->things[i].position, &heights);
        }
    }
    for (int i = 0; i < info->area_count; i++) {
        note_place(play->game->level, info->areas[i].middle, &heights);
    }
    return heights;
}

static int compare_heights(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Of a sorted list that is not empty. */
static double commonest(const double *heights, int count) {
    double best = heights[0];
    int most = 0;
    for (int first = 0, last = 0; last < count; last++) {
        while (heights[last] - heights[first] > SAME_HEIGHT) {
            first++;
        }
        if (last - first > most) {
            most = last - first;
            best = heights[last];
        }
    }
    return best;
}

/* The commonest height gets a panel, which also shows the floors within a body's height of it. */
static void choose_panels(struct plan_frame *frame, double *heights, int count, double within) {
    qsort(heights, (size_t)count, sizeof *heights, compare_heights);
    while (count > 0 && frame->panel_count < MOST_PANELS) {
        double chosen = commonest(heights, count);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (fabs(heights[i] - chosen) >= within) {
                heights[kept++] = heights[i];
            }
        }
        count = kept;
        frame->heights[frame->panel_count++] = chosen;
    }
    qsort(frame->heights, (size_t)frame->panel_count, sizeof *frame->heights, compare_heights);
}

struct plan_frame plan_frame_of(const struct playthrough *play, const tc_report *report) {
    struct plan_frame frame = bounds_of(play, report);
    frame.heights[frame.panel_count++] = -INFINITY;
    double *heights = list_heights(play, &frame);
    if (heights) {
        choose_panels(&frame, heights, (int)arrlen(heights), play->game->info->body.height);
    }
    arrfree(heights);
    return frame;
}

/* What stands on the top of a wall or of stairs is in the lowest storey there, but belongs with the
 * floor beside it. */
int plan_frame_panel_of(const struct plan_frame *frame, const tc_level *level, tc_vec3 place) {
    const tc_body_size *body = &tc_level_describe(level)->body;
    double floor_z = tc_point_room(level, tc_vec3_raised(place, SAME_HEIGHT)).ground_z;
    bool is_on_land = floor_z == tc_landscape_height(level, place.x, place.y);
    double least = storey_of(level, place) > 0 ? body->height : is_on_land ? 0 : SAME_HEIGHT;
    int panel = 0;
    for (int i = 1; i < frame->panel_count; i++) {
        if (fabs(frame->heights[i] - floor_z) < least) {
            least = fabs(frame->heights[i] - floor_z);
            panel = i;
        }
    }
    return panel;
}
