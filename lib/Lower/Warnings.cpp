#include "Lower/Warnings.h"

#include "Lower/Messages.h"

namespace omasm {

/// Whether ml knows that an instruction writes to its first operand. It overlooks some that do,
/// such as FST, MOVBE, the string instructions and all of AVX.
static bool writesFirstOperand(StringRef name) {
  static constexpr StringRef writers[] = {
      "adc",       "add",     "and",   "arpl",   "btc",     "btr",    "bts",    "dec",
      "extractps", "fbstp",   "fist",  "fistp",  "fisttp",  "fnsave", "fnstcw", "fnstenv",
      "fnstsw",    "fsave",   "fstcw", "fstenv", "fstsw",   "inc",    "neg",    "not",
      "or",        "pop",     "rcl",   "rcr",    "rol",     "ror",    "sal",    "sar",
      "sbb",       "sgdt",    "shl",   "shld",   "shr",     "shrd",   "sidt",   "sldt",
      "smsw",      "stmxcsr", "str",   "sub",    "vmptrst", "xadd",   "xor",    "xsave"};
  if (name.starts_with("mov"))
    return name != "movbe" && name != "movs";
  return name.starts_with("set") || name.starts_with("pextr") || name.starts_with("cmpxchg") ||
         llvm::is_contained(writers, name);
}

void warnIfStore(Context &context, x86::Mnemonic mnemonic, unsigned operand) {
  const StringRef name = x86::spelling(mnemonic);
  if (name == "xchg" || (operand == 0 && writesFirstOperand(name)))
    context.report(msg::writesReadOnly);
}

void warnOfUnusedNames(Context &context, const Procedure &procedure) {
  if (!context.diagnostics.shows(msg::unusedLocal))
    return;
  for (const Local *local : llvm::concat<Local *const>(procedure.parameters, procedure.locals))
    if (!local->isReferenced)
      context.report(msg::unusedLocal, local->spelling());
}

} // namespace omasm
