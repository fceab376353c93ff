#include "cli/draw_options.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "cli/arguments.h"

enum { SIZE = 1, FOV, THREADS, ISA, MODE, COLOURS, PIXEL_SIZE };
enum { MIN_FOV = 1, MAX_FOV = 170, MAX_PIXEL_SIZE = 64, MOST_COLOURS = 256 };

static const char *const mode_names[] = {
    [TC_VIEW_TEXTURED] = "textured", [TC_VIEW_FLAT] = "flat",       [TC_VIEW_UNLIT] = "unlit",
    [TC_VIEW_DEPTH] = "depth",       [TC_VIEW_OUTLINE] = "outline",
};

static bool is_frame_side(double pixels) {
    return pixels >= 1 && pixels <= TC_MAX_FRAME_SIDE && pixels == floor(pixels);
}

static void read_size(const char *text, tc_renderer_options *renderer) {
    double size[2] = {0};
    if (numbers_parse(text, "xX", size, 2) != 2 || !is_frame_side(size[0]) ||
        !is_frame_side(size[1])) {
        usage_error("--size takes WIDTHxHEIGHT, each from 1 to %d, not '%s'", TC_MAX_FRAME_SIDE,
                    text);
    }
    renderer->width = (int)size[0];
    renderer->height = (int)size[1];
}

static tc_isa read_isa(const char *text) {
    for (tc_isa isa = TC_ISA_BASELINE; isa <= TC_ISA_AVX512; isa++) {
        if (strcasecmp(text, tc_isa_name(isa)) == 0) {
            return isa;
        }
    }
    usage_error("--isa takes baseline, avx2 or avx512, not '%s'", text);
}

static tc_view_mode read_mode(const char *text) {
    for (tc_view_mode mode = TC_VIEW_TEXTURED; mode <= TC_VIEW_OUTLINE; mode++) {
        if (strcasecmp(text, mode_names[mode]) == 0) {
            return mode;
        }
    }
    usage_error("--mode takes textured, flat, unlit, depth or outline, not '%s'", text);
}

static int read_colours(const char *text) {
    if (strcasecmp(text, "full") == 0 || strcmp(text, "0") == 0) {
        return 0;
    }
    if (strcmp(text, "16") != 0 && strcmp(text, "64") != 0 && strcmp(text, "256") != 0) {
        usage_error("--colours takes full, 256, 64 or 16, not '%s'", text);
    }
    return option_integer("colours", text, 1, MOST_COLOURS);
}

static void read_option(poptContext context, enum poptCallbackReason reason,
                        const struct poptOption *option, const char *text, const void *data) {
    (void)context;
    (void)reason;
    struct draw_options *options = (struct draw_options *)data;
    switch (option->val) {
    case SIZE:
        read_size(text, &options->renderer);
        break;
    case FOV:
        options->fov = option_number(option->longName, text, MIN_FOV, MAX_FOV);
        break;
    case THREADS:
        options->renderer.threads = option_integer(option->longName, text, 1, TC_MAX_THREADS);
        break;
    case ISA:
        options->renderer.isa = read_isa(text);
        break;
    case MODE:
        options->mode = read_mode(text);
        options->has_mode = true;
        break;
    case COLOURS:
        options->colours = read_colours(text);
        options->has_colours = true;
        break;
    default:
        options->renderer.pixel_size = option_integer(option->longName, text, 1, MAX_PIXEL_SIZE);
    }
}

struct poptOption draw_options_entry(struct draw_options *options) {
    const struct poptOption table[DRAW_TABLE_SIZE] = {
        {NULL, 0, POPT_ARG_CALLBACK, (void *)read_option, 0, (const char *)options, NULL},
        {"size", 0, POPT_ARG_STRING, NULL, SIZE, "the frame's size in pixels", "WxH"},
        {"fov", 0, POPT_ARG_STRING, NULL, FOV, "horizontal field of view", "DEG"},
        {"threads", 0, POPT_ARG_STRING, NULL, THREADS, "threads that draw", "N"},
        {"isa", 0, POPT_ARG_STRING, NULL, ISA, "baseline, avx2 or avx512", "NAME"},
        {"mode", 0, POPT_ARG_STRING, NULL, MODE, "textured, flat, unlit, depth or outline", "M"},
        {"colours", 0, POPT_ARG_STRING, NULL, COLOURS, "full, 256, 64 or 16", "N"},
        {"pixel-size", 0, POPT_ARG_STRING, NULL, PIXEL_SIZE, "draw pixels N times as big", "N"},
        POPT_TABLEEND,
    };
    memcpy(options->table, table, sizeof table);
    return (struct poptOption){
        .argInfo = POPT_ARG_INCLUDE_TABLE, .arg = options->table, .descrip = "Drawing:"};
}
