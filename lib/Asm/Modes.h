// .RADIX and the processor directives, and PUSHCONTEXT and POPCONTEXT, which save and restore such
// choices.
#pragma once

#include "Macro/Expander.h"
#include "Model/Context.h"

namespace omasm {

class Modes {
public:
  Modes(Context &context, Expander &expander) : context(context), expander(expander) {}

  void radix(Cursor tokens);
  void processor(Keyword directive);
  void pushContext(Cursor tokens);
  void popContext(Cursor tokens);

private:
  Context &context;
  Expander &expander;
  std::vector<Assumptions> savedAssumptions;
  std::vector<uint8_t> savedRadixes;
  std::vector<ListingMode> savedListings;
  std::vector<Processor> savedProcessors;
};

} // namespace omasm
