// Tells which class a procedure belongs to, and so what its SUPER means and which members it may
// use. A template or an OVERRIDE may name a procedure long after it, so the answers wait for END.
#pragma once

#include "Objects/Classes.h"

namespace omasm {

class Owners final : private MemberObserver {
public:
  Owners(Core &core, Writer &out, Classes &classes) : core(core), out(out), classes(classes) {}

  /// The procedure that is being assembled, or null.
  const Identifier *current() const;
  void noteProcedure(const Identifier *name) { procedures[name] = out.keptLocation(); }
  const llvm::MapVector<const Identifier *, Location> &defined() const { return procedures; }
  /// Records that a template, an OVERRIDE or a SET_CLASS ties a procedure to a class.
  void claim(const Identifier *procedure, const Class &owner);
  /// The class that claims a procedure, else the one that its name begins with, else null.
  const Class *classOf(const Identifier *procedure) const;
  /// Calls `visit` for each reading of a name as CLASS_method, the longest class name first.
  void forEachReading(StringRef name, llvm::function_ref<void(Class &, StringRef)> visit) const;

  /// Starts to check the members that expressions select.
  void watchMembers() { core.evaluator.memberObserver = this; }
  /// Has it checked that the current statement may use a member of `type`. `user` is the class that
  /// the statement belongs to, if that is known already.
  void checkAccess(const Class &type, const Identifier *member, const Class *user = nullptr);

  /// The class whose body or template is being read.
  const Class *declaring = nullptr;

private:
  void selected(const Type &structure, const Identifier *member) override;
  bool mayUse(const Identifier *procedure, const Class &owner, Access access) const;

  Core &core;
  Writer &out;
  Classes &classes;
  llvm::MapVector<const Identifier *, Location> procedures;
  llvm::DenseMap<const Identifier *, SmallVector<const Class *, 1>> claims;
  llvm::DenseSet<std::tuple<uint32_t, uint32_t, const Identifier *>> checked;
};

} // namespace omasm
