// Remembers what lines and constant expressions have come to, so that their repeats are not
// lexed, expanded and encoded again. Unrolled code, which is where people wait, is mostly repeats.
//
// A text is remembered if all that it did was to give or assign a number, or to append code that
// refers to no label. That may be one instruction, or a macro call with all the calls and
// conditions in it. The result stands for as long as the Context is in an equal state, and each
// name that was looked up on the way means what it did. Both are compared at each use, so no
// definition has to be watched.
#pragma once

#include "Macro/Host.h"
#include "Model/Context.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

class Memo {
public:
  Memo(Context &context, MacroHost &host);
  ~Memo();

  /// Replays the statement `line`, or else has `assemble` carry it out. Its first word has been
  /// looked up already.
  template <class Assemble> void statement(Line line, Identifier &first, Assemble assemble) {
    run(Use::Statement, line, [&] {
      context.identifiers.noteLookup(&first);
      assemble();
      return Integer();
    });
  }
  /// Gives the value of the expression `text`, from `evaluate` if need be.
  template <class Evaluate> Integer expression(Line text, Evaluate evaluate) {
    return run(Use::Expression, text, evaluate);
  }

  /// The same for one in which nothing is to be replaced.
  template <class Evaluate> Integer expandedExpression(Line text, Evaluate evaluate) {
    return run(Use::ExpandedExpression, text, evaluate);
  }

  /// Replays `name = expression`, or else has `assemble` carry it out and call noteAssignment().
  template <class Assemble> void assignment(Line line, const Token &name, Assemble assemble) {
    Recording recording;
    Integer value;
    if (!isOff && replay(Use::Assignment, line, value, recording)) {
      host.assign(name, value);
      spoil();
      return;
    }
    const llvm::SaveAndRestore innermost(pendingAssignment,
                                         {&recording, line, context.origin.location.frame});
    assemble();
  }
  /// Says that the current statement is about to assign this plain number.
  void noteAssignment(Integer value) {
    const Assignment &pending = pendingAssignment;
    if (pending.recording && pending.frame == context.origin.location.frame &&
        pending.recording->slot)
      record(*pending.recording, pending.line, value);
    spoil();
  }

  /// Says that the current line has done something that cannot be replayed.
  void spoil() {
    ++spoils;
    code.clear();
  }
  /// Says that the current statement has done no more than append these bytes.
  void noteCode(ArrayRef<uint8_t> bytes);
  /// For when something must see every line.
  void turnOff() { isOff = true; }
  /// A number that is the same only for equal states of the Context, or else `noState`.
  uint32_t stateId() {
    if (isOff)
      return noState;
    if (context.revision != seenRevision || context.mode() != states.front().first.mode)
      identifyState();
    return states.front().second;
  }

  /// In which nothing may be used again.
  static constexpr uint32_t noState = 0;

private:
  enum class Use : uint8_t { Statement, Assignment, Expression, ExpandedExpression };
  struct Entry;
  struct Slot;
  struct Store;

  /// One run of a text that could not be replayed.
  struct Recording {
    Slot *slot = nullptr; // null if it is not worth recording
    uint16_t check;
    uint32_t key;
    uint64_t spoils;
    uint64_t revision;
    uint64_t steps;
    size_t lookups;
    size_t codeSize;
  };

  struct Assignment {
    const Recording *recording;
    Line line;
    uint32_t frame; // which tells it from the assignments of a function that it calls
  };

  template <class Work> Integer run(Use use, Line text, Work work) {
    Recording recording;
    Integer value;
    if (!isOff && replay(use, text, value, recording))
      return value;
    value = work();
    if (recording.slot)
      record(recording, text, value);
    return value;
  }

  bool replay(Use use, Line text, Integer &value, Recording &recording);
  bool replay(const Entry &entry);
  void record(const Recording &recording, Line text, Integer value);
  void identifyState();

  Context &context;
  MacroHost &host;
  std::unique_ptr<Store> store;
  unsigned textsSeen = 0; // before there was a store
  bool isOff = false;

  Assignment pendingAssignment{}; // the innermost that is being carried out
  uint64_t spoils = 0;
  SmallVector<uint8_t, 0> code; // since the latest spoil

  SmallVector<std::pair<Context::State, uint32_t>, 0> states; // with their ids, the latest first
  uint32_t statesSeen = 1;
  uint64_t seenRevision;
};

} // namespace omasm
