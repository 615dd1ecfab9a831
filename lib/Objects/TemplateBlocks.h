// BEGIN_INIT and END_INIT, between which a program writes a class's template by hand.
#pragma once

#include "Objects/ProcedureIndex.h"

namespace omasm {

class TemplateBlocks {
public:
  TemplateBlocks(Context &context, Emitter &emitter, Declarer &declarer, Helpers &helpers,
                 Classes &classes, ProcedureIndex &procedureIndex)
      : context(context), emitter(emitter), declarer(declarer), helpers(helpers), classes(classes),
        procedureIndex(procedureIndex) {}

  void begin(ArrayRef<WordArgument> arguments);
  void end();
  /// Sees a statement. In a template, the procedures that it names belong to the class.
  void see(ArrayRef<Token> tokens);
  /// Fails if a template is open.
  void expectClosed() const;

private:
  void defineLabel(const Identifier *label);
  void check(const Class &type) const;

  Context &context;
  Emitter &emitter;
  Declarer &declarer;
  Helpers &helpers;
  Classes &classes;
  ProcedureIndex &procedureIndex;
  Class *open = nullptr;
  Place start;
};

} // namespace omasm
