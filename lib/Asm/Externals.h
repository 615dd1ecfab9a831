// The directives that concern the linker: what is public, what is external, where the program
// starts, and which libraries it needs.
#pragma once

#include "Expr/TypeParser.h"
#include "Lower/Labels.h"
#include "Macro/Expander.h"

#include "llvm/ADT/MapVector.h"

namespace omasm {

/// What those directives have asked for that no label holds.
struct LinkRequests {
  /// A name that may not be defined until the end of the source.
  struct Mention {
    Identifier *name;
    StringRef spelling;
    Language language;
    Location location;
  };

  struct Alias {
    StringRef spelling;
    Mention target;
  };
  using Aliases = llvm::MapVector<Identifier *, Alias>;

  std::vector<Mention> publics;
  std::vector<Mention> safeHandlers;
  std::vector<std::pair<Label *, Mention>> fallbacks; // of weak externals
  Aliases aliases;
  std::vector<std::string> libraries;
  Label *entry = nullptr;
  int32_t entryAddend = 0; // only in segmented formats
};

class Externals {
public:
  Externals(Context &context, Expander &expander, Evaluator &evaluator, TypeParser &typeParser,
            Labels &labels)
      : context(context), expander(expander), evaluator(evaluator), typeParser(typeParser),
        labels(labels) {}

  void makePublic(Cursor tokens);
  /// Carries out EXTERN or EXTERNDEF.
  void declare(Linkage linkage, Cursor tokens);
  void declarePrototype(const Token &name, Cursor tokens);
  void declareCommon(Cursor tokens);
  void alias(Line operand);
  void includeLibrary(Line operand);
  void safeHandler(Cursor tokens);
  void setEntry(Cursor tokens);
  /// At the end of the source: reports the public names that it has left undefined, and gives each
  /// alias its meaning.
  void finish();

  LinkRequests requests;

private:
  LinkRequests::Mention mention(const Token &name, Language language = Language::None);
  void declareOne(Linkage linkage, Cursor &tokens);
  void declareOneCommon(Cursor &tokens);
  Token takeAliasName(Line &operand, LineBuffer &text);
  void bindAliases();

  Context &context;
  Expander &expander;
  Evaluator &evaluator;
  TypeParser &typeParser;
  Labels &labels;
  // EXTERNDEF makes a constant that is already defined public, but only EXTERN gives it a language.
  std::vector<size_t> lateConstants; // indexes in requests.publics
  llvm::DenseSet<const Identifier *>
      awaitedConstants; // that EXTERNDEF names before their definition
  llvm::DenseMap<const Identifier *, Language> constantLanguages;
};

} // namespace omasm
