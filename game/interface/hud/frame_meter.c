#include "interface/hud/frame_meter.h"

#include <math.h>
#include <string.h>

#include "interface/draw/skin.h"

enum { MARGIN = 12, PADDING = 12, LINE = 11, ABOVE_STATUS_BAR = 128 };

static const double PERIOD_SECONDS = 0.5;

void frame_meter_add(frame_meter *meter, double now, double draw, double present) {
    memmove(meter->draw_times, meter->draw_times + 1, sizeof(double) * (METER_FRAMES - 1));
    meter->draw_times[METER_FRAMES - 1] = draw;
    meter->period_frames++;
    meter->period_draw += draw;
    meter->period_present += present;
    if (now - meter->period_start >= PERIOD_SECONDS) {
        meter->rate = meter->period_frames / (now - meter->period_start);
        meter->draw = meter->period_draw / meter->period_frames;
        meter->present = meter->period_present / meter->period_frames;
        meter->period_start = now;
        meter->period_frames = 0;
        meter->period_draw = 0;
        meter->period_present = 0;
    }
}

/* The mean comes a third of the way up. */
static void plot(frame_meter *meter) {
    for (int x = 0; x < METER_FRAMES; x++) {
        double height = ceil(meter->draw_times[x] / fmax(meter->draw, 1e-6) * METER_HEIGHT / 3);
        for (int y = 0; y < METER_HEIGHT; y++) {
            meter->graph[y][x] = METER_HEIGHT - y <= height ? INK_FACE : INK_NONE;
        }
    }
}

static void draw_figure(overlay *layer, int y, const char *name, double value, int decimals) {
    int right = layer->width - MARGIN - PADDING;
    overlay_text(layer, right - METER_FRAMES, y, (text_style){.colour = COLOUR_TEXT}, name);
    overlay_format(layer, right, y, (text_style){.colour = COLOUR_BRIGHT, .align = ALIGN_RIGHT},
                   "%.*f", decimals, value);
}

void frame_meter_draw(overlay *layer, frame_meter *meter, uint32_t accent) {
    int left = layer->width - MARGIN - PADDING - METER_FRAMES;
    int top = layer->height - ABOVE_STATUS_BAR;
    int graph_top = top + 4 * LINE - 3;
    int group = overlay_begin_group(layer);
    overlay_panel(
        layer, (box){left - PADDING, top, METER_FRAMES + 2 * PADDING, 4 * LINE + METER_HEIGHT + 2});
    draw_figure(layer, top + LINE - 2, "Frames/s", meter->rate, 0);
    draw_figure(layer, top + 2 * LINE - 2, "Draw ms", meter->draw * 1000, 2);
    draw_figure(layer, top + 3 * LINE - 2, "Show ms", meter->present * 1000, 2);
    plot(meter);
    overlay_bitmap(layer,
                   (tc_bitmap){.pixels = meter->graph,
                               .stride = METER_FRAMES,
                               .x = left * layer->unit,
                               .y = graph_top * layer->unit,
                               .width = METER_FRAMES,
                               .height = METER_HEIGHT,
                               .depth = 8,
                               .flags = TC_BITMAP_TRANS,
                               .palette = overlay_palette(layer, accent, 0)},
                   layer->unit);
    overlay_end_group(layer, group);
}
