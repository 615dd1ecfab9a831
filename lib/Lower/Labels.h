// Defines labels, matches them with what has been declared, and keeps those of a procedure to it.
#pragma once

#include "Code/DeferredStatements.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace omasm {

class Labels {
public:
  Labels(Context &context, Evaluator &evaluator, Emitter &emitter, DeferredStatements &deferred)
      : context(context), evaluator(evaluator), emitter(emitter), deferred(deferred) {}

  /// Defines a label here, which may have been declared by EXTERNDEF.
  Label &define(const Token &name, const Type *type);
  /// Defines `name:`, `name::` or `@@:` here.
  void defineCode(const Token &name, bool isGlobal);
  /// Declares a label that is defined elsewhere, or later.
  Label &declare(const Token &name, const Type *type, Linkage linkage, Language language);
  /// Notes a PUBLIC that comes before the definition of its name.
  void awaitPublic(const Identifier &name, Language language) { earlyPublics[&name] = language; }
  /// Notes a label that the linker may need to know.
  void link(Label &label) { linkedLabels.push_back(&label); }
  ArrayRef<Label *> linked() const { return linkedLabels; }

  /// Notes that an equate has made `label` from the address of `source`.
  void noteEquate(const Label &label, const Label &source);
  /// The procedure whose address an equate has made a label from; for any other label, itself.
  const Label &originOf(const Label &label) const {
    const Label *procedure = equatedProcedures.lookup(&label);
    return procedure ? *procedure : label;
  }
  const Label &originOf(const Label &&) const = delete;

  /// Whether a defined label is a procedure, or a code label that stands just before one.
  bool isFunction(const Label &label) const {
    return label.isProcedure || secondEntries.contains(&label);
  }

  /// Notes that a procedure's code ends here.
  void noteEnd(const Label &procedure) {
    if (procedure.isDefined())
      ends.emplace_back(&procedure, static_cast<Section *>(procedure.place.segment)->end());
  }
  ArrayRef<std::pair<const Label *, Place>> procedureEnds() const { return ends; }

  void openScope();
  void closeScope();
  /// Makes a symbol last only as long as the innermost scope.
  void addToScope(Symbol &symbol);
  ArrayRef<Symbol *> inScope() const {
    return ArrayRef(scoped).drop_front(scopes.back().firstSymbol);
  }

private:
  struct Scope {
    size_t firstSymbol;
    size_t firstDeferred;
    AnonymousLabels outerAnonymous;
  };

  void noteCode(const Label &label);

  Context &context;
  Evaluator &evaluator;
  Emitter &emitter;
  DeferredStatements &deferred;
  std::vector<Label *> linkedLabels;
  llvm::DenseMap<const Identifier *, Language> earlyPublics;
  std::vector<std::pair<const Label *, Place>> ends;
  llvm::DenseMap<const Label *, const Label *> equatedProcedures;
  SmallVector<const Label *, 4> latestCode; // the code labels at the latest place that has any
  llvm::DenseSet<const Label *> secondEntries;
  SmallVector<Scope, 2> scopes;
  std::vector<Symbol *> scoped;
};

} // namespace omasm
