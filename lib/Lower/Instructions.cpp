#include "Lower/Instructions.h"

#include "Expr/Grammar.h"
#include "Expr/Messages.h"
#include "Lower/Annotations.h"
#include "Lower/Conversion.h"
#include "Lower/EvexModifiers.h"
#include "Lower/FarBranch.h"
#include "Lower/Messages.h"
#include "Lower/Printer.h"
#include "Lower/Warnings.h"
#include "X86/Messages.h"
#include "X86/Mismatch.h"
#include "X86/Requirements.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {

constexpr uint8_t waitOpcode = 0x9B;

void Instructions::assemble(Cursor tokens) {
  Opening opening{mnemonicOf(tokens.take()), {}};
  for (Mnemonic &prefix : opening.prefixes) {
    if (!x86::isPrefix(opening.mnemonic) || mnemonicOf(*tokens) == Mnemonic::None)
      break;
    prefix = opening.mnemonic;
    opening.mnemonic = mnemonicOf(tokens.take());
  }
  assemble(opening, tokens);
}

void Instructions::assemble(Mnemonic mnemonic, Cursor tokens) {
  assemble(Opening{mnemonic, {}}, tokens);
}

void Instructions::assemble(Opening opening, Cursor tokens) {
  deferred.attempt(tokens, [this, opening](Evaluation &evaluation, Cursor operands) {
    try {
      parseOperands(evaluation, opening, operands);
    } catch (const Error &) { // ml finds these faults first
      x86::checkProcessor(opening.mnemonic, context.environment().processor);
      x86::checkOperandCount(opening.mnemonic, countOperands(operands), mode());
      throw;
    }
  });
}

void Instructions::parseOperands(Evaluation &evaluation, Opening opening, Cursor tokens) {
  emitter.section().holdsInstructions = true;
  x86::Instruction instruction;
  instruction.mnemonic = opening.mnemonic;
  llvm::copy(opening.prefixes, instruction.prefixes);
  SmallVector<Value, 5> values;
  for (bool more = !tokens.atEnd(); more; more = tokens.accept(',')) {
    if (values.size() == instruction.operands.size())
      tokens.reject();
    evaluation.parse(tokens, values.emplace_back());
    if (tokens->is('{'))
      parseEvexModifiers(tokens, instruction, values.size() - 1);
  }
  expectNoClosing(tokens);
  tokens.expectEnd();
  if (monitor.isWatching() && !emitter.isRedoing()) [[unlikely]]
    monitor.noteInstruction(opening.mnemonic, values, tokens.position()[values.empty() ? 0 : -1],
                            evaluation.evaluator);
  finish(instruction, values);
}

void Instructions::emitValues(Mnemonic prefix, Mnemonic mnemonic, ArrayRef<Value> operands) {
  x86::Instruction instruction;
  instruction.mnemonic = mnemonic;
  instruction.prefixes[0] = prefix;
  finish(instruction, operands);
}

void Instructions::emit(Mnemonic mnemonic, ArrayRef<Value> operands) {
  Chunk &out = emitter.chunk();
  const uint32_t start = out.size();
  emitValues(Mnemonic::None, mnemonic, operands);
  if (out.isListed && out.size() != start) [[unlikely]]
    annotateGenerated(mnemonic, operands, start);
  if (monitor.text.printsCode()) [[unlikely]]
    monitor.text.print(textOf(mnemonic, operands));
}

std::string Instructions::textOf(Mnemonic mnemonic, ArrayRef<Value> operands) const {
  std::string text;
  llvm::raw_string_ostream stream(text);
  Printer(context, stream).instruction(mnemonic, SmallVector<Operand, 2>(operands));
  return text;
}

void Instructions::emitAsWritten(Mnemonic prefix, Mnemonic mnemonic, ArrayRef<Value> operands) {
  emitter.section().holdsInstructions = true;
  emitValues(prefix, mnemonic, operands);
}

void Instructions::annotateGenerated(Mnemonic mnemonic, ArrayRef<Value> operands, uint32_t start) {
  Chunk &out = emitter.chunk();
  out.annotate({Annotation::Kind::Generated, start, out.size() - start,
                static_cast<uint32_t>(generatedTexts.size())});
  if (context.options.listing.showsGenerated())
    generatedTexts.push_back(context.arena.copy(textOf(mnemonic, operands)));
}

const x86::BranchForms &Instructions::branchForms(Mnemonic mnemonic, Mnemonic prefix) {
  return encoder.branchForms(mnemonic, mode(), context.environment().processor, prefix);
}

void Instructions::jump(Mnemonic mnemonic, const Label &target) {
  if (monitor.isWatching() && !emitter.isRedoing())
    monitor.noteJump(mnemonic, target);
  emitter.branch(branchForms(mnemonic), target, 0, false);
  if (monitor.text.printsCode()) [[unlikely]]
    monitor.text.print(textOf(mnemonic, Value::of(target)));
}

