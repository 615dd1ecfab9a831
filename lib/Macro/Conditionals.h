// The blocks of conditional assembly.
#pragma once

#include "Macro/Predicates.h"

namespace omasm {

/// The directive that opens a line, after any %.
Keyword openingKeyword(Context &context, Line line);

class Conditionals {
public:
  Conditionals(Context &context, Input &input, MacroHost &host, Expander &expander)
      : context(context), input(input), expander(expander), predicates(context, host, expander) {}

  /// Carries out IF, ELSE, ENDIF or one of their kin, and skips the lines that it rules out.
  void branch(Keyword directive, Line operand);
  void expectClosed() const;

  size_t depth() const { return blocks.size(); }
  void leaveTo(size_t outerDepth) { blocks.truncate(std::min(outerDepth, blocks.size())); }

private:
  struct Block {
    bool hasChosen = false;
    bool hasElse = false;
  };

  bool enters(Keyword directive, Line operand);
  Keyword takeKeyword(Line &line);
  bool skipToBranch(Keyword &directive, Line &operand, LineBuffer &buffer);

  Context &context;
  Input &input;
  Expander &expander;
  Predicates predicates;
  SmallVector<Block, 32> blocks;
};

} // namespace omasm
