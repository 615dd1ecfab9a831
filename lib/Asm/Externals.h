// The directives that concern the linker: what is public, what is external, where the program
// starts, and which libraries it needs.
#pragma once

#include "Lower/Core.h"

namespace omasm {

/// What those directives have asked for that no label holds.
struct LinkRequests {
  /// A name that may not be defined until the end of the source.
  struct Mention {
    Identifier *name;
    std::string spelling;
    Language language;
    Location location;
  };

  std::vector<Mention> publics;
  std::vector<Mention> lateConstants; // that EXTERNDEF names after their definition
  std::vector<Mention> safeHandlers;
  std::vector<std::pair<Label *, Mention>> fallbacks; // of weak externals
  std::vector<std::pair<Label *, Mention>> aliases;
  std::vector<std::string> libraries;
  Label *entry = nullptr;
};

class Externals {
public:
  explicit Externals(Core &core) : core(core), context(core.context) {}

  void makePublic(Cursor tokens);
  /// Reports the public names that the source has left undefined.
  void checkPublics();
  /// Carries out EXTERN or EXTERNDEF.
  void declare(Linkage linkage, Cursor tokens);
  void declarePrototype(const Token &name, Cursor tokens);
  void declareCommon(Cursor tokens);
  void alias(Line operand);
  void includeLibrary(Line operand);
  void safeHandler(Cursor tokens);
  void setEntry(Cursor tokens);

  LinkRequests requests;

private:
  LinkRequests::Mention mention(const Token &name, Language language = Language::None);

  Core &core;
  Context &context;
};

} // namespace omasm
