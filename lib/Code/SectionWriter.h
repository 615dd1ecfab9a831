// Turns a section whose layout is settled into its final bytes and relocations.
#pragma once

#include "Code/Section.h"

namespace omasm {

/// What a relocation names in order to reach a label.
struct SymbolReference {
  uint32_t symbol; // an index in Module::symbols
  int32_t offset;  // of the label from that symbol
};

class SymbolResolver {
public:
  /// The index in Module::symbols of a symbol that stands at the label itself.
  virtual uint32_t symbolOf(const Label &label) = 0;
  virtual SymbolReference referenceTo(const Label &label) = 0;
  virtual bool isFunction(const Label &label) const = 0;
  /// Only for segmented formats.
  virtual AddressFrame frameOf(const Fixup &fixup) = 0;

protected:
  ~SymbolResolver() = default;
};

/// Empties `section` as it goes.
Module::Section writeSection(Context &context, Section &section, SymbolResolver &resolver);

} // namespace omasm
