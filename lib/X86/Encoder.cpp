// Finds an instruction's form through a cache of shapes, and hands the form to the emitter.
#include "X86/Encoder.h"

#include "X86/Emitter.h"
#include "X86/Messages.h"
#include "X86/Requirements.h"
#include "X86/Selection.h"

#include "llvm/ADT/DenseMap.h"

#include <bit>
#include <map>

namespace omasm::x86 {
namespace {

using ShapeKey = std::array<uint64_t, sizeof(Shape) / sizeof(uint64_t)>;

struct ShapeKeyInfo {
  static ShapeKey getEmptyKey() { return {}; }
  static ShapeKey getTombstoneKey() { return {0, 1}; }
  // Written out, as the library's general hashing and comparison take longer than the encoding.
  static unsigned getHashValue(const ShapeKey &key) {
    constexpr uint64_t golden = 0x9E3779B97F4A7C15;
    return (key[0] ^ std::rotl(key[1] * golden, 32) ^ (key[2] + key[3]) * 31) * golden >> 40;
  }
  static bool isEqual(const ShapeKey &a, const ShapeKey &b) {
    return ((a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3])) == 0;
  }
};

bool repeats(PrefixKind kind) {
  return kind == PrefixKind::Repeat || kind == PrefixKind::RepeatWhile;
}

/// Checks that the prefixes suit the instruction, and returns the one that asks for VEX or EVEX.
PrefixKind checkPrefixes(const Instruction &instruction) {
  PrefixKind request = PrefixKind::None;
  for (const Mnemonic prefix : instruction.prefixes) {
    if (prefix == Mnemonic::None)
      continue;
    const PrefixKind kind = entryOf(prefix).is;
    // MOVSD and CMPSD are also the names of SSE instructions.
    const bool isVector = llvm::any_of(ArrayRef(instruction.operands).take_front(instruction.count),
                                       [](const Operand &o) { return o.base.isVector(); });
    const PrefixKind takes = isVector ? PrefixKind::None : entryOf(instruction.mnemonic).takes;
    const bool isTolerated = instruction.masm51 && repeats(kind) && repeats(takes);
    if (kind >= PrefixKind::Vex)
      request = kind;
    else if (kind != takes && kind != PrefixKind::Hint && !isTolerated)
      fail(msg::prefixNotAllowed);
  }
  return request;
}

} // namespace

struct Encoder::State {
  struct Branch {
    Encoding shortForm, nearForm;
    BranchForms forms;
  };

  explicit State(Machine machine) : machine(machine), emitter(machine) {}

  const Machine machine;
  Emitter emitter;
  Processor processor; // that `choices` were made for
  llvm::DenseMap<ShapeKey, const Form *, ShapeKeyInfo> choices;
  std::map<Mnemonic, Branch> branches;
};

Encoder::Encoder(Machine machine) : state(std::make_unique<State>(machine)) {}
Encoder::~Encoder() = default;

void Encoder::encode(const Instruction &instruction, Processor processor, Encoding &result) {
  if (processor != state->processor) {
    state->processor = processor;
    state->choices.clear();
  }
  const PrefixKind request =
      instruction.hasPrefix() ? checkPrefixes(instruction) : PrefixKind::None;
  const Shape shape = shapeOf(instruction, request, state->machine);
  const Form *&form = state->choices[std::bit_cast<ShapeKey>(shape)];
  if (!form) {
    // In ml, a fault in an address comes before one in the choice of operands.
    for (const Operand &operand : ArrayRef(instruction.operands).take_front(instruction.count))
      if (operand.kind == Operand::Kind::Memory)
        addressOf(operand, state->machine);
    form = &selectForm(shape, state->machine, processor);
  }
  const bool prefersVex3 =
      request == PrefixKind::None && processor.avxEncoding == AvxEncoding::Vex3;
  state->emitter.emit(*form, instruction, prefersVex3 ? PrefixKind::Vex3 : request, result);
}

const BranchForms &Encoder::branchForms(Mnemonic mnemonic, Processor processor) {
  checkProcessor(mnemonic, processor);
  const auto [place, isNew] = state->branches.try_emplace(mnemonic);
  State::Branch &branch = place->second;
  if (!isNew)
    return branch.forms;

  for (const Form &form : formsOf(mnemonic)) {
    const Pattern &target = signatureOf(form).operands[0];
    if (target.role != Role::Target || !(form.machines & bit(state->machine)))
      continue;
    const bool isShort = target.size == 1;
    Encoding &encoding = isShort ? branch.shortForm : branch.nearForm;
    state->emitter.emit(form, {.mnemonic = mnemonic, .count = 1}, PrefixKind::None, encoding);
    (isShort ? branch.forms.shortOpcode : branch.forms.nearOpcode) =
        ArrayRef(encoding.bytes).take_front(encoding.size - target.size);
  }
  return branch.forms;
}

} // namespace omasm::x86
