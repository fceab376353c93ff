/* The settings as a JSON file that players may edit. */
#ifndef INTERFACE_SETTINGS_SETTINGS_FILE_H
#define INTERFACE_SETTINGS_SETTINGS_FILE_H

#include <tiltcast/report.h>

#include "interface/settings/settings.h"

/* Each reports what it cannot use, and leaves the default in its place. No file is no fault. */
void settings_parse(settings *chosen, const char *text, size_t size, const char *file,
                    tc_report *report);
void settings_load(settings *chosen, const char *path, tc_report *report);

/* Which of the settings the player has changed. */
typedef struct settings_changes {
    bool any;
    bool values[SETTING_COUNT];
    bool keys[CONTROL_COUNT];
} settings_changes;

/* Writes those changes over what the file says now, since an editor or another copy of the game may
 * have changed the rest. A file with a fault is first kept as PATH.1.bak (or the next free number),
 * so that nothing a player typed is lost. Returns false after adding an error. */
bool settings_save(const settings *chosen, const settings_changes *changes, const char *path,
                   tc_report *report);

#endif
