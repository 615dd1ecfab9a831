#include "Server/Modules.h"

#include "Basic/TextFile.h"
#include "Lex/Characters.h"
#include "Server/Analyzer.h"

#include "llvm/ADT/StringSet.h"

namespace omasm::server {
namespace {

/// Null unless the linker matches the entity with those of other modules.
const Label *linkedLabel(const Entity &entity) {
  const auto *label = dyn_cast_or_null<Label>(entity.symbol);
  if (!label || label->isSegment || label->isGroup)
    return nullptr;
  return !label->isPrivate() || label->followsPublic || !label->isDefined() ? label : nullptr;
}

/// One line of a file defines both, or the linker joins them. Two modules that each define a name
/// belong to different programs.
bool isCounterpart(Analysis &own, const Entity &entity, Analysis &other, const Entity &candidate) {
  if (candidate.kind != entity.kind || candidate.isLocal())
    return false;
  const Label *ours = linkedLabel(entity);
  const Label *theirs = linkedLabel(candidate);
  if (ours && theirs && !(ours->isDefined() && theirs->isDefined()))
    return true;
  const Site here = definitionOf(own, entity);
  const Site there = definitionOf(other, candidate);
  return here.file && there.file && own.pathOf(*here.file) == other.pathOf(*there.file) &&
         own.locate(here).range == other.locate(there).range;
}

Entity findCounterpart(Analysis &own, const Entity &entity, Analysis &other) {
  SmallVector<Entity> tried;
  for (const Mention &mention : mentionsOf(other, entity.spelling())) {
    if (llvm::is_contained(tried, mention.entity))
      continue;
    if (isCounterpart(own, entity, other, mention.entity))
      return mention.entity;
    tried.push_back(mention.entity);
  }
  return {};
}

std::unique_ptr<Analysis> analyzeFile(Project &project, const std::string &path, StringRef bytes) {
  Task task{path, project.commandFor(path), project.fileSystem.buffers, {quickExpansions}};
  task.buffers.try_emplace(path, uriOf(path), std::make_shared<std::string>(bytes));
  std::unique_ptr<Analysis> alone = analyze(task);
  if (task.command.isListed || alone->hasEnded())
    return alone;
  task.command = findCommand(project.folder(), task);
  return analyze(std::move(task));
}

/// `looksRight` says from a file's text whether it is worth assembling.
void visitModules(Analysis &analysis, Project &project, const Entity &entity,
                  bool looksRight(StringRef text, StringRef name), ModuleVisitor visit) {
  constexpr unsigned mostModules = 200;
  llvm::StringSet<> covered;
  covered.insert_range(analysis.pathsRead());
  unsigned modules = 0;
  for (const std::string &path : project.assemblyFiles()) {
    const auto contents = covered.contains(path) ? nullptr : project.fileSystem.read(path);
    if (!contents)
      continue;
    TextFile file;
    file.assign(path, contents->getBuffer());
    if (!looksRight(file.text(), entity.spelling()))
      continue;
    const std::unique_ptr<Analysis> other = analyzeFile(project, path, contents->getBuffer());
    covered.insert_range(other->pathsRead());
    other->context.renewBudget();
    if (const Entity counterpart = findCounterpart(analysis, entity, *other))
      visit(*other, counterpart);
    ++modules;
    if (modules == mostModules)
      return;
  }
}

/// What a system's header declares is no business of the workspace's other sources.
bool isOfWorkspace(Analysis &analysis, const Project &project, const SourceFile *definer) {
  return definer && !definer->isBuiltIn && project.holds(analysis.pathOf(*definer));
}

bool hasName(StringRef text, StringRef name) { return findWord(text, name) != StringRef::npos; }

/// A definition has the name at the start of its line.
bool mayDefine(StringRef text, StringRef name) {
  for (size_t at = findWord(text, name); at != StringRef::npos; at = findWord(text, name, at + 1)) {
    const StringRef before = dropTrailingBlanks(text.take_front(at));
    const StringRef next = leadingWord(skipBlanks(text.substr(at + name.size())));
    if ((before.empty() || before.ends_with("\n")) && !next.equals_insensitive("proto"))
      return true;
  }
  return false;
}

} // namespace

void visitUsers(Analysis &analysis, Project &project, const Entity &entity, ModuleVisitor visit) {
  if (entity.isLocal())
    return;
  const SourceFile *definer = definitionOf(analysis, entity).file;
  // A file that has no END may be included elsewhere too.
  const bool isShared =
      linkedLabel(entity) || (definer && definer->index != 0) || !analysis.hasEnded();
  if (isShared && isOfWorkspace(analysis, project, definer))
    visitModules(analysis, project, entity, hasName, visit);
}

void visitDefiners(Analysis &analysis, Project &project, const Entity &entity,
                   ModuleVisitor visit) {
  const Label *label = linkedLabel(entity);
  if (!label || label->isDefined() ||
      !isOfWorkspace(analysis, project, definitionOf(analysis, entity).file))
    return;
  visitModules(analysis, project, entity, mayDefine, [&](Analysis &other, const Entity &theirs) {
    if (cast<Label>(theirs.symbol)->isDefined())
      visit(other, theirs);
  });
}

} // namespace omasm::server
