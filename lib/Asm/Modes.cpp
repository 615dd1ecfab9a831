#include "Asm/Modes.h"

#include "Asm/Messages.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {
namespace {

enum ContextPart : uint8_t { Assumes = 1, Radix = 2, Listing = 4, Cpu = 8 };

/// ml takes a list, and heeds only its first word.
unsigned parseContextParts(Cursor tokens) {
  size_t choice = tokens.takeChoice({"assumes", "radix", "listing", "cpu", "all"});
  if (!tokens.accept(','))
    tokens.expectEnd();
  return choice == 4 ? Assumes | Radix | Listing | Cpu : 1U << choice;
}

template <class T> T takeSaved(std::vector<T> &saved) {
  if (saved.empty())
    fail(msg::unmatchedBlock, "POPCONTEXT has no PUSHCONTEXT");
  T last = saved.back();
  saved.pop_back();
  return last;
}

/// A processor brings its own coprocessor. Extensions that were asked for last until one that
/// cannot have them.
void chooseLevel(Processor &processor, uint8_t level, bool isPrivileged) {
  const bool isFirstChoice = processor.level == Processor().level;
  if (isFirstChoice || level < 5) {
    processor.mmx = false;
    processor.k3d = false;
    processor.xmm = false;
  }
  processor.level = level;
  processor.coprocessor = std::clamp<uint8_t>(level, 1, 3);
  processor.privileged = isPrivileged;
}

} // namespace

void Modes::radix(Cursor tokens) {
  // The operand is decimal, whatever the radix has been.
  const char *start = tokens->start;
  tokens.skipToEnd();
  LineBuffer text(StringRef(start, tokens->start - start));
  int64_t radix = 0;
  {
    llvm::SaveAndRestore<uint8_t> decimal(context.settings.dialect.radix, 10);
    radix = expander.evaluate(text.line());
  }
  if (radix < 2 || radix > 16)
    fail(msg::invalidRadix);
  context.settings.dialect.radix = radix;
}

void Modes::processor(Keyword directive) {
  using enum Keyword;
  static_assert(Cpu686 - Cpu8086 == 6 && Cpu286P - Cpu686 == 1 && Cpu686P - Cpu286P == 4 &&
                    No87 - Cpu686P == 1 && Fpu387 - No87 == 3,
                "a directive's place gives its level");
  assert(directive >= Cpu8086 && directive <= Xmm);
  Processor &processor = context.changeEnvironment().processor;
  if (directive <= Cpu686) {
    chooseLevel(processor, directive - Cpu8086, /*isPrivileged=*/false);
  } else if (directive <= Cpu686P) {
    chooseLevel(processor, directive - Cpu286P + 2, /*isPrivileged=*/true);
  } else if (directive <= Fpu387) {
    processor.coprocessor = directive - No87;
  } else {
    processor.mmx = true;
    processor.k3d |= directive == K3d;
    processor.xmm |= directive == Xmm;
  }
  const bool namesProcessor = directive <= Cpu686P || directive >= Fpu387;
  if (namesProcessor && processor.has32Bits())
    context.needFullExpressions();
  if (namesProcessor && !context.segment && context.settings.model == MemoryModel::None)
    context.settings.defaultMode = processor.has32Bits() ? Mode::Bits32 : Mode::Bits16;
}

void Modes::pushContext(Cursor tokens) {
  unsigned parts = parseContextParts(tokens);
  context.budget.keep(2 * sizeof(Assumptions));
  if (parts & Assumes)
    savedAssumptions.push_back(context.environment().assumptions);
  if (parts & Radix)
    savedRadixes.push_back(context.settings.dialect.radix);
  if (parts & Listing)
    savedListings.push_back(context.settings.listing);
  if (parts & Cpu)
    savedProcessors.push_back(context.environment().processor);
}

void Modes::popContext(Cursor tokens) {
  unsigned parts = parseContextParts(tokens);
  if (parts & Assumes)
    context.changeEnvironment().assumptions = takeSaved(savedAssumptions);
  if (parts & Radix)
    context.settings.dialect.radix = takeSaved(savedRadixes);
  if (parts & Listing)
    context.settings.listing = takeSaved(savedListings);
  if (parts & Cpu)
    context.changeEnvironment().processor = takeSaved(savedProcessors);
}

} // namespace omasm
