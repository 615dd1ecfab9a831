// Finds an instruction's form through a cache of shapes, and hands the form to the emitter.
#include "X86/Encoder.h"

#include "X86/Emitter.h"
#include "X86/Prefixes.h"
#include "X86/Requirements.h"
#include "X86/Selection.h"

#include "llvm/ADT/DenseMap.h"

#include <bit>
#include <map>

namespace omasm::x86 {
namespace {

constexpr uint8_t escapeOpcode = 0x0F; // with which a near conditional jump begins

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

} // namespace

struct Encoder::State {
  struct Branch {
    Encoding shortForm, nearForm;
    BranchForms forms;
  };

  void switchTo(Mode newMode, Processor newProcessor);
  const Form &formOf(const Instruction &instruction, Prefixes &prefixes);

  std::unique_ptr<Emitter> emitter; // for the present mode
  Processor processor;              // that `choices` were made for, in that mode
  llvm::DenseMap<ShapeKey, const Form *, ShapeKeyInfo> choices;
  std::map<std::tuple<Mnemonic, Mnemonic, Mode, bool>, Branch> branches;
};

void Encoder::State::switchTo(Mode newMode, Processor newProcessor) {
  const bool changesMode = !emitter || emitter->mode != newMode;
  if (!changesMode && newProcessor == processor)
    return;
  if (changesMode)
    emitter = std::make_unique<Emitter>(newMode);
  processor = newProcessor;
  choices.clear();
}

/// Also fills in the prefixes that go with the form.
inline const Form &Encoder::State::formOf(const Instruction &instruction, Prefixes &prefixes) {
  const Mode mode = emitter->mode;
  if (instruction.hasPrefix())
    prefixes = prefixesOf(instruction, mode);
  const Shape shape = shapeOf(instruction, prefixes.request, mode);
  const Form *&form = choices[std::bit_cast<ShapeKey>(shape)];
  if (!form) {
    // In ml, a fault in an address comes before one in the choice of operands.
    for (const Operand &operand : instruction.usedOperands())
      if (operand.kind == Operand::Kind::Memory)
        addressOf(operand, mode);
    form = &selectForm(shape, mode, processor);
  }
  if (prefixes.request == PrefixKind::None && processor.avxEncoding == AvxEncoding::Vex3)
    prefixes.request = PrefixKind::Vex3;
  return *form;
}

Encoder::Encoder() : state(std::make_unique<State>()) {}
Encoder::~Encoder() = default;

void Encoder::encode(const Instruction &instruction, Mode mode, Processor processor,
                     Encoding &result) {
  state->switchTo(mode, processor);
  Prefixes prefixes;
  const Form &form = state->formOf(instruction, prefixes);
  state->emitter->emit(form, instruction, prefixes, result);
}

EncodingLayout Encoder::layOut(const Instruction &instruction, Mode mode, Processor processor,
                               const Encoding &encoding) {
  state->switchTo(mode, processor);
  Prefixes prefixes;
  const Form &form = state->formOf(instruction, prefixes);
  return state->emitter->layOut(form, instruction, prefixes, encoding);
}

const BranchForms &Encoder::branchForms(Mnemonic mnemonic, Mode mode, Processor processor,
                                        Mnemonic prefix) {
  assert(isBranch(mnemonic));
  checkProcessor(mnemonic, processor);
  const std::tuple key(mnemonic, prefix, mode, processor.has32Bits());
  if (const auto known = state->branches.find(key); known != state->branches.end())
    return known->second.forms;

  state->switchTo(mode, processor);
  const Instruction instruction{.mnemonic = mnemonic, .prefixes = {prefix}, .count = 1};
  const uint8_t bnd = prefixesOf(instruction, mode).repeat;
  State::Branch &branch = state->branches[key];
  branch.forms.mnemonic = mnemonic;
  for (const Form &form : formsOf(mnemonic)) {
    const Pattern &target = signatureOf(form).operands[0];
    if (target.role != Role::Target || !(form.modes & bit(mode)))
      continue;
    const bool isShort = target.size == 1;
    Prefixes prefixes;
    if (!isShort || mnemonic != Mnemonic::Jmp) // a short JMP keeps the bounds anyway
      prefixes.repeat = bnd;
    Encoding &encoding = isShort ? branch.shortForm : branch.nearForm;
    state->emitter->emit(form, instruction, prefixes, encoding);
    ArrayRef<uint8_t> &opcode = isShort ? branch.forms.shortOpcode : branch.forms.nearOpcode;
    opcode = ArrayRef(encoding.bytes).take_front(encoding.size - target.size);
    if (!isShort)
      branch.forms.nearSize = target.size;
    branch.forms.hasAddressSizePrefix =
        llvm::is_contained(state->emitter->layOut(form, instruction, prefixes, encoding).prefixes,
                           PrefixRole::AddressSize);
  }
  if (!processor.has32Bits() && llvm::is_contained(branch.forms.nearOpcode, escapeOpcode)) {
    // Before the 386, a long conditional jump is one of the opposite sense over a near JMP.
    const uint8_t opposite = branch.forms.shortOpcode.back() ^ 1;
    const uint8_t jumpSize = 1 + branch.forms.nearSize;
    branch.nearForm.bytes = {opposite, jumpSize, 0xE9};
    branch.forms.nearOpcode = ArrayRef(branch.nearForm.bytes).take_front(3);
  }
  return branch.forms;
}

} // namespace omasm::x86
