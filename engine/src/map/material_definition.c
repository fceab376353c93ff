#include "map/material_definition.h"

#include <string.h>

#include <tiltcast/files.h>

#include "map/masonry.h"

static const double min_size = 1.0 / 256;
static const double max_size = 256;
static const double default_opacity = 0.35;

bool material_definition_is_inline(const char *text) {
    static const char *const suffixes[] = {".png", ".jpg", ".jpeg", ".bmp"};
    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++) {
        if (tc_path_has_suffix(text, suffixes[i])) {
            return true;
        }
    }
    return text[0] == '#' || strcmp(text, "sky") == 0 || masonry_find(text);
}

static void paint_masonry(struct loader *loader, const tc_json *place, const struct masonry *style,
                          struct art_material *art) {
    if (!sources_count_pixels(loader, place, MASONRY_SIDE * MASONRY_SIDE)) {
        return;
    }
    uint32_t *pixels = SCRATCH_NEW(loader, uint32_t, MASONRY_SIDE * MASONRY_SIDE);
    struct art_picture *frame = SCRATCH_NEW(loader, struct art_picture, 1);
    if (pixels && frame) {
        masonry_paint(style, pixels);
        *frame = (struct art_picture){pixels, MASONRY_SIDE, MASONRY_SIDE, MASONRY_SIDE};
        art->frames = frame;
        art->frame_count = 1;
    }
}

static void read_picture(struct loader *loader, const tc_json *path, int frames,
                         struct material_definition *material) {
    material->sheets = SCRATCH_NEW(loader, struct sheet, 1);
    if (material->sheets) {
        material->sheets[material->sheet_count++] = sheet_open(loader, path, frames, 1);
    }
}

static void read_frame_list(struct loader *loader, const tc_json *list,
                            struct material_definition *material) {
    if (!list->value->child) {
        tc_json_error(list, "the list is empty; give the path of each frame");
    }
    int count = tc_json_list(list, MAX_FRAMES);
    material->sheets = count ? SCRATCH_NEW(loader, struct sheet, count) : NULL;
    for (tc_json item = tc_json_first(list); material->sheets && item.value; tc_json_next(&item)) {
        material->sheets[material->sheet_count++] = sheet_open(loader, &item, 1, 1);
    }
}

static void read_text(struct loader *loader, const tc_json *json,
                      struct material_definition *material) {
    const char *text = json->value->valuestring;
    const struct masonry *style = masonry_find(text);
    if (style) {
        paint_masonry(loader, json, style, &material->art);
    } else if (strcmp(text, "sky") == 0) {
        material->art.sky = true;
    } else if (text[0] == '#' && !strchr(text, '.')) {
        material->art.colour = tc_json_colour(json, 0);
    } else if (!strpbrk(text, "./\\")) {
        tc_json_error(json,
                      "\"%.60s\" is neither a colour nor a picture; write \"#rrggbb\", or a path "
                      "such as \"brick.png\"",
                      text);
    } else {
        read_picture(loader, json, 1, material);
    }
}

static void read_size(const tc_json *json, struct art_material *art) {
    tc_json member = tc_json_member(json, "size");
    double size[2] = {1, 1};
    if (cJSON_IsArray(member.value)) {
        tc_json_numbers(&member, min_size, max_size, size, 2);
    } else {
        size[0] = tc_json_number(&member, min_size, max_size, 1);
        size[1] = size[0];
    }
    art->repeats_u = (float)(1 / size[0]);
    art->repeats_v = (float)(1 / size[1]);
}

static void read_look(struct loader *loader, const tc_json *json,
                      struct material_definition *material) {
    tc_json picture = tc_json_member(json, "picture");
    tc_json frames = tc_json_member(json, "frames");
    int looks = (picture.value != NULL) + cJSON_IsArray(frames.value) + has_member(json, "colour");
    if (looks > 1 || (looks == 0 && !material->art.glass)) {
        tc_json_error(json, "give one of \"picture\", \"colour\" or a list of \"frames\"");
    } else if (cJSON_IsArray(frames.value)) {
        read_frame_list(loader, &frames, material);
    } else if (picture.value) {
        read_picture(loader, &picture, tc_json_integer(&frames, 1, MAX_FRAMES, 1), material);
    }
}

static void read_object(struct loader *loader, const tc_json *json,
                        struct material_definition *material) {
    struct art_material *art = &material->art;
    art->glass = has_member(json, "glass");
    art->tint = tc_json_get_colour(json, "glass", 0);
    art->opacity = (float)tc_json_get_number(json, "opacity", 0, 1, default_opacity);
    art->colour = tc_json_get_colour(json, "colour", art->tint);
    art->glows = tc_json_get_bool(json, "glow", false);
    art->frames_per_second = sheet_read_rate(json);
    read_size(json, art);
    read_look(loader, json, material);
}

struct material_definition material_definition_read(struct loader *loader, const tc_json *json) {
    struct material_definition material = {.art = {.repeats_u = 1, .repeats_v = 1}};
    if (cJSON_IsString(json->value)) {
        read_text(loader, json, &material);
    } else if (!cJSON_IsObject(json->value)) {
        tc_json_error(json, "give a colour such as \"#3a6b35\", a picture's path, or an object");
    } else if (is_object_of(json, KEYS_MATERIAL)) {
        read_object(loader, json, &material);
    }
    return material;
}

void material_definition_decode(struct loader *loader, struct material_definition *material,
                                const tc_json *place) {
    if (material->sheet_count == 0) {
        return;
    }
    int most = material->sheet_count + material->sheets[0].columns;
    struct art_picture *frames = SCRATCH_NEW(loader, struct art_picture, most);
    material->art.frames = frames;
    for (int i = 0; frames && i < material->sheet_count; i++) {
        if (sheet_cut(loader, &material->sheets[i], place, frames + material->art.frame_count)) {
            material->art.frame_count += material->sheets[i].columns;
        }
    }
}
