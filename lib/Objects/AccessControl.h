// PRIVATE and PROTECTED. Which class a procedure belongs to is only sure at END, so a use of such a
// member is checked then.
#pragma once

#include "Objects/ProcedureIndex.h"

namespace omasm {

class AccessControl final : private MemberObserver {
public:
  AccessControl(Evaluator &evaluator, Helpers &helpers, Classes &classes,
                ProcedureIndex &procedureIndex)
      : evaluator(evaluator), helpers(helpers), classes(classes), procedureIndex(procedureIndex) {}

  /// Starts to check the members that expressions select.
  void watchMembers() { evaluator.memberObserver = this; }
  void stopWatching() { evaluator.memberObserver = nullptr; }
  /// Has it checked that the current statement may use a member of `type`. `user` is the class that
  /// the statement belongs to, if that is known already.
  void check(const Class &type, const Identifier *member, const Class *user = nullptr);

private:
  void selected(const Type &structure, const Identifier *member) override;

  Evaluator &evaluator;
  Helpers &helpers;
  Classes &classes;
  ProcedureIndex &procedureIndex;
  llvm::DenseSet<std::tuple<uint32_t, uint32_t, const Identifier *>> checked; // by line
};

} // namespace omasm
