#include "interface/hud/hud.h"

#include <math.h>
#include <stdio.h>

#include "interface/hud/hit_marks.h"
#include "interface/hud/instruments.h"
#include "interface/hud/messages.h"
#include "interface/hud/prompts.h"
#include "interface/hud/status_bar.h"
#include "rules/maths.h"
#include "rules/story/story.h"

/* A weapon's picture is as large as if the frame were this many of its pixels high, or wide. */
static const double WEAPON_SCREEN_HEIGHT = 240;
static const double WEAPON_SCREEN_WIDTH = 280;
static const double WEAPON_SWAY = 5; /* of its pixels */
static const float LEAST_WEAPON_LIGHT = 0.25F, MOST_WEAPON_LIGHT = 1.5F;
static const double HURT_TINT = 60;
static const double BONUS_TINT = 26;

static const uint32_t *lit_by_place(const hud *shown, const tc_picture *sheet, int left,
                                    int width) {
    const tc_frame *frame = &shown->view->frame;
    float light[3] = {1, 1, 1};
    if (frame->mode == TC_VIEW_TEXTURED || frame->mode == TC_VIEW_FLAT) {
        tc_frame_light_at(frame, frame->camera.position, light);
    }
    for (int c = 0; c < 3; c++) {
        light[c] = fminf(fmaxf(light[c], LEAST_WEAPON_LIGHT), MOST_WEAPON_LIGHT);
    }
    return lit_picture_of(shown->theme->held_weapon, sheet, left, width, light);
}

static void draw_weapon(overlay *layer, const hud *shown) {
    const struct game_status *status = shown->status;
    int held = status->inventory.weapon;
    if (held == TC_NONE || status->flight.aboard || !shown->theme->weapons[held].pixels ||
        !shown->theme->held_weapon) {
        return;
    }
    const tc_picture *sheet = &shown->theme->weapons[held];
    int width = sheet->width / shown->data->weapons[held].frames;
    double scale =
        fmin(layer->frame_height / WEAPON_SCREEN_HEIGHT, layer->frame_width / WEAPON_SCREEN_WIDTH);
    const double *sway = shown->view->weapon_sway;
    double left = sway[0] * WEAPON_SWAY - width / 2.0;
    double top = fabs(sway[1]) * WEAPON_SWAY - sheet->height * (1 - status->weapon_lowered);
    overlay_bitmap(
        layer,
        (tc_bitmap){.pixels = lit_by_place(shown, sheet, status->weapon_frame * width, width),
                    .stride = width * (ptrdiff_t)sizeof(uint32_t),
                    .x = layer->frame_width / 2 + (int)(left * scale),
                    .y = layer->frame_height + (int)(top * scale) + 1,
                    .width = width,
                    .height = sheet->height,
                    .depth = 32,
                    .flags = TC_BITMAP_TRANS},
        scale);
}

/* It covers the frame, and stands on the middle of the bottom edge. */
static void draw_cockpit(overlay *layer, const hud *shown) {
    const tc_picture *picture = &shown->theme->cockpit;
    if (!shown->view->is_in_cockpit || !picture->pixels || !shown->theme->held_weapon) {
        return;
    }
    double scale = fmax((layer->frame_width + 2.0) / picture->width,
                        (layer->frame_height + 2.0) / picture->height);
    tc_bitmap bitmap =
        overlay_bitmap_of(picture, (int)(layer->frame_width - picture->width * scale) / 2,
                          layer->frame_height + 1 - (int)(picture->height * scale));
    bitmap.pixels = lit_by_place(shown, picture, 0, picture->width);
    overlay_bitmap(layer, bitmap, scale);
}

static void draw_flashes(overlay *layer, const hud *shown) {
    double strength = settings_factor(shown->chosen, SETTING_FLASHES);
    int hurt = (int)(shown->status->hurt * strength * HURT_TINT);
    int bonus = (int)(shown->status->bonus * strength * BONUS_TINT);
    if (hurt > 0 || bonus > 0) {
        overlay_tint(layer, overlay_whole(layer), hurt + bonus, bonus - hurt / 3, -hurt / 3);
    }
}

