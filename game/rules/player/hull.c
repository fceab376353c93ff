#include "rules/player/hull.h"

#include <tiltcast/lander.h>

#include "rules/view/looks.h"

/* Lander's ship rests this far over its belly: UNDERCARRIAGE_Y less the lowest vertex. */
static const double UNDERCARRIAGE = 0.078125;

static const double STEEPEST_LANDING = 0.5; /* rise over run */

struct hull {
    const float *vertices;
    int count;
    double scale;
};

/* A craft with no model is a single point. */
static struct hull hull_of(const struct game *game, const struct actor *craft) {
    static const float point[3] = {0, 0, 0};
    struct hull hull = {point, 1, craft->scale};
    int model = looks_figure(game, craft, ACTION_IDLE, 0).model;
    if (model != TC_NONE) {
        hull.vertices = tc_level_model_vertices(game->level, model, &hull.count);
    }
    return hull;
}

/* Rolled about the nose, then pitched, then turned. */
struct attitude attitude_of(double yaw, const struct flight *flight) {
    tc_vec3 right = vec_of_yaw(yaw + 90);
    tc_vec3 up = vec_of_angles(yaw, flight->nose + 90);
    double upright = cosine(flight->bank);
    double banked = sine(flight->bank);
    return (struct attitude){
        .nose = vec_of_angles(yaw, flight->nose),
        .side = tc_vec3_moved(tc_vec3_scaled(right, upright), up, -banked),
        .roof = tc_vec3_moved(tc_vec3_scaled(up, upright), right, banked),
    };
}

double hull_belly(const struct game *game, const struct actor *craft) {
    struct hull hull = hull_of(game, craft);
    double lowest = 0;
    for (int i = 0; i < hull.count; i++) {
        lowest = tc_min(lowest, hull.vertices[3 * i + 2]);
    }
    return tc_min(-lowest * hull.scale, craft->height);
}

static int32_t wrapped_difference(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

/* Lander's routine knows only its own endless hills. It works in view space, where y points down,
 * and its camera is put at the craft. */
static bool is_under_landscape(const struct game *game, tc_vec3 point, const int32_t camera[3]) {
    if (game->info->has_heightmap || game->info->is_island) {
        return point.z < tc_landscape_height(game->level, point.x, point.y);
    }
    int32_t vertex[3];
    tc_landscape_to_lander(game->level, point, vertex);
    for (int axis = 0; axis < 3; axis++) {
        vertex[axis] = wrapped_difference(vertex[axis], camera[axis]);
    }
    vertex[2] = wrapped_difference(vertex[2], -TC_LANDER_LANDSCAPE_Z);
    return vertex[1] > tc_lander_below_vertex(vertex, camera) &&
           tc_landscape_height(game->level, point.x, point.y) > -INFINITY;
}

bool hull_is_under_landscape(const struct game *game, const struct actor *craft,
                             const struct attitude *attitude) {
    if (!game->info->has_landscape) {
        return false;
    }
    struct hull hull = hull_of(game, craft);
    tc_vec3 origin = tc_vec3_raised(craft->position, hull_belly(game, craft) + UNDERCARRIAGE);
    int32_t camera[3];
    tc_landscape_to_lander(game->level, origin, camera);
    for (int i = 0; i < hull.count; i++) {
        const float *vertex = &hull.vertices[3 * i];
        tc_vec3 offset =
            tc_vec3_moved(tc_vec3_scaled(attitude->nose, vertex[0]), attitude->side, vertex[1]);
        offset = tc_vec3_scaled(tc_vec3_moved(offset, attitude->roof, vertex[2]), hull.scale);
        if (is_under_landscape(
                game,
                tc_vec3_plus(origin, tc_vec3_limited(offset, 2 * craft->radius + craft->height)),
                camera)) {
            return true;
        }
    }
    return false;
}

void hull_park(const struct game *game, struct actor *craft) {
    enum { MOST_LIFTS = 64 };
    struct attitude level = attitude_of(craft->yaw, &(struct flight){0});
    for (int i = 0; i < MOST_LIFTS && hull_is_under_landscape(game, craft, &level); i++) {
        craft->position.z += UNDERCARRIAGE;
    }
}

uint64_t hulls_hash(const struct game *game, uint64_t hash) {
    for (int i = 0; i < game->actor_count; i++) {
        if (game->actors[i].kind->type == KIND_CRAFT) {
            struct hull hull = hull_of(game, &game->actors[i]);
            for (int number = 0; number < 3 * hull.count; number++) {
                hash = hash_real(hash, hull.vertices[number]);
            }
        }
    }
    return hash;
}

struct ground ground_under(const struct game *game, tc_vec3 feet) {
    tc_room room = tc_point_room(game->level, tc_vec3_raised(feet, game->info->body.step));
    double z = room.ground_z;
    bool is_built = z > tc_landscape_height(game->level, feet.x, feet.y) + 0.001;
    return (struct ground){z, !is_built && tc_landscape_is_pad(game->level, feet.x, feet.y),
                           is_built, tc_vec2_length(room.ground_slope) > STEEPEST_LANDING};
}
