#include "check/plan.h"

#include <math.h>
#include <stdlib.h>

#include "check/pen.h"
#include "check/plan_frame.h"

enum { LONGEST_SIDE = 1400, MOST_PIXELS_PER_UNIT = 64 };

enum {
    VOID_COLOUR = 0x14161C,
    WALL_COLOUR = 0x2E3442,
    FLOOR_COLOUR = 0xD9D2C0,
    LAND_COLOUR = 0x86B466,
    SEA_COLOUR = 0x4F86C0,
    PAD_COLOUR = 0xB8BCC4,
    UNREACHED_COLOUR = 0x4A4658,
    EXIT_COLOUR = 0x18C860,
    HARM_COLOUR = 0xE07838,
    SECRET_COLOUR = 0xC078E0,
    MOVER_COLOUR = 0xE8A810,
    GLASS_COLOUR = 0x38C0E0,
    STEP_COLOUR = 0x807A6C,
    ENEMY_COLOUR = 0xA03828,
    PICKUP_COLOUR = 0x3878D8,
    START_COLOUR = 0x1040FF,
    PROBLEM_COLOUR = 0xFF1818,
    BLACK = 0x000000,
    WHITE = 0xFFFFFF,
};

/* In pixels. */
#define PROBLEM_RADIUS 17.0
#define LABEL_RADIUS 11.0
#define LEAST_MARK 2.5

struct plan {
    const struct playthrough *play;
    const tc_level *level;
    tc_picture picture;
    struct plan_frame frame;
    double scale; /* pixels to a unit */
};

static struct spot spot_of(const struct plan *plan, double x, double y) {
    tc_vec3 low = plan->frame.low;
    return (struct spot){(x - low.x) * plan->scale, (y - low.y) * plan->scale};
}

static uint32_t ground_colour(const tc_level *level, tc_vec3 point) {
    if (tc_landscape_height(level, point.x, point.y) < point.z) {
        return FLOOR_COLOUR;
    }
    if (tc_landscape_is_sea(level, point.x, point.y)) {
        return SEA_COLOUR;
    }
    return tc_landscape_is_pad(level, point.x, point.y) ? PAD_COLOUR : LAND_COLOUR;
}

static uint32_t with_region(uint32_t colour, tc_region region) {
    const double tint = 0.45;
    colour = pen_mix(colour, MOVER_COLOUR, region.mover != TC_NONE ? tint : 0);
    colour = pen_mix(colour, HARM_COLOUR, region.damage > 0 ? tint : 0);
    colour = pen_mix(colour, SECRET_COLOUR, region.secret ? tint : 0);
    return pen_mix(colour, EXIT_COLOUR, region.exit);
}

static uint32_t colour_at(const struct plan *plan, double x, double y) {
    const double shade_per_unit = 0.09;
    const double most_shade = 0.4;
    const double unreached_share = 0.7;
    const tc_level_info *info = tc_level_describe(plan->level);
    const struct territory *territory = &plan->play->territory;
    tc_vec3 ground = {x, y, tc_ground_at(plan->level, x, y, 0)};
    tc_region region = tc_region_at(plan->level, x, y);
    if (tc_wall_at(plan->level, x, y) && region.mover == TC_NONE) {
        return WALL_COLOUR;
    }
    tc_room room = tc_point_room(plan->level, ground);
    if (isinf(room.ground_z)) {
        return VOID_COLOUR;
    }
    region.mover = room.ceiling_mover != TC_NONE ? room.ceiling_mover : region.mover;
    double rise = (ground.z - info->start.z) * shade_per_unit;
    uint32_t colour = pen_mix(with_region(ground_colour(plan->level, ground), region),
                              rise > 0 ? WHITE : BLACK, fmin(fabs(rise), most_shade));
    bool reached = territory->overflowed || region.mover != TC_NONE ||
                   territory_reaches(territory, ground, info->body.eye, info->body.radius / 2);
    return pen_mix(colour, UNREACHED_COLOUR, reached ? 0 : unreached_share);
}

static void paint_ground(struct plan *plan) {
    tc_vec3 low = plan->frame.low;
    uint32_t *pixel = plan->picture.pixels;
    for (int y = 0; y < plan->picture.height; y++) {
        for (int x = 0; x < plan->picture.width; x++) {
            uint32_t colour =
                colour_at(plan, low.x + (x + 0.5) / plan->scale, low.y + (y + 0.5) / plan->scale);
            *pixel++ = colour | PEN_OPAQUE;
        }
    }
}

static uint32_t mover_colour(const struct plan *plan, int mover) {
    const struct game_data *game = plan->play->game;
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
    const struct kind *sort = playthrough_kind_of(plan->play->game, thing);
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

static void draw_plan(struct plan *plan, const tc_report *report) {
    const struct plan_frame *frame = &plan->frame;
    const tc_level_info *info = tc_level_describe(plan->level);
    paint_ground(plan);
    if (plan->scale >= 1) {
        tc_level_outline(plan->level, (double[]){frame->low.x, frame->low.y},
                         (double[]){frame->high.x, frame->high.y}, draw_line, plan);
    }
    for (int i = 0; i < info->thing_count; i++) {
        draw_thing(plan, &info->things[i]);
    }
    draw_start(plan);
    for (int i = 0; i < report->problem_count; i++) {
        if (report->problems[i].has_point) {
            draw_problem(plan, &report->problems[i], i + 1);
        }
    }
}

bool plan_save(const struct playthrough *play, const char *path, tc_report *report) {
    struct plan_frame frame = plan_frame_of(&play->territory, report);
    double width = frame.high.x - frame.low.x;
    double height = frame.high.y - frame.low.y;
    double scale = fmin(LONGEST_SIDE / fmax(width, height), MOST_PIXELS_PER_UNIT);
    scale = scale > 1 ? floor(scale) : scale;
    struct plan plan = {play,
                        play->level,
                        {(int)ceil(width * scale), (int)ceil(height * scale), NULL},
                        frame,
                        scale};
    plan.picture.pixels =
        calloc((size_t)plan.picture.width * (size_t)plan.picture.height, sizeof(uint32_t));
    if (!plan.picture.pixels) {
        tc_report_add(report, TC_ERROR, "%s: there is not enough memory to draw the plan", path);
        return false;
    }
    draw_plan(&plan, report);
    bool saved = tc_picture_save(&plan.picture, path, report);
    free(plan.picture.pixels);
    return saved;
}
