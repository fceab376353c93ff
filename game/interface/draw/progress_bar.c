#include "interface/draw/progress_bar.h"

#include <stddef.h>

enum { BARS_ACROSS = 3, BARS_DOWN = 80 }; /* that would fill the frame */

static const uint32_t BACKGROUND = 0xFF0C0E14, TRACK = 0xFF2A2E3A, FILLING = 0xFFE8D8B0;

void progress_bar_draw(platform_frame target, double done) {
    int width = target.width / BARS_ACROSS;
    int height = target.height / BARS_DOWN + 1;
    int left = (target.width - width) / 2;
    int top = (target.height - height) / 2;
    for (int y = 0; y < target.height; y++) {
        uint32_t *row = target.pixels + (ptrdiff_t)y * target.pitch;
        for (int x = 0; x < target.width; x++) {
            bool is_on_bar = y >= top && y < top + height && x >= left && x < left + width;
            row[x] = !is_on_bar ? BACKGROUND : x < left + width * done ? FILLING : TRACK;
        }
    }
}
