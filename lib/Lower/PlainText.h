// /EP for 64-bit code. ml64 has no INVOKE, no .IF and no prologue like omasm's, so those statements
// give way to the instructions that they stand for. Some of those are known only later, so once the
// high-level language is on, the lines are held until the source ends.
#pragma once

#include "Macro/Input.h"

#include "llvm/ADT/DenseMap.h"

#include <deque>

namespace omasm {

class PlainText final : public LineObserver {
public:
  /// A line that can be written again.
  using Slot = size_t;

  /// While it lasts, generated code is printed: after what has been, or in place of a slot's text.
  class Lowering {
  public:
    explicit Lowering(PlainText &text, std::optional<Slot> slot = {});
    ~Lowering();
    Lowering(const Lowering &) = delete;
    Lowering &operator=(const Lowering &) = delete;

  private:
    PlainText &text;
    bool wasLowering;
    std::optional<Slot> outerSlot;
  };

  explicit PlainText(Context &context) : context(context) {}

  /// Puts itself between the input and its observer.
  void interpose(Input &input);
  bool isOn() const { return next; }
  bool printsCode() const { return isLowering; }
  void flush();

  void expanded(StringRef statement) override;
  /// Assembles the statement that was printed last. Its line follows any code that it generates.
  void around(llvm::function_ref<void()> assemble);
  /// Drops the line of the current statement, or puts other text in its place.
  void replaceStatement(const Twine &text = {});
  /// The line of the current statement, which has declared `name`, goes if a PROC defines that.
  void notePrototype(const Identifier *name);

  /// These do nothing unless it is on.
  void print(const Twine &line);
  void printLabel(Label &label);
  /// Gives a name to a label that the assembler has made.
  void name(Label &label);
  Slot reserve();
  void dropPrototypes(const Identifier *name);
  /// Replaces each name in the lines from `first` on, unless `replacement` gives nothing for it.
  void rename(Slot first, llvm::function_ref<std::string(const Symbol &)> replacement);

private:
  std::string withoutAssumptions(StringRef statement) const;

  Context &context;
  LineObserver *next = nullptr;
  std::deque<std::string> lines;
  std::string statement;
  const Identifier *prototype = nullptr; // that it declares
  std::optional<Slot> target;
  bool isLowering = false;
  unsigned namedLabels = 0;
  llvm::DenseMap<const Label *, Slot> labels;
  llvm::DenseMap<const Identifier *, SmallVector<Slot, 1>> prototypes;
};

} // namespace omasm
