#include "rules/command.h"

#include "rules/maths.h"

int16_t command_take_angle(double *degrees) {
    int16_t steps = (int16_t)tc_clamp(*degrees * COMMAND_STEPS_PER_DEGREE, -INT16_MAX, INT16_MAX);
    *degrees -= (double)steps / COMMAND_STEPS_PER_DEGREE;
    return steps;
}
