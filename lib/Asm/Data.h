// The statements that place data or move the location counter, in a segment or in a structure.
#pragma once

#include "Asm/Structures.h"
#include "Code/DeferredStatements.h"
#include "Code/Emitter.h"
#include "Expr/Evaluator.h"
#include "Expr/TypeParser.h"
#include "Lower/Labels.h"
#include "Lower/Procedures.h"
#include "Model/Context.h"

namespace omasm {

class Data final : public Locator {
public:
  Data(Context &context, Evaluator &evaluator, TypeParser &typeParser, Emitter &emitter,
       DeferredStatements &deferred, Labels &labels, Procedures &procedures, Structures &structures)
      : context(context), evaluator(evaluator), typeParser(typeParser), emitter(emitter),
        deferred(deferred), labels(labels), procedures(procedures), structures(structures) {}

  /// `name` is null for data without one.
  void define(const Token *name, const Type &type, Cursor tokens);
  /// Whether define() would put values into the current segment as they are.
  bool takesPlainItems() const;
  /// Does what define() would for items that have been worked out, while takesPlainItems().
  void definePlain(const Token *name, const Type &type, Extent extent, ArrayRef<uint8_t> bytes);
  void label(const Token &name, Cursor tokens);
  /// Carries out ALIGN or EVEN.
  void align(Keyword directive, Cursor tokens);
  void origin(Cursor tokens);

  Value here() override;

private:
  Label *begin(const Token *name, const Type &type);
  void dropValues(Chunk &out, Chunk::Mark start);

  Context &context;
  Evaluator &evaluator;
  TypeParser &typeParser;
  Emitter &emitter;
  DeferredStatements &deferred;
  Labels &labels;
  Procedures &procedures;
  Structures &structures;
};

} // namespace omasm
