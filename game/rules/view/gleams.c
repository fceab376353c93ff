#include "rules/view/gleams.h"

#include "rules/combat/dazzle.h"
#include "rules/combat/shots.h"

/* The torch is held below the eye, so that its beam is seen to move over what it meets. */
static const double TORCH_DROP = 0.1;    /* of the eye's height */
static const double BURNING_LIFT = 0.35; /* a light that lay on the floor would leave it dark */

struct choice {
    tc_light *lights;
    double remoteness[MAX_SHOWN_LIGHTS]; /* of each, from the least */
    int count;
    tc_vec3 eye;
};

void gleams_flash(struct game *game, struct gleam gleam, tc_vec3 position, double seconds) {
    struct show *show = &game->show;
    if (gleam.radius > 0) {
        int life = ticks_of(seconds);
        show->flashes[show->next_flash] =
            (struct flash){gleam, position, game->tally.ticks + life, life};
        show->next_flash = (show->next_flash + 1) % MAX_FLASHES;
    }
}

static tc_light light_of(struct gleam gleam, tc_vec3 position) {
    return (tc_light){position, gleam.colour, (float)gleam.radius,
                      .brightness = (float)gleam.brightness};
}

/* The lights that look largest from the eye are kept. */
static void offer(struct choice *choice, tc_light light) {
    if (light.radius <= 0 || light.brightness <= 0) {
        return;
    }
    double remoteness = tc_vec3_distance(light.position, choice->eye) / light.radius;
    if (choice->count == MAX_SHOWN_LIGHTS && remoteness >= choice->remoteness[choice->count - 1]) {
        return;
    }
    choice->count += choice->count < MAX_SHOWN_LIGHTS;
    int place = choice->count - 1;
    for (; place > 0 && choice->remoteness[place - 1] > remoteness; place--) {
        choice->lights[place] = choice->lights[place - 1];
        choice->remoteness[place] = choice->remoteness[place - 1];
    }
    choice->lights[place] = light;
    choice->remoteness[place] = remoteness;
}

static void offer_torch(const struct game *game, const tc_camera *camera, struct choice *choice) {
    const struct torch *torch = &game->data->torch;
    tc_vec3 hand = tc_vec3_raised(camera->position, -TORCH_DROP * game->player.body.size.eye);
    tc_light light = light_of(torch->gleam, hand);
    light.cone = (float)torch->cone;
    light.yaw = (float)camera->yaw;
    light.pitch = (float)camera->pitch;
    offer(choice, light);
}

static void offer_flashes(const struct game *game, const struct view_options *options,
                          struct choice *choice) {
    for (int i = 0; i < MAX_FLASHES; i++) {
        struct flash flash = game->show.flashes[i];
        double left = flash.end - game->tally.ticks + 1 - options->between;
        if (flash.life > 0 && left > 0) {
            flash.gleam.brightness *= tc_min(left / flash.life, 1) * (1 - options->calm);
            offer(choice, light_of(flash.gleam, flash.position));
        }
    }
}

static void offer_things(const struct game *game, double between, struct choice *choice) {
    for (int i = 0; i < game->projectile_count; i++) {
        const struct projectile *shot = &game->projectiles[i];
        struct gleam gleam = game->data->kinds[shot->kind].light;
        tc_vec3 place = tc_vec3_mixed(shot->last_position, shot->position, between);
        if (shot->is_spent) {
            gleam.brightness *= tc_min(1, (double)shot->ticks_left / GUTTERING_TICKS);
            place.z += BURNING_LIFT;
        }
        offer(choice, light_of(gleam, place));
    }
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        if (actor->kind->light.radius > 0 && actor_is_present(actor)) {
            tc_vec3 feet = tc_vec3_mixed(actor->last_position, actor->position, between);
            offer(choice, light_of(actor->kind->light, tc_vec3_raised(feet, actor->height / 2)));
        }
    }
}

void gleams_show(struct game *game, tc_frame *frame, const struct view_options *options) {
    struct choice choice = {game->stage.lights, .eye = frame->camera.position};
    if (torch_is_on(game)) {
        offer_torch(game, &frame->camera, &choice);
    }
    offer_flashes(game, options, &choice);
    offer_things(game, options->between, &choice);
    frame->lights = choice.lights;
    frame->light_count = choice.count;
}
