#include "interface/input/input.h"

#include <math.h>
#include <string.h>

#include <cglm/cglm.h>

static const double DEGREES_A_COUNT = 0.09;
/* Degrees a second. */
static const double KEY_TURN_RATE = 150;
static const double STICK_TURN_RATE = 220;
static const double STICK_LOOK_RATE = 130;

static void press(input *hands, control which) {
    hands->tapped[which] = true;
    if (which >= CONTROL_WEAPON_1 && which <= CONTROL_WEAPON_9) {
        hands->weapon = (uint8_t)(which - CONTROL_WEAPON_1 + 1);
    } else if (which == CONTROL_NEXT_WEAPON) {
        hands->weapon = COMMAND_NEXT_WEAPON;
    } else if (which == CONTROL_PREVIOUS_WEAPON) {
        hands->weapon = COMMAND_PREVIOUS_WEAPON;
    }
}

static double upwards(const settings *chosen, setting invert) {
    return chosen->values[invert] ? 1 : -1;
}

void input_handle(input *hands, const settings *chosen, const platform_event *event) {
    control which = bindings_find(&chosen->keys, event->button);
    double degrees = DEGREES_A_COUNT * settings_factor(chosen, SETTING_MOUSE_SPEED);
    if (event->type == EVENT_PRESS || event->type == EVENT_RELEASE) {
        hands->down[event->button] = event->type == EVENT_PRESS;
    }
    if (event->type == EVENT_PRESS && !event->repeat && which != CONTROL_NONE) {
        press(hands, which);
    } else if (event->type == EVENT_MOTION) {
        hands->turn += event->dx * degrees;
        hands->look += event->dy * degrees * upwards(chosen, SETTING_MOUSE_INVERT);
    } else if (event->type == EVENT_STICK) {
        hands->sticks[event->axis] = event->value;
    }
}

bool input_holds(const input *hands, const settings *chosen, control which) {
    bool held = hands->tapped[which] || hands->down[TOUCH_FIRST + which];
    for (int slot = 0; slot < BUTTONS_PER_CONTROL; slot++) {
        held |= hands->down[chosen->keys.buttons[which][slot]];
    }
    return held;
}

static int push_of(const input *hands, const settings *chosen, control less, control more) {
    return input_holds(hands, chosen, more) - input_holds(hands, chosen, less);
}

/* The dead zone is round, and what is outside it is stretched to start from 0. A `power` above 1
 * gives finer control near the middle. */
static void read_stick(const input *hands, const settings *chosen, stick_axis x_axis, float power,
                       vec2 push) {
    float dead_zone = (float)settings_factor(chosen, SETTING_DEAD_ZONE);
    vec2 raw = {(float)hands->sticks[x_axis], (float)hands->sticks[x_axis + 1]};
    glm_vec2_scale_as(raw, powf(glm_percentc(dead_zone, 1, glm_vec2_norm(raw)), power), push);
}

aim input_pending_aim(const input *hands, const settings *chosen, double between) {
    vec2 push;
    read_stick(hands, chosen, AXIS_RIGHT_X, 2, push);
    glm_vec2_scale(push, (float)settings_factor(chosen, SETTING_STICK_SPEED), push);
    double turn_rate =
        push[0] * STICK_TURN_RATE +
        push_of(hands, chosen, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT) * KEY_TURN_RATE;
    double look_rate = push[1] * STICK_LOOK_RATE * upwards(chosen, SETTING_STICK_INVERT);
    double seconds = between / TICKS_PER_SECOND;
    double across = hands->turn + turn_rate * seconds;
    double up = hands->look + look_rate * seconds;
    double bank = hands->aim_bank * GLM_PI / 180;
    return (aim){across * cos(bank) + up * sin(bank), up * cos(bank) - across * sin(bank)};
}

static int8_t to_axis(float push) {
    return (int8_t)lroundf(glm_clamp(push, -1, 1) * COMMAND_FULL);
}

/* With no wings there is no boost, and its button climbs. */
static unsigned flight_buttons(const input *hands, const settings *chosen) {
    bool boosts = input_holds(hands, chosen, CONTROL_BOOST);
    unsigned raw = hands->is_aboard && !chosen->values[SETTING_FLIGHT_HELP] ? COMMAND_RAW : 0;
    if (!hands->has_wings) {
        return raw | (boosts ? COMMAND_CLIMB : 0);
    }
    return raw | (boosts || input_holds(hands, chosen, CONTROL_RUN) ? COMMAND_BOOST : 0);
}

static uint8_t held_buttons(const input *hands, const settings *chosen) {
    static const struct {
        control which;
        enum command_button bit;
    } BUTTONS[] = {{CONTROL_FIRE, COMMAND_FIRE},
                   {CONTROL_USE, COMMAND_USE},
                   {CONTROL_RUN, COMMAND_RUN},
                   {CONTROL_CLIMB, COMMAND_CLIMB},
                   {CONTROL_DESCEND, COMMAND_DESCEND}};
    unsigned buttons = chosen->values[SETTING_ALWAYS_RUN] ? COMMAND_RUN : 0;
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++) {
        buttons ^= input_holds(hands, chosen, BUTTONS[i].which) ? BUTTONS[i].bit : 0;
    }
    return (uint8_t)(buttons | flight_buttons(hands, chosen));
}

struct command input_take_command(input *hands, const settings *chosen) {
    vec2 push;
    read_stick(hands, chosen, AXIS_LEFT_X, 1, push);
    aim pending = input_pending_aim(hands, chosen, 1);
    struct command taken = {
        .forward = to_axis((float)push_of(hands, chosen, CONTROL_BACK, CONTROL_FORWARD) - push[1]),
        .strafe = to_axis((float)push_of(hands, chosen, CONTROL_LEFT, CONTROL_RIGHT) + push[0]),
        .lean = to_axis((float)push_of(hands, chosen, CONTROL_LEAN_LEFT, CONTROL_LEAN_RIGHT)),
        .buttons = held_buttons(hands, chosen),
        .weapon = hands->weapon,
        .turn = command_take_angle(&pending.turn),
        .look = command_take_angle(&pending.look),
    };
    hands->turn = pending.turn;
    hands->look = pending.look;
    hands->weapon = 0;
    memset(hands->tapped, 0, sizeof hands->tapped);
    return taken;
}
