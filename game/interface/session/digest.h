/* The FNV-1a hash, to tell things apart cheaply. */
#ifndef INTERFACE_SESSION_DIGEST_H
#define INTERFACE_SESSION_DIGEST_H

#include <stddef.h>
#include <stdint.h>

#define DIGEST_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t digest_add(uint64_t digest, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        digest = (digest ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001B3);
    }
    return digest;
}

#endif
