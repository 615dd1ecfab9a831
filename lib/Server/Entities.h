// What a word of the source stands for, where that is defined, and where else it is named.
//
// There is no index to build at each edit. A question looks at the words that it is about, with
// what the assembly and its trace know of their lines.
#pragma once

#include "Server/Methods.h"

namespace omasm::server {

struct Entity {
  enum class Kind : uint8_t { None, Symbol, Field, Method, MacroParameter };

  Kind kind = Kind::None;
  const Identifier *name = nullptr;
  const Symbol *symbol = nullptr;
  const Label *procedure = nullptr; // that a symbol is local to
  Member member{};
  Callable method;
  const Trace::Block *block = nullptr;
  const SourceFile *blockFile = nullptr;

  explicit operator bool() const { return kind != Kind::None; }
  bool operator==(const Entity &other) const;
  StringRef spelling() const { return kind == Kind::Method ? method.name : name->spelling(); }
  /// Whether it is unknown outside one procedure or macro.
  bool isLocal() const { return procedure || block; }
};

Entity resolve(const Statement &statement, size_t index);
Entity entityOf(const Symbol &symbol);

/// The word that defines it or, if a macro has built that, the whole line. It has no file if the
/// entity is built in.
Site definitionOf(Analysis &analysis, const Entity &entity);
/// The same for a name that a line defines.
Site findName(Analysis &analysis, FileLine line, StringRef name);

struct Mention {
  Site site;
  uint32_t line;
  Entity entity;  // none for a word that means nothing there
  bool isPasted;  // with an &
  bool isSkipped; // in a false conditional
  bool followsDot;
};

/// Every place in the code of the files that have been read where a name is spelt.
std::vector<Mention> mentionsOf(Analysis &analysis, StringRef name);

} // namespace omasm::server
