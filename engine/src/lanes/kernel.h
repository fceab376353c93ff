/* Kernel sources are compiled once for each instruction set, with ISA set to its name. */
#ifndef LANES_KERNEL_H
#define LANES_KERNEL_H

#define KERNEL_QUOTE(text) #text
#define KERNEL_TEXT(text) KERNEL_QUOTE(text)
#define KERNEL_PASTE(name, isa) name##_##isa
#define KERNEL_JOIN(name, isa) KERNEL_PASTE(name, isa)

/* Follows a declaration in a kernel header. The function keeps its plain name in the source, and
 * each build of it gets a symbol of its own: `void paint(void) KERNEL(paint);`. */
#define KERNEL(name) __asm__(KERNEL_TEXT(__USER_LABEL_PREFIX__) #name "_" KERNEL_TEXT(ISA))

/* The C name of this build's copy of something that a dispatcher picks: name_avx2, say. */
#define KERNEL_EXPORT(name) KERNEL_JOIN(name, ISA)

/* For dispatchers: declares each build's copy of a const table, and picks one by tc_isa. */
#if defined(__x86_64__)
#define KERNEL_DECLARE(type, name) extern const type name##_baseline, name##_avx2, name##_avx512
#define KERNEL_PICK(name, isa)                                                                     \
    ((isa) == TC_ISA_AVX512 ? &name##_avx512                                                       \
     : (isa) == TC_ISA_AVX2 ? &name##_avx2                                                         \
                            : &name##_baseline)
#else
#define KERNEL_DECLARE(type, name) extern const type name##_baseline
#define KERNEL_PICK(name, isa) ((void)(isa), &name##_baseline)
#endif

#endif
