#include "materials/materials.h"

static const char FOLDER[] = "textures/materials";

void material_save(const char *name, struct relief relief) {
    image_save(relief_light(relief), FOLDER, name);
}

void material_save_frames(const char *name, int count, struct relief (*draw)(int frame)) {
    struct image sheet = {0};
    for (int frame = 0; frame < count; frame++) {
        struct image cell = relief_light(draw(frame));
        if (frame == 0) {
            sheet = image_create(count * cell.width, cell.height);
        }
        image_paste(sheet, cell, frame * cell.width, 0);
    }
    image_save(sheet, FOLDER, name);
}