/* Four strokes round a point, from `gap` away, with shadows to show against any colour. */
static void draw_sight(overlay *layer, int x, int y, int gap, int length, uint32_t colour) {
    int group = overlay_begin_group(layer);
    for (int offset = 1; offset >= 0; offset--) {
        uint32_t ink = offset ? COLOUR_INK : colour;
        int across = x + offset;
        int down = y + offset;
        overlay_fill(layer, (box){across - gap - length + 1, down, length, 1}, ink);
        overlay_fill(layer, (box){across + gap, down, length, 1}, ink);
        overlay_fill(layer, (box){across, down - gap - length + 1, 1, length}, ink);
        overlay_fill(layer, (box){across, down + gap, 1, length}, ink);
    }
    overlay_end_group(layer, group);
}

static void draw_crosshair(overlay *layer, const hud *shown) {
    tc_camera camera = {.roll = shown->view->frame.camera.roll,
                        .fov = shown->view->frame.camera.fov};
    tc_vec2 aim = hud_marker_spot(layer, &camera, vec_of_angles(0, -shown->view->sight_drop));
    int x = layer->width / 2 + (int)lround(aim.x);
    int y = layer->height / 2 + (int)lround(aim.y);
    draw_sight(layer, x, y, 3, 3, COLOUR_BRIGHT);
    hit_marks_draw_hit(layer, shown->status, x, y);
}

tc_vec2 hud_marker_spot(const overlay *layer, const tc_camera *camera, tc_vec3 point) {
    enum { EDGE = 6 };
    tc_vec3 place = tc_camera_project(camera, layer->width, layer->height, point);
    tc_vec2 spot = {place.x - layer->width / 2.0, place.y - layer->height / 2.0};
    double reach = fmax(fabs(spot.x) / (layer->width / 2.0 - EDGE),
                        fabs(spot.y) / (layer->height / 2.0 - EDGE));
    return tc_vec2_scaled(spot, 1 / fmax(1, reach));
}

static void draw_objective(overlay *layer, const hud *shown) {
    const tc_camera *camera = &shown->view->frame.camera;
    double distance = tc_vec3_distance(camera->position, shown->status->objective.place);
    tc_vec2 spot = hud_marker_spot(layer, camera, shown->status->objective.place);
    int x = layer->width / 2 + (int)spot.x;
    int y = layer->height / 2 + (int)spot.y;
    draw_sight(layer, x, y, 9, 6, shown->theme->accent);
    if (tc_vec2_length(spot) > layer->height / 4.0) { /* dead ahead, it would hide the way */
        overlay_slant(layer, (box){x - 5, y - 5, 11, 11}, COLOUR_INK);
        overlay_slant(layer, (box){x - 3, y - 3, 7, 7}, shown->theme->accent);
    }
    box tab = {(int)tc_clamp(x - 12, 2, layer->width - 27), y + (y + 29 < layer->height ? 17 : -29),
               25, 12};
    overlay_panel(layer, tab);
    overlay_format(layer, tab.x + 13, tab.y + 6,
                   (text_style){.colour = shown->theme->accent, .align = ALIGN_CENTRE}, "%.0f",
                   distance);
}

static void draw_gauge(overlay *layer, const struct gauge *shown) {
    enum { WIDTH = 170, HEIGHT = 24, INSET = 9, ABOVE_DIALS = 98 };
    box area = {(layer->width - WIDTH) / 2, layer->height - ABOVE_DIALS, WIDTH, HEIGHT};
    text_style style = {
        .colour = COLOUR_BRIGHT, .align = ALIGN_CENTRE, .max_width = WIDTH - 2 * INSET};
    int group = overlay_begin_group(layer);
    overlay_panel(layer, area);
    overlay_text(layer, layer->width / 2, area.y + 7, style, shown->title);
    overlay_gauge(layer, (box){area.x + INSET, area.y + 14, WIDTH - 2 * INSET, 6}, shown->share,
                  COLOUR_DANGER, COLOUR_UNLIT);
    overlay_end_group(layer, group);
}

