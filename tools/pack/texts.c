#include "pack/texts.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

char *text_format(const char *format, ...) {
    va_list values;
    va_start(values, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, values) + 1;
    va_end(values);
    char *text = malloc(size);
    va_start(values, format);
    vsnprintf(text, size, format, values);
    va_end(values);
    return text;
}

bool texts_add(char ***texts, const char *text, size_t length) {
    for (int i = 0; i < arrlen(*texts); i++) {
        if (strncmp((*texts)[i], text, length) == 0 && (*texts)[i][length] == '\0') {
            return false;
        }
    }
    arrput(*texts, text_format("%.*s", (int)length, text));
    return true;
}

void texts_free(char **texts) {
    for (int i = 0; i < arrlen(texts); i++) {
        free(texts[i]);
    }
    arrfree(texts);
}

static void note_name(const char *path, void *names) {
    arrput(*(char ***)names, text_format("%s", tc_path_file_name(path)));
}

static int compare_texts(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

char **folder_names(const char *folder) {
    char **names = NULL;
    tc_folder_visit(folder, note_name, (void *)&names);
    if (names) {
        qsort((void *)names, arrlenu(names), sizeof *names, compare_texts);
    }
    return names;
}
