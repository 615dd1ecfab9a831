// The statements that cannot be finished when they are read.
//
// Every statement that may name something yet to come is attempted through here. Nearly all are
// done at once. The others leave a fragment of a guessed size, and their action runs again, on
// captured tokens, when the source has ended.
#pragma once

#include "Code/Emitter.h"

namespace omasm {

class DeferredStatements {
public:
  DeferredStatements(Context &context, Evaluator &evaluator, Emitter &emitter)
      : context(context), evaluator(evaluator), emitter(emitter) {}

  /// Runs `action(evaluation, tokens)` now and, if it met anything uncertain, again later. It may
  /// emit at most one branch, ALIGN or ORG, as the last thing.
  template <class Function>
  void attempt(Cursor tokens, Function action,
               ForwardReferences policy = ForwardReferences::Allowed) {
    const Attempt start = begin();
    Evaluation evaluation(evaluator, policy);
    try {
      action(evaluation, tokens);
      if (evaluation.certainty() == Certainty::Certain)
        return;
    } catch (const Error &error) {
      if (!canWait(error, tokens, evaluation)) {
        undo(start);
        throw;
      }
    }
    defer(tokens, start, *context.arena.make<ActionOf<Function>>(action));
  }

  /// Marks the current moment, for bindScoped().
  size_t size() const { return statements.size(); }
  /// Before a procedure's names are forgotten, gives them to the statements that wait for them.
  void bindScoped(size_t since);

  /// Runs each deferred statement, now that every name is defined.
  void resolve();
  /// Runs a statement again. Gives false if it failed; that is reported only if `isFinal`, or if
  /// no other layout could mend it.
  bool redo(DeferredStatement &statement, bool isFinal);
  /// Runs the statements that depend on the layout for the last time.
  void finish();

  /// Set by an action whose result, other than its size, has changed.
  bool hasChanged = false;
  /// The work of the layout so far, against limits::layoutEffort.
  uint64_t effort = 0;
  /// The statements that depend on the layout but stand outside any segment.
  Section outside;

private:
  template <class Function> class ActionOf final : public Action {
  public:
    explicit ActionOf(Function function) : function(function) {}
    void operator()(Evaluation &evaluation, Cursor tokens) const override {
      function(evaluation, tokens);
    }

  private:
    Function function;
  };

  struct Attempt {
    Section *section;
    Chunk::Mark mark;
    size_t fragments;
  };

  Attempt begin() {
    Section *section = context.segment ? &emitter.section() : &outside;
    return {section, section->chunk.mark(), section->fragments.size()};
  }
  bool canWait(const Error &error, Cursor tokens, const Evaluation &evaluation);
  static int32_t undo(const Attempt &start);
  void defer(Cursor tokens, const Attempt &start, const Action &action);
  void replaceLateText(const Token *tokens, TokenList &out, unsigned &depth);

  Context &context;
  Evaluator &evaluator;
  Emitter &emitter;
  std::deque<DeferredStatement> statements;
  size_t lateText = 0; // replaced in the current statement
};

} // namespace omasm
