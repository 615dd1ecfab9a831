// The preamble of 32-bit code, in 64-bit code. `.MODEL FLAT` switches the high-level language on,
// and a processor directive may come just before it. ml64 has neither, so /EP prints neither.
#pragma once

#include "Lower/PlainText.h"

namespace omasm {

class HighLevelSwitch {
public:
  HighLevelSwitch(Context &context, PlainText &text) : context(context), text(text) {}

  /// Sees a statement whose first word has no meaning. Gives false unless it is of the preamble.
  bool takePreamble(Cursor tokens);
  /// Sees each directive of 64-bit code. Gives true if there is nothing more to do for it.
  bool takeDirective(Keyword directive, Cursor operands);

private:
  bool takeModel(Cursor operands);
  void showAsInMl64(Keyword directive, Cursor operands);
  void hideOptions(Cursor operands);

  Context &context;
  PlainText &text;
  /// A processor directive, which is a mistake unless the switch follows.
  std::string earlyWord;
  Origin earlyOrigin;
};

} // namespace omasm
