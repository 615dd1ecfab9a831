// .RADIX and the processor directives, and PUSHCONTEXT and POPCONTEXT, which save and restore such
// choices.
#pragma once

#include "Lower/Core.h"

namespace omasm {

class Modes {
public:
  explicit Modes(Core &core) : core(core), context(core.context) {}

  void radix(Cursor tokens);
  void processor(Keyword directive);
  void pushContext(Cursor tokens);
  void popContext(Cursor tokens);

private:
  Core &core;
  Context &context;
  std::vector<Assumptions> savedAssumptions;
  std::vector<uint8_t> savedRadixes;
  std::vector<ListingMode> savedListings;
  std::vector<Processor> savedProcessors;
};

} // namespace omasm
