#include "check/plan.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "check/pen.h"
#include "check/plan_frame.h"
#include "check/plan_ground.h"
#include "rules/places/storeys.h"

enum {
    LONGEST_SIDE = 1400, /* of a lone panel */
    LONGEST_SIDE_OF_MANY = 2400,
    MOST_PIXELS_PER_UNIT = 64,
    GUTTER = 4,
};

/* In pixels. */
#define PROBLEM_RADIUS 17.0
#define LABEL_RADIUS 11.0
#define LEAST_MARK 2.5

struct plan {
    const struct playthrough *play;
    const tc_level *level;
    tc_picture picture; /* of the panel that is being drawn */
    int panel;
    struct plan_frame frame;
    double scale; /* pixels to a unit */
};

static struct spot spot_of(const struct plan *plan, double x, double y) {
    tc_vec2 low = plan->frame.low;
    return (struct spot){(x - low.x) * plan->scale, (y - low.y) * plan->scale};
}

static void paint_ground(struct plan *plan) {
    tc_vec2 low = plan->frame.low;
    uint32_t *pixel = plan->picture.pixels;
    for (int y = 0; y < plan->picture.height; y++) {
        for (int x = 0; x < plan->picture.width; x++) {
            tc_vec3 place = {low.x + (x + 0.5) / plan->scale, low.y + (y + 0.5) / plan->scale,
                             plan->frame.heights[plan->panel]};
            *pixel++ = plan_ground_colour(plan->play, place, plan->scale) | PEN_OPAQUE;
        }
    }
}

static uint32_t mover_colour(const struct plan *plan, int mover) {
    const struct game_data *game = plan->play->game->data;
    int key = game_data_find_kind(game, tc_level_describe(plan->level)->movers[mover].key);
    return key == TC_NONE ? MOVER_COLOUR : game->kinds[key].colour;
}

static void draw_line(void *context, const tc_line *line) {
    static const uint32_t colours[] = {[TC_LINE_WALL] = BLACK,
                                       [TC_LINE_STEP] = STEP_COLOUR,
                                       [TC_LINE_SEE_THROUGH] = GLASS_COLOUR,
                                       [TC_LINE_MOVER] = MOVER_COLOUR};
    struct plan *plan = context;
    double radius = fmin(plan->scale / 8, line->type == TC_LINE_STEP ? 0.5 : 1.1);
    pen_stroke(&plan->picture, spot_of(plan, line->from[0], line->from[1]),
               spot_of(plan, line->to[0], line->to[1]), radius,
               line->mover == TC_NONE ? colours[line->type] : mover_colour(plan, line->mover));
}

static uint32_t thing_colour(const struct kind *sort) {
    switch (sort ? sort->type : KIND_DECORATION) {
    case KIND_ENEMY:
        return ENEMY_COLOUR;
    case KIND_PICKUP:
        return PICKUP_COLOUR;
    case KIND_KEY:
        return sort->colour;
    case KIND_EXIT:
    case KIND_GOAL:
        return EXIT_COLOUR;
    case KIND_SWITCH:
    case KIND_TRIGGER:
    case KIND_TELEPORTER:
    case KIND_CRAFT:
        return MOVER_COLOUR;
    default:
        return STEP_COLOUR;
    }
}

static double mark_radius(const struct plan *plan) {
    return fmax(plan->scale * tc_level_describe(plan->level)->body.radius * 0.8, LEAST_MARK);
}

/* What the way through the level depends on is drawn larger, with a rim. */
static void draw_thing(struct plan *plan, const tc_thing *thing) {
    const struct kind *sort = playthrough_kind_of(plan->play->game->data, thing);
    bool matters = sort && sort->type != KIND_DECORATION && sort->type != KIND_ENEMY &&
                   sort->type != KIND_PICKUP;
    struct spot spot = spot_of(plan, thing->position.x, thing->position.y);
    double radius = mark_radius(plan) + (matters ? LEAST_MARK : 0);
    if (matters) {
        pen_stroke(&plan->picture, spot, spot, radius + 1.5, BLACK);
    }
    pen_stroke(&plan->picture, spot, spot, radius, thing_colour(sort));
}

static void draw_start(struct plan *plan) {
    const tc_level_info *info = tc_level_describe(plan->level);
    double yaw = info->start_yaw * acos(-1) / 180;
    double radius = mark_radius(plan) + LEAST_MARK;
    struct spot spot = spot_of(plan, info->start.x, info->start.y);
    struct spot ahead = {spot.x + 2.5 * radius * cos(yaw), spot.y + 2.5 * radius * sin(yaw)};
    pen_stroke(&plan->picture, spot, ahead, radius / 4, START_COLOUR);
    pen_stroke(&plan->picture, spot, spot, radius, START_COLOUR);
    pen_stroke(&plan->picture, spot, spot, radius / 2, WHITE);
}

static void draw_problem(struct plan *plan, const tc_problem *problem, int number) {
    struct spot spot = spot_of(plan, problem->x, problem->y);
    struct spot label = {spot.x + PROBLEM_RADIUS, spot.y - PROBLEM_RADIUS};
    pen_ring(&plan->picture, spot, PROBLEM_RADIUS, 3, WHITE);
    pen_ring(&plan->picture, spot, PROBLEM_RADIUS, 1.8, PROBLEM_COLOUR);
    pen_stroke(&plan->picture, label, label, LABEL_RADIUS, PROBLEM_COLOUR);
    pen_number(&plan->picture, label, number, LABEL_RADIUS, WHITE);
}