Label &Instructions::newLabel() {
  Label &label = emitter.newLabel();
  if (monitor.text.isOn()) [[unlikely]]
    monitor.text.name(label);
  return label;
}

void Instructions::place(Label &label) {
  label.place = emitter.here();
  if (monitor.text.isOn()) [[unlikely]]
    monitor.text.printLabel(label);
}

/// ml takes some addresses without a size for a pointer. Here they do so only if they need a size.
void Instructions::encode(x86::Instruction &instruction, ArrayRef<Value> values,
                          x86::Encoding &encoding) {
  try {
    encoder.encode(instruction, mode(), context.environment().processor, encoding);
  } catch (const Error &) {
    if (context.settings.computesInWords() && cutToWords(values, instruction))
      return encoder.encode(instruction, mode(), context.environment().processor, encoding);
    const Value *memory = llvm::find_if(values, [](const Value &value) {
      return value.isMemory() && (value.type ? value.type->isCode() : value.impliesDword);
    });
    if (memory == values.end())
      throw;
    context.budget.noteMistake();
    instruction.operands[memory - values.begin()].size = addressSize(mode());
    encoder.encode(instruction, mode(), context.environment().processor, encoding);
  }
}

/// An immediate that the linker fills in, such as an absolute external, is as wide as what it goes
/// into. In flat code, one that goes into nothing is a word, except in PUSH. Only where there are
/// frames can one go into a byte.
static void sizeRelocatedImmediate(const Context &context, Mnemonic mnemonic,
                                   ArrayRef<Value> values, const Value &value,
                                   x86::Operand &operand) {
  if (!context.usesFrames()) {
    const bool isAbsolute = !value.type && value.isImmediate() && !value.label->isVariable;
    const bool isPush = mnemonic == Mnemonic::Push || mnemonic == Mnemonic::Pushd;
    const bool isWord = &value == values.begin() ? !isPush : values[0].size() == 2;
    if (isAbsolute && isWord && context.mode() == Mode::Bits32)
      operand.size = 2;
    return;
  }
  if (operand.size || operand.kind != x86::Operand::Kind::Immediate)
    return;
  if (mnemonic == Mnemonic::Int || (values.size() == 2 && values[1].size() == 1))
    operand.size = 1;
  else if (mnemonic == Mnemonic::Pushd)
    operand.size = 4;
  else
    operand.size = values[0].size() ? values[0].size() : addressSize(context.mode());
}

/// In ml64, a distance takes the widest field that there is, and only MOV has one of eight bytes.
static bool isWideDistance(Mnemonic mnemonic, ArrayRef<Value> values) {
  return mnemonic == Mnemonic::Mov && values.size() == 2 && values[0].isRegister &&
         values[0].base.kind == RegisterClass::Qword && values[1].isImmediate() && !values[1].type;
}

/// For an operand that has a label, or has been computed from labels. A displacement that has once
/// been long stays so, or the layout might never settle.
void Instructions::sizeForLabels(Mnemonic mnemonic, ArrayRef<Value> values, const Value &value,
                                 x86::Operand &operand) {
  if (value.label)
    sizeRelocatedImmediate(context, mnemonic, values, value, operand);
  if (value.isDistance && isWideDistance(mnemonic, values))
    operand.size = 8;
  if (value.certainty == Certainty::Provisional && value.isMemory() && emitter.isRedoing()) {
    bool &isLong = emitter.redoneStatement()->hasLongDisplacement;
    isLong |= !llvm::isInt<8>(value.number);
    operand.fullWidth = isLong;
  }
}

void Instructions::finish(x86::Instruction &instruction, ArrayRef<Value> values) {
  Chunk &out = emitter.chunk();
  const Mnemonic mnemonic = instruction.mnemonic;
  if (llvm::any_of(values, [](const Value &value) { return value.isUnknown; })) {
    constexpr int32_t worstCase = 11; // which is what IF and REPEAT see until it is known
    return out.appendZeros(x86::isBranch(mnemonic) ? worstCaseSize(branchForms(mnemonic))
                                                   : worstCase);
  }
  if (values.size() == 1 && x86::isBranch(mnemonic)) {
    if (values[0].isImmediate())
      return branch(instruction, values[0]);
    if (mnemonic != Mnemonic::Jmp && mnemonic != Mnemonic::Call)
      fail(values[0].size() ? msg::noIndirectJump : msg::operandNeedsSize);
  }

  hasReturned |= x86::isReturn(mnemonic);
  instruction.count = values.size();
  instruction.masm51 = context.settings.masm51;
  for (auto [value, operand] : llvm::zip_first(values, instruction.operands)) {
    convertOperand(context, value, mnemonic, mode(), operand);
    if (value.label || value.isDistance || value.certainty != Certainty::Certain)
      sizeForLabels(mnemonic, values, value, operand);
  }
  x86::Encoding encoding;
  encode(instruction, values, encoding);
  const Processor &processor = context.environment().processor;
  if (!processor.has32Bits()) [[unlikely]]
    x86::checkPrefixesBefore386(ArrayRef(encoding.bytes).take_front(encoding.size));
  if (processor.coprocessor == 1 && x86::needsWaitOn8087(mnemonic)) [[unlikely]]
    out.append(waitOpcode);
  addFixups(mnemonic, encoding, values);
  out.appendFront(encoding.bytes, encoding.size);
  if (out.isListed) [[unlikely]]
    annotateFields(out, encoding, encoder.layOut(instruction, mode(), processor, encoding));
}

