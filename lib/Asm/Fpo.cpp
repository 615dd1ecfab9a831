// The operands are the fields of Windows' FPO_DATA, and must be known when they are read.
#include "Asm/Fpo.h"

#include "Asm/Messages.h"
#include "Expr/Messages.h"
#include "Lower/Messages.h"

namespace omasm {

void describeFrame(Context &context, Evaluator &evaluator, const Emitter &emitter,
                   const Procedure *procedure, Cursor tokens) {
  // Dwords of locals and of parameters, bytes of prologue, saved registers, use of EBP, frame type.
  static constexpr std::pair<unsigned, unsigned> shiftsAndWidths[] = {{0, 32}, {32, 16}, {48, 8},
                                                                      {56, 3}, {60, 1},  {62, 2}};
  uint64_t fields = 0;
  for (const auto &[shift, width] : shiftsAndWidths) {
    tokens.expect(shift == 0 ? '(' : ',');
    const int64_t value = Operators::number(evaluator.parse(tokens));
    if (!llvm::isUIntN(width, value))
      fail(msg::initializerTooLarge);
    fields |= static_cast<uint64_t>(value) << shift;
  }
  tokens.expect(')');
  tokens.expectEnd();
  if (procedure)
    context.debugInfo.frames.push_back({procedure->label, emitter.here(), fields});
  else
    context.report(msg::outsideProcedure);
}

} // namespace omasm
