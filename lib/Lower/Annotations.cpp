#include "Lower/Annotations.h"

namespace omasm {

void annotateFields(Chunk &chunk, const x86::Encoding &encoding,
                    const x86::EncodingLayout &layout) {
  const uint32_t start = chunk.size() - encoding.size;
  for (const auto [index, role] : llvm::enumerate(layout.prefixes)) {
    const uint32_t offset = start + layout.prefixOffset + index;
    chunk.annotate({Annotation::Kind::Prefix, offset, 1, static_cast<uint32_t>(role)});
  }
  chunk.annotateNumber(start + layout.displacementOffset, layout.displacementSize);
  chunk.annotateNumber(chunk.size() - encoding.immediateSize,
                       llvm::bit_floor(encoding.immediateSize));
}

} // namespace omasm
