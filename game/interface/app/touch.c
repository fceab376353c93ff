/* Which of the player's actions a touch screen has buttons for. */
#include "interface/app/app.h"

static bool has_several(int bits) {
    return (bits & (bits - 1)) != 0;
}

static bool is_of_use(const app *self, const struct game_status *status, control which) {
    bool is_aboard = status->flight.aboard;
    switch (which) {
    case CONTROL_CLIMB:
        return is_aboard || status->can_jump;
    case CONTROL_DESCEND:
        return is_aboard || status->can_crouch;
    case CONTROL_FIRE:
        return is_aboard || status->inventory.weapon != TC_NONE;
    case CONTROL_NEXT_WEAPON:
        return !is_aboard && has_several(status->inventory.weapons);
    case CONTROL_BOOST:
        return is_aboard && status->flight.has_wings;
    case CONTROL_CHASE_VIEW:
        return is_aboard && self->theme.shows.has_chase_view;
    case CONTROL_TORCH:
        return game_data_of(self->run.played)->torch.gleam.radius > 0;
    case CONTROL_ZOOM_IN:
    case CONTROL_ZOOM_OUT:
        return self->map.shown;
    case CONTROL_PREVIOUS_WEAPON:
    case CONTROL_SCREENSHOT:
    case CONTROL_FRAME_TIMES:
        return false;
    default: /* the stick moves, and a swipe turns */
        return which > CONTROL_TURN_RIGHT && (which < CONTROL_WEAPON_1 || which > CONTROL_WEAPON_9);
    }
}

touch_offer app_offer_touch(const app *self) {
    if (!app_is_playing(self) || reader_is_open(&self->cards)) {
        return (touch_offer){.scene = app_is_playing(self) ? TOUCH_READING : TOUCH_MENU};
    }
    touch_offer offer = {.scene = TOUCH_PLAY};
    struct game_status status = game_status_of(self->run.played);
    for (control which = 0; which < CONTROL_COUNT && offer.count < MOST_TOUCH_BUTTONS; which++) {
        if (is_of_use(self, &status, which)) {
            offer.buttons[offer.count++] =
                (touch_button){control_key(which), control_touch_label(which, status.flight.aboard),
                               (button_code)(TOUCH_FIRST + which)};
        }
    }
    return offer;
}