/* High ground is on the first panel, and on that of its height too. */
static bool is_shown(const struct plan *plan, tc_vec3 place) {
    int panel = plan_frame_panel_of(&plan->frame, plan->level, place);
    return plan->panel == 0 ? storey_of(plan->level, place) == 0 || panel == 0
                            : panel == plan->panel;
}

static bool is_at(const tc_problem *problem, tc_vec3 place) {
    return place.x == problem->x && place.y == problem->y;
}

/* A problem has no height. It goes with the things and areas at its point, or else on every panel.
 */
static bool shows_problem(const struct plan *plan, const tc_problem *problem) {
    const tc_level_info *info = tc_level_describe(plan->level);
    bool has_subject = false;
    for (int i = 0; i < info->thing_count + info->area_count; i++) {
        tc_vec3 place = i < info->thing_count ? info->things[i].position
                                              : info->areas[i - info->thing_count].middle;
        if (is_at(problem, place) && is_shown(plan, place)) {
            return true;
        }
        has_subject |= is_at(problem, place);
    }
    return !has_subject;
}

static void draw_panel(struct plan *plan, const tc_report *report) {
    const struct plan_frame *frame = &plan->frame;
    const tc_level_info *info = tc_level_describe(plan->level);
    paint_ground(plan);
    if (plan->scale >= 1) {
        tc_level_outline_of(plan->level, (double[]){frame->low.x, frame->low.y},
                            (double[]){frame->high.x, frame->high.y}, frame->heights[plan->panel],
                            draw_line, plan);
    }
    for (int i = 0; i < info->thing_count; i++) {
        if (is_shown(plan, info->things[i].position)) {
            draw_thing(plan, &info->things[i]);
        }
    }
    if (is_shown(plan, info->start)) {
        draw_start(plan);
    }
    for (int i = 0; i < report->problem_count; i++) {
        if (report->problems[i].has_point && shows_problem(plan, &report->problems[i])) {
            draw_problem(plan, &report->problems[i], i + 1);
        }
    }
    if (frame->panel_count > 1) {
        struct spot corner = {PROBLEM_RADIUS, PROBLEM_RADIUS};
        pen_stroke(&plan->picture, corner, corner, LABEL_RADIUS + 2, WHITE);
        pen_number(&plan->picture, corner, plan->panel + 1, LABEL_RADIUS, BLACK);
    }
}

/* ---- The sheet of panels ---- */

static void paste(tc_picture *sheet, const tc_picture *panel, div_t place) {
    size_t left = (size_t)place.rem * (size_t)(panel->width + GUTTER);
    size_t top = (size_t)place.quot * (size_t)(panel->height + GUTTER);
    for (size_t y = 0; y < (size_t)panel->height; y++) {
        memcpy(sheet->pixels + (top + y) * (size_t)sheet->width + left,
               panel->pixels + y * (size_t)panel->width, (size_t)panel->width * sizeof(uint32_t));
    }
}

static void draw_sheet(struct plan *plan, tc_picture *sheet, int columns, const tc_report *report) {
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        sheet->pixels[i] = STEP_COLOUR | PEN_OPAQUE;
    }
    for (plan->panel = 0; plan->panel < plan->frame.panel_count; plan->panel++) {
        draw_panel(plan, report);
        paste(sheet, &plan->picture, div(plan->panel, columns));
    }
}

static tc_picture blank_picture(int width, int height) {
    return (tc_picture){width, height, calloc((size_t)width * (size_t)height, sizeof(uint32_t))};
}

/* The panels are laid in rows, to make a sheet that is about square. */
bool plan_save(const struct playthrough *play, const char *path, tc_report *report) {
    struct plan plan = {
        .play = play, .level = play->game->level, .frame = plan_frame_of(play, report)};
    tc_vec2 size = tc_vec2_between(plan.frame.low, plan.frame.high);
    int count = plan.frame.panel_count;
    int columns = (int)tc_clamp(round(sqrt(count * size.y / size.x)), 1, count);
    int rows = (count + columns - 1) / columns;
    double longest = count > 1 ? LONGEST_SIDE_OF_MANY : LONGEST_SIDE;
    plan.scale = fmin(longest / fmax(size.x * columns, size.y * rows), MOST_PIXELS_PER_UNIT);
    plan.scale = plan.scale > 1 ? floor(plan.scale) : plan.scale;
    plan.picture = blank_picture((int)ceil(size.x * plan.scale), (int)ceil(size.y * plan.scale));
    tc_picture sheet = blank_picture(columns * (plan.picture.width + GUTTER) - GUTTER,
                                     rows * (plan.picture.height + GUTTER) - GUTTER);
    bool saved = plan.picture.pixels && sheet.pixels;
    if (saved) {
        draw_sheet(&plan, &sheet, columns, report);
        saved = tc_picture_save(&sheet, path, report);
    } else {
        tc_report_add(report, TC_ERROR, "%s: there is not enough memory to draw the plan", path);
    }
    free(plan.picture.pixels);
    free(sheet.pixels);
    return saved;
}
