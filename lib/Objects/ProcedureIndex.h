// The module's procedures, and the class that each belongs to. A template or an OVERRIDE may name a
// procedure long after it, so the answers are only sure at END.
#pragma once

#include "Lower/Procedures.h"
#include "Objects/Classes.h"
#include "Objects/Helpers.h"

namespace omasm {

class ProcedureIndex {
public:
  ProcedureIndex(Procedures &procedures, Helpers &helpers, Classes &classes)
      : procedures(procedures), helpers(helpers), classes(classes) {}

  /// The procedure that is being assembled, or null.
  const Identifier *current() const;
  /// To be called just before its PROC is assembled.
  void noteProcedure(const Identifier *name);
  bool hasPrototype(const Identifier *procedure) const { return prototyped.contains(procedure); }
  bool isAssociated(const Identifier *procedure) const { return associations.contains(procedure); }
  const llvm::MapVector<const Identifier *, Location> &defined() const { return definitions; }
  /// Records that a template, an OVERRIDE or a SET_CLASS ties a procedure to a class.
  void associate(const Identifier *procedure, const Class &owner);
  /// The class that a procedure is tied to, else the one that its name begins with, else null.
  const Class *classOf(const Identifier *procedure) const;
  /// Whether `test` holds for a class that a procedure is tied to, or is named after.
  bool belongsToAny(const Identifier *procedure,
                    llvm::function_ref<bool(const Class &)> test) const;
  /// Calls `visit` for each reading of a name as CLASS_method, the longest class name first.
  void forEachReading(StringRef name, llvm::function_ref<void(Class &, StringRef)> visit) const;

private:
  Procedures &procedures;
  Helpers &helpers;
  Classes &classes;
  llvm::MapVector<const Identifier *, Location> definitions;
  llvm::DenseSet<const Identifier *> prototyped;
  llvm::DenseMap<const Identifier *, SmallVector<const Class *, 1>> associations;
};

} // namespace omasm
