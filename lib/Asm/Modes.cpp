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

} // namespace

void Modes::radix(Cursor tokens) {
  // The operand is decimal, whatever the radix has been.
  const char *start = tokens->start;
  tokens.skipToEnd();
  LineBuffer text(StringRef(start, tokens->start - start));
  int64_t radix = 0;
  {
    llvm::SaveAndRestore<uint8_t> decimal(context.settings.dialect.radix, 10);
    radix = core.preprocessor.expander.evaluate(text.line());
  }
  if (radix < 2 || radix > 16)
    fail(msg::invalidRadix);
  context.settings.dialect.radix = radix;
}

void Modes::processor(Keyword directive) {
  Processor &processor = context.changeEnvironment().processor;
  if (directive <= Keyword::Cpu686P) {
    bool isPrivileged = directive >= Keyword::Cpu286P;
    uint8_t level = isPrivileged ? directive - Keyword::Cpu286P + 2 : directive - Keyword::Cpu8086;
    // Extensions that were asked for last until a processor that cannot have them.
    bool keepsExtensions = processor.level != Processor().level && level >= 5;
    processor = {level,
                 std::clamp<uint8_t>(level, 1, 3),
                 isPrivileged,
                 processor.mmx && keepsExtensions,
                 processor.k3d && keepsExtensions,
                 processor.xmm && keepsExtensions,
                 processor.avxEncoding};
  } else if (directive <= Keyword::Fpu387) {
    processor.coprocessor = directive - Keyword::No87;
  } else {
    processor.mmx = true;
    processor.k3d |= directive == Keyword::K3d;
    processor.xmm |= directive == Keyword::Xmm;
  }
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