/// For an instruction that is about to be appended. Each field gets its addend.
void Instructions::addFixups(Mnemonic mnemonic, x86::Encoding &encoding, ArrayRef<Value> values) {
  for (x86::Encoding::Field field : ArrayRef(encoding.fields).take_front(encoding.fieldCount)) {
    const Value &value = values[field.operand];
    if (field.size < 8 && !isNarrow(value.number))
      fail(msg::constantTooLarge);
    if (const Segment *home = value.label->place.segment; home && home->warnsOfStores)
      warnIfStore(context, mnemonic, field.operand);
    // The processor counts from the end of the instruction, the linker from that of the field.
    int64_t addend = value.number - (field.ripRelative ? encoding.size - field.offset - 4 : 0);
    RelocationKind kind =
        field.ripRelative ? RelocationKind::Relative32 : relocationFor(context, value, field.size);
    if (kind == RelocationKind::Address16 &&
        field.size == 4) // as in ml, LOWWORD then has no effect
      kind = RelocationKind::Address32;
    if (field.ripRelative && mnemonic == Mnemonic::Lea && values[0].size() == 8)
      kind = RelocationKind::LoadAddress32;
    Chunk &out = emitter.chunk();
    const FrameId frame =
        context.options.target.isSegmented() ? frameFor(context, value, mnemonic) : FrameId::Usual;
    out.addFixup(out.size() + field.offset, kind, *value.label, frame);
    for (unsigned byte = 0; byte < field.size; ++byte)
      encoding.bytes[field.offset + byte] = static_cast<uint64_t>(addend) >> 8 * byte;
  }
}

void Instructions::branch(const x86::Instruction &instruction, const Value &target) {
  const Mnemonic mnemonic = instruction.mnemonic;
  if (!target.label)
    fail(msg::jumpNeedsLabel);
  if (target.isOffset && !target.label->isCode() && !target.label->isVariable)
    fail(msg::wrongOperands);
  if (!isNarrow(target.number))
    fail(msg::constantTooLarge);
  const x86::BranchForms &forms = branchForms(mnemonic, instruction.prefixes[0]);
  if (context.environment().assumptions.forbidsSegment(reg::cs))
    throw Error{msg::jumpFromData, {}, {}, "is .CODE missing?"};
  if (target.isOverridden && mode() != Mode::Bits64 && isFarByOverride(target)) [[unlikely]] {
    if (const std::optional<Value> far = outsideCodeFrame(context, target))
      return emitFarBranch(context, emitter.chunk(), forms, *far);
    if (!target.type->isFar && mnemonic == Mnemonic::Call)
      emit(Mnemonic::Push, Value::of(reg::cs));
  }
  // ml64 takes a label of type FAR for a near one.
  if (target.type && target.type->isFar &&
      (mode() != Mode::Bits64 || target.typing == Value::Typing::Cast)) {
    if (target.certainty == Certainty::Unknown) // it may yet be defined here
      return;
    if (target.typing == Value::Typing::Cast || target.label->place.segment != &emitter.section())
      return emitFarBranch(context, emitter.chunk(), forms, target);
    if (mnemonic == Mnemonic::Call)
      emit(Mnemonic::Push, Value::of(reg::cs));
  } else if (context.usesFrames()) [[unlikely]] {
    checkNearTarget(context, *target.label);
    const bool isSized =
        target.typing == Value::Typing::Cast || target.label->place.segment != context.segment;
    if (isSized && target.isCodeLabel() && target.type->size != addressSize(mode()) &&
        target.certainty != Certainty::Unknown)
      return emitForeignBranch(emitter, forms, target);
  }
  auto addend = static_cast<int32_t>(target.number);
  bool isNear = target.typing == Value::Typing::Cast && !target.isShort;
  if (target.isShort ? forms.shortOpcode.empty() : isNear && forms.nearOpcode.empty())
    fail(msg::impossibleDistance);
  if (isNear)
    return emitter.nearBranch(forms, *target.label, addend);
  emitter.branch(forms, *target.label, addend, target.isShort);
}

} // namespace omasm
