#include <stdio.h>
#include <stdlib.h>

#include <tiltcast/files.h>

#include "interface/app/app.h"

/* A window's own pixels may have gaps between rows, and anything in their top byte. */
static tc_picture copy_frame(platform_frame frame) {
    tc_picture copy = {frame.width, frame.height,
                       malloc(sizeof(uint32_t) * (size_t)frame.width * (size_t)frame.height)};
    for (int y = 0; y < frame.height && copy.pixels; y++) {
        for (int x = 0; x < frame.width; x++) {
            copy.pixels[y * frame.width + x] = frame.pixels[y * frame.pitch + x] | 0xFF000000;
        }
    }
    return copy;
}

void app_take_screenshot(app *self, platform_frame frame) {
    char *folder = tc_path_join(self->data_folder ? self->data_folder : ".", "screenshots");
    tc_picture copy = copy_frame(frame);
    if (folder && copy.pixels && tc_folder_create(folder, &self->problems)) {
        char path[TC_PATH_SIZE];
        int number = 0;
        do {
            snprintf(path, sizeof path, "%s/tiltcast-%04d.png", folder, ++number);
        } while (tc_file_exists(path));
        if (tc_picture_save_png(&copy, path, &self->problems)) {
            app_say(self, "Saved %s", path);
        }
    }
    free(copy.pixels);
    free(folder);
}
