// One record of an OMF object: a type, a length, the contents and a checksum. The names are those
// of the TIS specification, "Relocatable Object Module Format", version 1.1.
#pragma once

#include "Basic/LLVM.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace omasm {

class OmfRecord {
public:
  enum class Type : uint8_t {
    Theadr = 0x80,
    Coment = 0x88,
    Modend = 0x8A,
    Extdef = 0x8C,
    Pubdef = 0x90,
    Linnum = 0x94,
    Lnames = 0x96,
    Segdef = 0x98,
    Grpdef = 0x9A,
    Fixupp = 0x9C,
    Ledata = 0xA0,
    Comdef = 0xB0,
    Alias = 0xC6,
  };

  /// The most data in a record that old linkers read, and that a fixup can point into.
  static constexpr uint32_t mostData = 1024;
  static constexpr size_t longestName = 255;

  /// A wide record has offsets of 32 bits, and the next type number.
  explicit OmfRecord(Type type, bool isWide = false) : type(type), isWide(isWide) {}

  bool empty() const { return contents.empty(); }
  /// Whether a list should go on in another record. Until then any one entry fits.
  bool isFull() const { return contents.size() > mostData - longestName - 16; }

  OmfRecord &byte(uint8_t value) { return integer(value, 1); }
  OmfRecord &word(uint16_t value) { return integer(value, 2); }
  OmfRecord &offset(uint32_t value) { return integer(value, isWide ? 4 : 2); }
  OmfRecord &integer(uint32_t value, unsigned size);
  /// The number of a name, segment, group or external. They count from 1.
  OmfRecord &index(size_t value);
  /// The size of a communal variable.
  OmfRecord &length(uint32_t value);
  OmfRecord &name(StringRef text);
  OmfRecord &bytes(ArrayRef<uint8_t> data);

  /// Writes the record, and leaves it empty.
  void flush(llvm::raw_ostream &out);

private:
  Type type;
  bool isWide;
  SmallVector<uint8_t, mostData + 8> contents;
};

} // namespace omasm