void hud_draw(overlay *layer, const hud *shown) {
    const struct game_status *status = shown->status;
    draw_weapon(layer, shown);
    draw_cockpit(layer, shown);
    draw_flashes(layer, shown);
    if (story_is_open(shown->played)) {
        return;
    }
    if (status->phase == PHASE_PLAYING && shown->chosen->values[SETTING_CROSSHAIR]) {
        draw_crosshair(layer, shown);
    }
    hit_marks_draw_wounds(layer, status);
    prompts_draw(layer, shown->theme, &shown->chosen->keys, shown->in_hand, status);
    status_bar_draw(layer, shown->theme, shown->data, status);
    status_bar_draw_counters(layer, shown->theme, shown->played, status);
    instruments_draw(layer, shown);
    if (status->gauge) {
        draw_gauge(layer, status->gauge);
    }
    if (status->objective.exists && status->flight.aboard && status->phase == PHASE_PLAYING) {
        draw_objective(layer, shown);
    }
}

int hud_draw_task(overlay *layer, const hud *shown) {
    enum { LEFT = 16, TOP = 6, HEIGHT = 13, PADDING = 7 };
    const struct objective *objective = &shown->status->objective;
    if (!objective->task || !shown->chosen->values[SETTING_TASKS]) {
        return 0;
    }
    char text[MESSAGE_BYTES];
    snprintf(text, sizeof text, objective->foes_left > 1 ? "%s: %d left" : "%s", objective->task,
             objective->foes_left);
    int room = layer->width - 3 * LEFT - (shown->theme->shows.has_compass ? COMPASS_WIDTH : 0);
    text_style style = messages_fit(layer, text, room, layer->height / 2);
    style.colour = shown->theme->accent;
    int width = (int)fmin(style.max_width, font_width(layer->face, text));
    int more_lines =
        overlay_paragraph_height(layer, style, text) - overlay_paragraph_height(layer, style, "M");
    int inset = PADDING + more_lines / 8; /* the panel leans */
    int group = overlay_begin_group(layer);
    overlay_panel(layer, (box){LEFT - PADDING, TOP, width + 2 * inset, HEIGHT + more_lines});
    overlay_paragraph(layer, LEFT - PADDING + inset, TOP + HEIGHT / 2, style, text);
    overlay_end_group(layer, group);
    return HEIGHT + more_lines + 1;
}

void hud_draw_banner(overlay *layer, const hud *shown, const char *level_name) {
    enum { HEIGHT = 28, PADDING = 16, BELOW_MESSAGES = 80 };
    text_style style = {.colour = COLOUR_BRIGHT,
                        .size = 2,
                        .align = ALIGN_CENTRE,
                        .max_width = layer->width - 3 * PADDING};
    int width = (int)fmin(style.max_width, style.size * font_width(layer->face, level_name));
    box area = {(layer->width - width) / 2 - PADDING,
                (int)fmax(BELOW_MESSAGES, layer->height / 4.0), width + 2 * PADDING, HEIGHT};
    overlay_panel(layer, area);
    overlay_slant(layer, (box){area.x - 6, area.y, 4, HEIGHT}, shown->theme->accent);
    overlay_slant(layer, (box){area.x + area.width + 2, area.y, 4, HEIGHT}, shown->theme->accent);
    overlay_text(layer, layer->width / 2, area.y + HEIGHT / 2, style, level_name);
}

void hud_draw_map_legend(overlay *layer, const hud *shown, const char *level_name) {
    enum { LEFT = 16, TOP = 34, LINE = 13 };
    const struct tally *count = &shown->status->tally;
    text_style plain = {.colour = COLOUR_TEXT};
    int group = overlay_begin_group(layer);
    overlay_text(layer, LEFT, TOP, (text_style){.colour = shown->theme->accent, .size = 2},
                 level_name);
    int y = TOP + LINE / 2;
    unsigned parts = shown->theme->shows.has_tally ? shown->theme->shows.tally.parts : 0;
    if (parts & TALLY_ENEMIES) {
        y += LINE;
        overlay_format(layer, LEFT, y, plain, "Enemies %d/%d", count->kills, count->enemies);
    }
    if (parts & TALLY_ITEMS) {
        y += LINE;
        overlay_format(layer, LEFT, y, plain, "Items %d/%d", count->items, count->all_items);
    }
    if (parts & TALLY_SECRETS && count->all_secrets > 0) {
        overlay_format(layer, LEFT, y + LINE, plain, "Secrets %d/%d", count->secrets,
                       count->all_secrets);
    }
    overlay_end_group(layer, group);
}
