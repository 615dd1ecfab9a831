// Finds the uses that a rename changes. What the assembly cannot vouch for, such as a false
// conditional or another module, is a reason to refuse.
#include "Server/Features.h"
#include "Server/RenameTrial.h"

#include "Basic/Messages.h"
#include "Basic/TextFile.h"
#include "Lex/Characters.h"
#include "Server/Analyzer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace omasm::server {
namespace {

[[noreturn]] void refuse(const Twine &reason) { throw Refusal{toUtf8(reason)}; }

std::string placeOf(const Mention &mention) {
  return (llvm::sys::path::filename(mention.site.file->path) + ":" + Twine(mention.line)).str();
}

struct Subject {
  Entity entity;
  Site word;
};

Subject subjectAt(Analysis &analysis, Site at) {
  const Statement statement = Statement::at(analysis, at);
  const std::optional<size_t> index = statement.nameAt(at.text.begin());
  const Entity entity = index ? resolve(statement, *index) : Entity();
  if (!entity)
    refuse("there is no name of the program's here");
  const Site word = statement.siteOf(*index);
  const Site definition = definitionOf(analysis, entity);
  if (!definition.file)
    refuse("'" + word.text + "' is not defined in the source");
  if (!analysis.context.identifiers.same(definition.text, word.text))
    refuse("a macro builds the name '" + word.text + "'");
  if (const auto *label = dyn_cast_or_null<Label>(entity.symbol)) {
    if (!label->isDefined())
      refuse("'" + word.text + "' is defined in another module");
    if (label->linkage == Linkage::Export || label->isSegment)
      refuse("'" + word.text + "' is known outside the program");
  }
  return {entity, word};
}

void expectWholeSource(const Analysis &analysis) {
  const auto isMissingFile = [](const Diagnostic &problem) {
    return problem.message.code == msg::cannotOpenFile.code;
  };
  if (!analysis.hasEnded() || analysis.diagnostics.hasAborted() || isProvisional(analysis) ||
      !analysis.task.dropped.empty() || llvm::any_of(analysis.problems, isMissingFile))
    refuse("a part of the source has not been assembled; mend its errors first");
}

/// Whether a mention lies where the entity can be meant.
bool isInReach(Analysis &analysis, const Entity &entity, const Mention &mention) {
  if (entity.block)
    return mention.site.file == entity.blockFile && entity.block->lines.contains(mention.line);
  return !entity.procedure ||
         analysis.trace.stateAt(*mention.site.file, mention.line).procedure == entity.procedure;
}

/// The assembler has made nothing of a word in a broken line or in a macro that is never called.
bool mayMean(const Entity &entity, const Mention &mention) {
  const bool isMember = entity.kind == Entity::Kind::Field || entity.kind == Entity::Kind::Method;
  if (entity.kind == Entity::Kind::Method && mention.entity.member.field)
    return true; // its slot
  return !mention.entity &&
         (isMember ? mention.followsDot || entity.method.owner : mention.isPasted);
}

void findUses(Analysis &analysis, Renaming &renaming) {
  const Entity &entity = renaming.entity;
  const StringRef name = renaming.oldName;
  for (const Mention &mention : mentionsOf(analysis, name)) {
    if (!isInReach(analysis, entity, mention))
      continue;
    if (mention.isSkipped)
      refuse("'" + name + "' is in a false conditional, at " + placeOf(mention));
    if (mayMean(entity, mention))
      refuse("it is not certain what '" + name + "' means at " + placeOf(mention));
    if (mention.entity != entity) {
      renaming.namesakes.push_back(mention);
      continue;
    }
    if (mention.isPasted && !entity.block)
      refuse("a macro builds a name from '" + name + "', at " + placeOf(mention));
    renaming.uses.push_back(mention);
  }
}

void expectFreeName(Analysis &analysis, Renaming &renaming) {
  const StringRef name = renaming.newName;
  constexpr size_t longestName = 247;
  if (name.empty() || name.size() > longestName || !startsName(name.front()) ||
      leadingWord(name) != name)
    refuse("'" + name + "' is not a name");
  if (analysis.context.identifiers.same(name, renaming.oldName))
    return;
  const Entity &entity = renaming.entity;
  const Identifier &identifier = *analysis.context.identifiers.intern(name);
  if (identifier)
    refuse("'" + name + "' is a reserved word");
  if (identifier.symbol && entity.symbol)
    refuse("'" + name + "' is already defined");
  for (const Mention &mention : mentionsOf(analysis, name)) {
    if (!isInReach(analysis, entity, mention))
      continue;
    const bool isOtherKind = mention.entity && !entity.block && !mention.entity.block &&
                             !mention.entity.symbol != !entity.symbol;
    const bool isOtherField = entity.member.field && mention.entity.member.field;
    if (!isOtherKind && !isOtherField)
      refuse("'" + name + "' is already used, at " + placeOf(mention));
    renaming.namesakes.push_back(mention);
  }
}

/// Whether files that this assembly has not read can know the name.
bool isShared(Analysis &analysis, const Entity &entity, ArrayRef<Mention> uses) {
  if (entity.isLocal())
    return false;
  const auto *label = dyn_cast_or_null<Label>(entity.symbol);
  const Classes *classes = analysis.trace.classes;
  if ((label && !label->isPrivate()) || entity.method.owner ||
      (classes && classes->find(typeNamedBy(entity.symbol))))
    return true;
  return llvm::any_of(uses, [&](const Mention &use) {
    const Statement statement(analysis, *use.site.file, use.line);
    return use.site.file->index != 0 || statement.has(Keyword::Public) ||
           statement.has(Keyword::ExternDef);
  });
}

/// An underscore may stand beside it, as in a C name or in CLASS_method.
bool hasWord(StringRef text, StringRef word) {
  for (size_t at = findFolded(text, word); at != StringRef::npos;
       at = findFolded(text, word, at + 1))
    if ((at == 0 || !llvm::isAlnum(text[at - 1])) && !llvm::isAlnum(text.data()[at + word.size()]))
      return true;
  return false;
}

void expectUnknownElsewhere(Analysis &analysis, Project &project, StringRef name) {
  const std::optional<std::vector<std::string>> files = project.files();
  if (!files)
    refuse("the workspace has too many files to look for other uses of '" + name + "'");
  llvm::StringSet<> read;
  read.insert_range(analysis.pathsRead());
  for (const std::string &path : *files) {
    const auto contents = read.contains(path) ? nullptr : project.fileSystem.read(path);
    if (!contents)
      continue;
    TextFile file;
    file.assign(path, contents->getBuffer());
    if (hasWord(file.text(), name))
      refuse("'" + name + "' is also in " + llvm::sys::path::filename(path) +
             ", which is no part of this assembly");
  }
}

/// The edits are by position, so each file must still be as it was assembled.
void expectEditable(Analysis &analysis, Project &project, ArrayRef<Mention> uses) {
  llvm::SmallPtrSet<const SourceFile *, 4> files;
  for (const Mention &use : uses)
    files.insert(use.site.file);
  for (const SourceFile *file : files) {
    const std::string &path = analysis.pathOf(*file);
    const StringRef name = llvm::sys::path::filename(path);
    if (file == analysis.trace.document)
      continue;
    const bool isOpen = project.fileSystem.buffers.contains(path);
    if (!isOpen && !project.holds(path))
      refuse(name + " has the name too, and lies outside the workspace");
    const auto contents = project.fileSystem.read(path);
    if (!contents || contents->getBuffer() != file->bytes)
      refuse(name + " has changed; save this file and try again");
    if (!json::isUTF8(file->text) || (isOpen && file->text.size() != file->bytes.size()))
      refuse("the encoding of " + name + " is not certain; open it and try again");
  }
}

} // namespace

json::Value prepareRename(Analysis &analysis, Site at) {
  return analysis.locate(subjectAt(analysis, at).word).range;
}

json::Value rename(Analysis &analysis, Project &project, Site at, StringRef newName) {
  const Subject subject = subjectAt(analysis, at);
  const StringRef oldName = subject.word.text;
  expectWholeSource(analysis);
  Renaming renaming{subject.entity, oldName, newName};
  expectFreeName(analysis, renaming);
  findUses(analysis, renaming);
  const ArrayRef<Mention> uses = renaming.uses;
  expectEditable(analysis, project, uses);
  if (isShared(analysis, subject.entity, uses))
    expectUnknownElsewhere(analysis, project, oldName);
  if (!keepsProgram(analysis, renaming))
    refuse("the program would not assemble as it does now; a macro may build the name '" + oldName +
           "'");

  lsp::WorkspaceEdit edit;
  for (const Mention &use : uses) {
    const lsp::Location location = analysis.locate(use.site);
    edit.changes[location.uri.uri().str()].push_back({location.range, newName.str()});
  }
  return edit;
}

} // namespace omasm::server
