#include "interface/draw/skin.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>
#include <tiltcast/json.h>

enum { PLAIN_ACCENT = 0xFFB03A, MAX_ICON_SIDE = 32, MAX_LOGO_SIDE = 1024, MAX_COCKPIT_SIDE = 1024 };

static const uint32_t OPAQUE = 0xFF000000;
static const uint32_t HALF_OPAQUE = 0x80000000;

void cut_out_load(const char *path, int max_width, int max_height, tc_picture *picture,
                  tc_report *report) {
    tc_picture_load(path, picture, report);
    bool is_wide = picture->width * max_height > picture->height * max_width;
    int side = is_wide ? picture->width : picture->height;
    int max_side = is_wide ? max_width : max_height;
    if (side > max_side &&
        !tc_picture_shrink(picture, (picture->width * max_side + side - 1) / side,
                           (picture->height * max_side + side - 1) / side)) {
        tc_report_add(report, TC_ERROR, "%s: out of memory; scale the picture down", path);
        tc_picture_free(picture);
    }
    for (int i = 0; i < picture->width * picture->height; i++) {
        picture->pixels[i] = picture->pixels[i] >= HALF_OPAQUE ? picture->pixels[i] | OPAQUE : 0;
    }
}

static const char *read_path(skin *theme, const tc_json *json) {
    const char *name = tc_json_text(json, NULL);
    if (!name) {
        return NULL;
    }
    theme->files[theme->file_count] = tc_path_find_beside(json->file, name);
    return theme->files[theme->file_count++];
}

static void read_picture(skin *theme, const tc_json *json, int max_side, tc_picture *picture) {
    const char *path = read_path(theme, json);
    if (path) {
        cut_out_load(path, max_side, max_side, picture, json->report);
    }
}

/* Cuts off the clear columns at each side, so that the picture lines up with text. */
static void trim_sides(tc_picture *picture) {
    int left = picture->width;
    int right = 0;
    for (int i = 0; i < picture->width * picture->height; i++) {
        int x = i % picture->width;
        left = picture->pixels[i] && x < left ? x : left;
        right = picture->pixels[i] && x >= right ? x + 1 : right;
    }
    int width = right > left ? right - left : 0;
    for (ptrdiff_t y = 0; y < picture->height; y++) {
        memmove(picture->pixels + y * width, picture->pixels + y * picture->width + left,
                (size_t)width * sizeof(uint32_t));
    }
    picture->width = width;
}

static void read_icons(skin *theme, const tc_json *icons) {
    if (tc_json_names(icons, SKIN_MAX_ICONS) == 0) {
        return;
    }
    for (tc_json item = tc_json_first(icons); item.value; tc_json_next(&item)) {
        icon *added = &theme->icons[theme->icon_count++];
        added->name = strdup(item.key);
        read_picture(theme, &item, MAX_ICON_SIDE, &added->picture);
    }
}

static void read_skin(skin *theme, const tc_json *json) {
    static const char *const KEYS[] = {"font",       "font_size", "logo",    "accent",     "icons",
                                       "status_bar", "level_end", "cockpit", "chase_view", "radar",
                                       "attitude",   "compass",   "totals",  NULL};
    tc_json_object(json, KEYS);
    tc_json sheet = tc_json_member(json, "font");
    tc_json logo = tc_json_member(json, "logo");
    tc_json cockpit = tc_json_member(json, "cockpit");
    tc_json accent = tc_json_member(json, "accent");
    tc_json icons = tc_json_member(json, "icons");
    double em = tc_json_get_number(json, "font_size", FONT_LEAST_EM, FONT_MOST_EM, FONT_USUAL_EM);
    font_load(&theme->face, read_path(theme, &sheet), em, json->report);
    read_picture(theme, &logo, MAX_LOGO_SIDE, &theme->logo);
    trim_sides(&theme->logo);
    read_picture(theme, &cockpit, MAX_COCKPIT_SIDE, &theme->cockpit);
    theme->accent = tc_json_colour(&accent, PLAIN_ACCENT);
    read_icons(theme, &icons);
}

static void load_weapons(skin *theme, const struct game_data *data, tc_report *report) {
    int most_pixels = theme->cockpit.width * theme->cockpit.height;
    for (int i = 0; i < data->weapon_count; i++) {
        tc_picture *sheet = &theme->weapons[i];
        if (data->weapons[i].picture) {
            cut_out_load(data->weapons[i].picture, TC_MAX_PICTURE_SIDE, TC_MAX_PICTURE_SIDE, sheet,
                         report);
        }
        int pixels = sheet->width / data->weapons[i].frames * sheet->height;
        most_pixels = pixels > most_pixels ? pixels : most_pixels;
    }
    theme->held_weapon = lit_picture_create(most_pixels);
    if (!theme->held_weapon) {
        tc_report_add(report, TC_ERROR, "out of memory for the weapons' pictures");
    }
}

void skin_load(skin *theme, const struct game_data *data, tc_report *report) {
    *theme = (skin){.accent = PLAIN_ACCENT};
    tc_json root = tc_json_root(data->document, data->path, report);
    tc_json json = tc_json_member(&root, "interface");
    read_skin(theme, &json);
    theme->shows = displays_read(&json, data);
    load_weapons(theme, data, report);
}

void skin_free(skin *theme) {
    font_free(&theme->face);
    tc_picture_free(&theme->logo);
    tc_picture_free(&theme->cockpit);
    for (int i = 0; i < theme->icon_count; i++) {
        free(theme->icons[i].name);
        tc_picture_free(&theme->icons[i].picture);
    }
    for (int i = 0; i < MAX_WEAPONS; i++) {
        tc_picture_free(&theme->weapons[i]);
    }
    free(theme->held_weapon);
    theme->held_weapon = NULL;
    while (theme->file_count > 0) {
        free(theme->files[--theme->file_count]);
    }
    theme->icon_count = 0;
}

const tc_picture *skin_icon(const skin *theme, const char *name) {
    for (int i = 0; name && i < theme->icon_count; i++) {
        const icon *each = &theme->icons[i];
        if (each->name && each->picture.pixels && strcmp(each->name, name) == 0) {
            return &each->picture;
        }
    }
    return NULL;
}

uint32_t colour_darkened(uint32_t colour) {
    return colour - (colour >> 2 & 0x3F3F3F);
}
