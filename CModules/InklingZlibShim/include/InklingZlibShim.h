#ifndef INKLING_ZLIB_SHIM_H
#define INKLING_ZLIB_SHIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// zlib's streams are set up by macros and must not move, so they stay on this side.

/// Continues a CRC-32 over some more bytes.
uint32_t inkling_zlib_checksum(uint32_t checksum, const void *_Nullable bytes, size_t count);

/// A compressor that has read a dictionary. Any number of threads may use it at once.
typedef struct inkling_zlib_deflater inkling_zlib_deflater;

/// Returns null if there is no memory.
inkling_zlib_deflater *_Nullable inkling_zlib_deflater_open(const uint8_t *_Nullable dictionary,
                                                            size_t count);

void inkling_zlib_deflater_close(inkling_zlib_deflater *_Nonnull deflater);

/// Writes raw DEFLATE data and returns its length, or 0 if it does not fit in `capacity`.
size_t inkling_zlib_deflate(inkling_zlib_deflater *_Nonnull deflater,
                            const uint8_t *_Nullable input, size_t count,
                            uint8_t *_Nullable output, size_t capacity);

/// Returns whether `input` is raw DEFLATE data that fills `output` exactly.
bool inkling_zlib_inflate(const uint8_t *_Nullable dictionary, size_t dictionaryCount,
                          const uint8_t *_Nullable input, size_t count, uint8_t *_Nullable output,
                          size_t outputCount);

#endif
