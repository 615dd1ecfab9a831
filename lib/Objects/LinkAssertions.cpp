#include "Objects/LinkAssertions.h"

#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

namespace omasm {

/// A number for everything that modules must agree on to share objects of a class.
static uint32_t fingerprint(const Class &type) {
  std::string text;
  llvm::raw_string_ostream out(text);
  out << type.size() << ' ' << (type.base ? type.base->name : "");
  if (type.constructorCanFail)
    out << " fails";
  for (const Field &field : type.type->fields)
    out << ' ' << (field.name ? field.name->spelling() : "") << field.offset;
  for (const Method &method : type.methods) {
    out << ' ' << method.name.written << method.offset << method.isAbstract << method.isThisCall
        << llvm::to_underlying(method.signature().language);
    for (const Parameter &parameter : method.signature().parameters)
      out << ',' << (parameter.type ? parameter.type->size : 0);
  }
  uint64_t hash = llvm::xxh3_64bits(StringRef(text).lower());
  for (const auto &[method, how] : type.overrides)
    hash += llvm::xxh3_64bits(method->name.written.lower());
  return hash & 0x7FFF'FFFF;
}

void LinkAssertions::state(const Class &type, StringRef relation, StringRef name, bool holds) {
  values[linkedName(context, type.name + "@" + relation + "@" + name.lower())] |= holds;
}

void LinkAssertions::stateLayout(const Class &type) {
  values[linkedName(context, type.name + "@layout")] = fingerprint(type);
}

void LinkAssertions::publish() {
  for (const auto &[name, value] : values) {
    declarer.declare(name, "EQU", int64_t{value});
    declarer.declare("PUBLIC", name);
  }
}

} // namespace omasm
