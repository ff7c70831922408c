#include "InklingZlibShim.h"

#define ZLIB_CONST
#include <stdlib.h>
#include <zlib.h>

// A stream is copied for each record, and a lower memory level makes that copy smaller.
enum { rawWindowBits = -15, level = 5, memoryLevel = 6 };

struct inkling_zlib_deflater {
  z_stream stream;
};

uint32_t inkling_zlib_checksum(uint32_t checksum, const void *bytes, size_t count) {
  return count == 0 ? checksum : (uint32_t)crc32(checksum, bytes, (uInt)count);
}

inkling_zlib_deflater *inkling_zlib_deflater_open(const uint8_t *dictionary, size_t count) {
  inkling_zlib_deflater *deflater = calloc(1, sizeof *deflater);
  if (deflater == NULL || deflateInit2(&deflater->stream, level, Z_DEFLATED, rawWindowBits,
                                       memoryLevel, Z_DEFAULT_STRATEGY) != Z_OK) {
    free(deflater);
    return NULL;
  }
  if (count > 0) deflateSetDictionary(&deflater->stream, dictionary, (uInt)count);
  return deflater;
}

void inkling_zlib_deflater_close(inkling_zlib_deflater *deflater) {
  deflateEnd(&deflater->stream);
  free(deflater);
}

size_t inkling_zlib_deflate(inkling_zlib_deflater *deflater, const uint8_t *input, size_t count,
                            uint8_t *output, size_t capacity) {
  // Copying a stream is many times faster than reading the dictionary again.
  z_stream stream;
  if (deflateCopy(&stream, &deflater->stream) != Z_OK) return 0;
  stream.next_in = input;
  stream.avail_in = (uInt)count;
  stream.next_out = output;
  stream.avail_out = (uInt)capacity;
  size_t length = deflate(&stream, Z_FINISH) == Z_STREAM_END ? capacity - stream.avail_out : 0;
  deflateEnd(&stream);
  return length;
}

bool inkling_zlib_inflate(const uint8_t *dictionary, size_t dictionaryCount, const uint8_t *input,
                          size_t count, uint8_t *output, size_t outputCount) {
  z_stream stream = {.next_in = input, .avail_in = (uInt)count,
                     .next_out = output, .avail_out = (uInt)outputCount};
  if (inflateInit2(&stream, rawWindowBits) != Z_OK) return false;
  if (dictionaryCount > 0) inflateSetDictionary(&stream, dictionary, (uInt)dictionaryCount);
  bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return isWhole;
}
