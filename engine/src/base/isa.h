/* Choosing among the instruction sets that kernels are built for. */
#ifndef BASE_ISA_H
#define BASE_ISA_H

#include <tiltcast/render.h>

/* The fastest that this processor can run; never TC_ISA_BEST. */
tc_isa isa_best(void);

#endif
