/* A clock for limits on work, which a stall of the machine should not use up. */
#ifndef TILTCAST_CLOCK_H
#define TILTCAST_CLOCK_H

#ifdef __cplusplus
extern "C" {
#endif

/* The time that processors have spent on this program. A browser tells only the time of day. */
double tc_processor_seconds(void);

#ifdef __cplusplus
}
#endif

#endif
