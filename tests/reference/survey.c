#include "reference/survey.h"

#include <stdlib.h>
#include <string.h>

#include <stb_image.h>
#include <tiltcast/files.h>
#include <tiltcast/lander.h>

#include "support/testing.h"

enum { LANDER_TILES = 256 };

struct survey *survey_create(const char *text, const char *path) {
    struct survey *survey = calloc(1, sizeof *survey);
    assert_non_null(survey);
    assert_true(tc_map_parse(&survey->map, text, strlen(text), path, NULL));
    survey->path = tc_map_keep(&survey->map, path, strlen(path) + 1);
    survey->art = tc_map_keep(&survey->map, NULL, sizeof *survey->art);
    const tc_map_landscape *land = survey->map.landscape;
    if (land && land->heightmap) {
        char *file = tc_path_beside(path, land->heightmap);
        survey->greys = stbi_load_16(file, &survey->size[0], &survey->size[1], NULL, STBI_grey);
        assert_non_null(survey->greys);
        free(file);
    } else if (land) {
        survey->size[0] = survey->size[1] = LANDER_TILES;
        survey->hills =
            tc_map_keep(&survey->map, NULL, sizeof(int32_t) * LANDER_TILES * LANDER_TILES);
    }
    return survey;
}

void survey_destroy(struct survey *survey) {
    if (survey) {
        stbi_image_free(survey->greys);
        tc_map_clear(&survey->art->owner);
        tc_map_clear(&survey->map);
        free(survey);
    }
}

bool survey_is_offshore(const struct survey *survey, int i, int j) {
    return survey->map.landscape->island &&
           (survey_wrap(survey, 0, i) != i || survey_wrap(survey, 1, j) != j);
}

struct corner survey_corner(const struct survey *survey, int i, int j) {
    const tc_map_landscape *land = survey->map.landscape;
    if (survey_is_offshore(survey, i, j)) {
        return (struct corner){land->sea_z, TC_LANDER_SEA_LEVEL};
    }
    int number = survey_wrap(survey, 1, j) * survey->size[0] + survey_wrap(survey, 0, i);
    if (survey->greys) {
        double height = land->height * (survey->greys[number] / (double)UINT16_MAX);
        return (struct corner){land->sea_z + height,
                               (int32_t)(TC_LANDER_SEA_LEVEL - (int64_t)(height * TC_LANDER_TILE))};
    }
    int32_t *altitude = &survey->hills[number];
    if (*altitude == 0) {
        uint32_t x = (uint32_t)((int)land->origin.x + i) * TC_LANDER_TILE + TC_LANDER_TILE / 2;
        uint32_t z = (uint32_t)((int)land->origin.y - j) * TC_LANDER_TILE;
        *altitude = tc_lander_altitude((int32_t)x, (int32_t)z);
    }
    return (struct corner){land->sea_z + (double)(TC_LANDER_SEA_LEVEL - *altitude) / TC_LANDER_TILE,
                           *altitude};
}
