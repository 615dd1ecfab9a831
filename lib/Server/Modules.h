// Finds an entity in the other sources of the workspace. Nothing is kept between questions: the
// files are searched for the name, and those that have it are assembled.
#pragma once

#include "Server/Entities.h"

namespace omasm::server {

/// It is given another analysis, and what the entity is there.
using ModuleVisitor = llvm::function_ref<void(Analysis &, const Entity &)>;

/// Visits the sources that know the entity, from an include file or through the linker.
void visitUsers(Analysis &analysis, Project &project, const Entity &entity, ModuleVisitor visit);
/// Visits the sources that define it, if it is an external.
void visitDefiners(Analysis &analysis, Project &project, const Entity &entity, ModuleVisitor visit);

} // namespace omasm::server
