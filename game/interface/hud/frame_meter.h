/* A graph of how long the last frames took to draw. */
#ifndef INTERFACE_HUD_FRAME_METER_H
#define INTERFACE_HUD_FRAME_METER_H

#include "interface/draw/overlay.h"

enum { METER_FRAMES = 96, METER_HEIGHT = 20 };

/* Start from {0}. Times are seconds. */
typedef struct frame_meter {
    double draw_times[METER_FRAMES]; /* oldest first */
    double period_start, period_draw, period_present;
    int period_frames;
    double rate, draw, present; /* means of the last whole period, steady enough to read */
    uint8_t graph[METER_HEIGHT][METER_FRAMES];
} frame_meter;

void frame_meter_add(frame_meter *meter, double now, double draw, double present);
void frame_meter_draw(overlay *layer, frame_meter *meter, uint32_t accent);

#endif
