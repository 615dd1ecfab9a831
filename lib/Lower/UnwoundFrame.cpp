#include "Lower/UnwoundFrame.h"

#include "Lower/Stack.h"

namespace omasm {
namespace {

using enum Mnemonic;
using ActionKind = UnwindAction::Kind;

constexpr Register rsp{RegisterClass::Qword, reg::SP};
constexpr Register rbp{RegisterClass::Qword, reg::BP};
// No convention passes anything in these.
constexpr Register r10{RegisterClass::Qword, 10};
constexpr Register r11{RegisterClass::Qword, 11};
/// For the calls of a frame that has no frame pointer.
constexpr int64_t fixedRoom = 16 * slotSize;
/// The bytes below the stack pointer that no signal overwrites on Linux.
constexpr int64_t redZone = 128;
/// Stands for the size of a leaf's frame.
constexpr int64_t leafSize = -1;

/// Where the registers of USES go.
struct Saves {
  struct Stored {
    Register reg;
    int64_t depth; // below the place of the frame pointer
  };

  explicit Saves(const Procedure &procedure);
  int64_t pushedSize() const { return slotSize * std::ssize(pushed); }

  /// To where the stack pointer is when the tables end.
  int64_t describedSize = 0;
  int64_t size = 0;
  SmallVector<Register, 8> pushed; // after RBP
  SmallVector<Stored, 2> described;
  SmallVector<Stored, 2> others;
};

Saves::Saves(const Procedure &procedure) {
  const auto isPreserved = [&](Register reg) { return procedure.convention->preserves(reg); };
  RegisterSet seen = rbp;
  SmallVector<Register, 4> stored;
  for (const Register reg : procedure.savedRegisters) {
    if (seen.contains(reg))
      continue;
    seen |= reg;
    if (reg.isGeneral() && isPreserved(reg))
      pushed.push_back(reg);
    else
      stored.push_back(reg);
  }
  size = static_cast<int64_t>(llvm::alignTo(slotSize * pushed.size(), xmmSlotSize));
  for (const Register reg : llvm::make_filter_range(stored, isPreserved)) {
    size += xmmSlotSize;
    described.push_back({reg, size});
  }
  describedSize = size;
  for (const Register reg : llvm::make_filter_range(stored, std::not_fn(isPreserved))) {
    size += xmmSlotSize;
    others.push_back({reg, size});
  }
}

bool hasFramePointer(const Procedure &procedure) {
  return procedure.needsFrame() || !llvm::is_contained(procedure.savedRegisters, rbp);
}

/// The memory that lies `depth` bytes below the place of the frame pointer.
Operand slotOf(const Procedure &procedure, const Saves &saves, int64_t depth) {
  if (hasFramePointer(procedure))
    return Operand::memory(rbp, -depth, 0);
  return Operand::memory(rsp, saves.size + fixedRoom - depth, 0);
}

} // namespace

uint32_t UnwoundFrame::savedSize(const Procedure &procedure) { return Saves(procedure).size; }

bool UnwoundFrame::fitsLeaf(const Procedure &procedure) const {
  const Saves saves(procedure);
  const auto isCopied = [](const ArgumentLocation &location) {
    return location.passing == Passing::Indirect;
  };
  const int64_t room = context.options.target.isElf() ? saves.pushedSize() + redZone : saves.size;
  return hasFramePointer(procedure) && procedure.localSize <= room && saves.described.empty() &&
         saves.others.empty() && procedure.alignment <= xmmSlotSize &&
         !procedure.unwindFrame->handler && llvm::none_of(procedure.layout.arguments, isCopied);
}

/// Has `emit(size)` write its instructions when ENDP has given the frame its size.
template <class Function> void UnwoundFrame::onceSized(const Procedure &procedure, Function emit) {
  static constexpr char noText[SourceFile::padding] = "";
  std::array<Token, 2> tokens{{{.start = noText}, {.start = noText, .kind = TokenKind::End}}};
  tokens[0].bindTo(*procedure.frameSize);
  const PlainText::Slot slot = monitor.text.reserve();
  deferred.attempt(Cursor(tokens.data()), [=, this](Evaluation &evaluation, Cursor operand) {
    const Value size = evaluation.parse(operand);
    const PlainText::Lowering lowering(monitor.text, slot);
    emit(size.number);
  });
}

/// Pads the pushes, as the tables demand of a frame pointer, and sets that. A leaf's tables do not
/// mention it, so close() takes these steps out.
void UnwoundFrame::anchorUnlessLeaf(const Procedure &procedure) {
  UnwindWriter &unwind = monitor.unwind;
  const Saves saves(procedure);
  const int64_t pushed = saves.pushedSize();
  const UnwindAction pad{ActionKind::Allocate, 0, static_cast<uint32_t>(saves.size - pushed)};
  const UnwindAction setFrame{ActionKind::SetFramePointer, rbp.number,
                              static_cast<uint32_t>(saves.size)};
  if (pad.amount != 0) {
    onceSized(procedure, [=, this, &unwind](int64_t size) {
      if (size == leafSize)
        return;
      sink.emit(Sub, {rsp, int64_t{pad.amount}});
      unwind.print(pad);
    });
    unwind.note(*procedure.unwindFrame, pad);
  }
  onceSized(procedure, [=, this, &unwind](int64_t size) {
    sink.emit(Lea, {rbp, Operand::memory(rsp, size == leafSize ? pushed : setFrame.amount, 0)});
    if (size != leafSize)
      unwind.print(setFrame);
  });
  unwind.note(*procedure.unwindFrame, setFrame);
}

/// Every name goes by RBP, and the tables can only have that at a fixed distance from the return
/// address. So for a local that needs more alignment than a call gives, the procedure aligns the
/// stack, copies its arguments, and calls an inner one that has its body.
void UnwoundFrame::realign(Procedure &procedure) {
  UnwindWriter &unwind = monitor.unwind;
  FrameNotes &outer = *procedure.unwindFrame;
  Label &inner = unwind.newRegionLabel(procedure.label->spelling() + "@aligned");
  sink.emit(Push, {rbp});
  unwind.add(outer, {ActionKind::Push, rbp.number});
  sink.emit(Mov, {rbp, rsp});
  unwind.add(outer, {ActionKind::SetFramePointer, rbp.number});
  unwind.endPrologue(outer);

  const auto above = static_cast<int64_t>(procedure.layout.stackSize) + (2 * slotSize);
  sink.emit(And, {rsp, -int64_t{procedure.alignment}});
  if (const uint64_t padding = llvm::offsetToAlignment(above, llvm::Align(procedure.alignment)))
    sink.emit(Sub, {rsp, static_cast<int64_t>(padding)});
  context.budget.charge(above / slotSize);
  for (int64_t offset = above - slotSize; offset >= 2 * slotSize; offset -= slotSize)
    sink.emit(Push, Operand::memory(rbp, offset, slotSize));
  sink.emit(Call, {Value::of(inner)});
  sink.emit(Nop); // as in leave()
  sink.emit(Lea, {rsp, Operand::memory(rbp, 0, 0)});
  unwind.beginEpilogue(outer);
  sink.emit(Pop, {rbp});
  sink.emit(Ret);
  UnwindWriter::endEpilogue(outer);
  unwind.closeRegion(outer);

  procedure.innerSlot = monitor.text.reserve();
  procedure.unwindFrame = &unwind.openRegion(inner);
  if (procedure.signature().isVariadic()) // the rest of the arguments have not been copied
    procedure.placeless.push_back(procedure.parameters.back());
}

/// Takes the stack pointer to `size` bytes below the saved RBP, and sets any frame pointer.
void UnwoundFrame::anchor(const Procedure &procedure, int64_t size, int64_t pushed) {
  FrameNotes &notes = *procedure.unwindFrame;
  if (size != pushed) {
    sink.emit(Sub, {rsp, size - pushed});
    monitor.unwind.add(notes, {ActionKind::Allocate, 0, static_cast<uint32_t>(size - pushed)});
  }
  if (hasFramePointer(procedure)) {
    sink.emit(size == 0 ? Mov : Lea, {rbp, size == 0 ? rsp : Operand::memory(rsp, size, 0)});
    monitor.unwind.add(notes,
                       {ActionKind::SetFramePointer, rbp.number, static_cast<uint32_t>(size)});
  }
}

void UnwoundFrame::enter(Procedure &procedure) {
  const PlainText::Lowering lowering(monitor.text);
  if (procedure.alignment > xmmSlotSize)
    realign(procedure);
  FrameNotes &notes = *procedure.unwindFrame;
  UnwindWriter &unwind = monitor.unwind;
  const Saves saves(procedure);
  const bool isAnchored = hasFramePointer(procedure);
  const int64_t size = isAnchored ? saves.describedSize : saves.size + fixedRoom;
  procedure.mayBeLeaf = procedure.mayBeLeaf && fitsLeaf(procedure);
  if (isAnchored) {
    procedure.frameSize = context.arena.make<Constant>(nullptr);
    procedure.frameSize->isUnknown = true;
  }

  sink.emit(Push, {rbp});
  unwind.add(notes, {ActionKind::Push, rbp.number});
  for (const Register reg : saves.pushed) {
    sink.emit(Push, {reg});
    unwind.add(notes, {ActionKind::Push, reg.number});
  }
  if (procedure.mayBeLeaf)
    anchorUnlessLeaf(procedure);
  else
    anchor(procedure, size, saves.pushedSize());
  for (const auto [reg, depth] : saves.described) {
    storeRegister(sink, slotOf(procedure, saves, depth), reg, xmmSlotSize);
    unwind.add(notes, {ActionKind::SaveVector, reg.number, static_cast<uint32_t>(size - depth)});
  }
  unwind.endPrologue(notes);

  if (isAnchored)
    allocate(procedure);
  for (const auto [reg, depth] : saves.others)
    storeRegister(sink, slotOf(procedure, saves, depth), reg, reg.size());
  homeParameters(procedure);
  using enum StackMonitor::Footing;
  monitor.enter(*procedure.label, isAnchored ? Reserved : Fixed, fixedRoom);
}

/// Touches each page in turn, since the system grows a stack only by its next one. It keeps every
/// register, because USES may name any.
void UnwoundFrame::probe(uint64_t bytes) {
  const uint64_t pages = bytes / Stack::pageSize;
  if (pages == 0)
    return;
  Label &again = instructions.newLabel();
  const Operand limit = Operand::memory(rbp, -static_cast<int64_t>(pages * Stack::pageSize), 0);
  sink.emit(Push, {r11});
  sink.emit(Mov, {r11, rsp});
  sink.emit(Push, {r10});
  sink.emit(Lea, {r10, limit});
  instructions.place(again);
  sink.emit(Sub, {rsp, int64_t{Stack::pageSize}});
  sink.emit(Test, {Operand::memory(rsp, 0, slotSize), rsp});
  sink.emit(Cmp, {rsp, r10});
  instructions.jump(Ja, again);
  sink.emit(Mov, {r10, Operand::memory(r11, -slotSize, slotSize)});
  sink.emit(Mov, {r11, Operand::memory(r11, 0, slotSize)});
}

/// The instruction waits for ENDP, which knows how much the calls need.
void UnwoundFrame::allocate(const Procedure &procedure) {
  const int64_t described = Saves(procedure).describedSize;
  const uint64_t most = uint64_t{procedure.localSize} + StackMonitor::largestReserve + xmmSlotSize;
  probe(most);
  const bool hasProbed = most >= Stack::pageSize;
  onceSized(procedure, [=, this](int64_t size) {
    if (size != leafSize && (hasProbed || size != described))
      sink.emit(Lea, {rsp, Operand::memory(rbp, -size, 0)});
  });
}

void UnwoundFrame::close(const Procedure &procedure) {
  if (!procedure.frameSize)
    return;
  procedure.frameSize->isUnknown = false;
  if (procedure.mayBeLeaf && monitor.isLeaf()) {
    procedure.frameSize->value = leafSize;
    const auto isPush = [](const FrameNotes::Step *step) {
      return step->action.kind == ActionKind::Push;
    };
    return llvm::erase_if(procedure.unwindFrame->steps, std::not_fn(isPush));
  }
  procedure.frameSize->value =
      static_cast<int64_t>(llvm::alignTo(procedure.localSize + monitor.reserved(), xmmSlotSize));
}

/// Puts each parameter that has come in a register, or by its address, where its name says.
void UnwoundFrame::homeParameters(const Procedure &procedure) {
  const CallLayout &layout = procedure.layout;
  const auto arrivalSlot = [](uint64_t offset) {
    return Operand::memory(rbp, static_cast<int64_t>(offset) + (2 * slotSize), slotSize);
  };
  for (const auto [location, local] : llvm::zip(layout.arguments, procedure.parameters)) {
    const Operand home = Operand::memory(rbp, local->offset, 0);
    if (location.passing == Passing::Indirect) {
      // The copy keeps every register, as the rest of the prologue does.
      const Operand slot = arrivalSlot(location.offset);
      const Register address = location.reg ? location.reg : r10;
      sink.emit(Push, {r11});
      if (!location.reg)
        sink.emit(Xchg, {address, slot});
      context.budget.charge(local->type->size / slotSize);
      copyMemory(sink, home, Operand::memory(address, 0, 0), local->type->size, r11);
      if (!location.reg)
        sink.emit(Xchg, {address, slot});
      sink.emit(Pop, {r11});
    } else if (location.passing == Passing::Split) {
      storeRegister(sink, home, location.reg, slotSize);
      storeRegister(sink, home.plus(slotSize), location.second, slotSize);
    } else if (location.reg) {
      storeRegister(sink, home, location.reg, location.size);
    }
  }
  if (!procedure.signature().isVariadic())
    return;
  for (size_t index = layout.arguments.size(); index < layout.homed.size(); ++index)
    sink.emit(Mov, {arrivalSlot(index * slotSize), layout.homed[index]});
}

void UnwoundFrame::leave(const Procedure &procedure) {
  const PlainText::Lowering lowering(monitor.text);
  const Saves saves(procedure);
  const int64_t pushedSize = saves.pushedSize();
  // Windows calls no handler for a return address that lies in an epilogue.
  if (procedure.unwindFrame->handler)
    sink.emit(Nop);
  for (const auto [reg, depth] : llvm::concat<const Saves::Stored>(saves.others, saves.described))
    sink.emit(reg.isVector() ? Movups : Mov,
              {reg, slotOf(procedure, saves, depth).sized(reg.size())});
  const auto release = [=, this] { sink.emit(Lea, {rsp, Operand::memory(rbp, -pushedSize, 0)}); };
  if (procedure.mayBeLeaf)
    onceSized(procedure, [=](int64_t size) {
      if (size != leafSize)
        release();
    });
  else if (hasFramePointer(procedure))
    release();
  else
    sink.emit(Add, {rsp, saves.size + fixedRoom - pushedSize});
  monitor.unwind.beginEpilogue(*procedure.unwindFrame);
  for (const Register reg : llvm::reverse(saves.pushed))
    sink.emit(Pop, {reg});
  sink.emit(Pop, {rbp});
}

} // namespace omasm
