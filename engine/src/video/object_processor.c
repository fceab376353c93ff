#include <tiltcast/object_processor.h>

#include "base/isa.h"
#include "video/kernels.h"

void tc_object_list_draw(const tc_object_list *list, uint32_t *pixels, int width, int height,
                         int pitch) {
    tc_isa isa = isa_best();
    struct canvas canvas = {.pitch = pitch, .paint = KERNEL_PICK(bitmap_kernels, isa)->paint};
    for (int top = 0; top < height; top = canvas.area.bottom) {
        canvas.area = (struct region){0, top, width, top + int_min(WALK_LINES, height - top)};
        canvas.pixels = pixels + top * canvas.pitch;
        list_walk(list, &canvas);
    }
}
