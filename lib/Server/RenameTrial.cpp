#include "Server/RenameTrial.h"

namespace omasm::server {
namespace {

/// Whether every name in a statement with this directive is a symbol or a field, and not text or a
/// word such as the NOTHING of ASSUME.
bool takesOnlySymbols(Keyword directive) {
  using enum Keyword;
  return definesData(directive) || within(directive, DotIf, DotContinue) ||
         within(directive, If, IfNDef) || within(directive, ElseIf, ElseIfNDef) ||
         llvm::is_contained(
             {None, Equ, Proc, EndP, Proto, Label, Struct, Union, EndS, Invoke, Local, Public, End},
             directive);
}

/// Whether a token can make text of a name that is near it.
bool handlesText(const Token &token) {
  const auto *macro = dyn_cast_or_null<Macro>(token.meaning());
  return token.is('<') || token.is('{') || token.is('%') || (macro && macro->native);
}

/// Whether the assembler itself makes nothing of the use's spelling. What a macro makes of an
/// argument is seen in the made text.
bool isPlain(Analysis &analysis, const Renaming &renaming, const Mention &use) {
  const Statement statement(analysis, *use.site.file, use.line);
  if (!statement.blocks().empty())
    return false;
  for (size_t index = 0; index < statement.size(); ++index)
    if (handlesText(statement[index]))
      return false;
  const Token &first = statement[statement.head()];
  if (first.isClassicMnemonic())
    return true;
  const Keyword second = statement[statement.head() + 1].keyword;
  const bool isNamed = first.is(Keyword::None) && (followsName(second) || namesText(second));
  if (second == Keyword::Proc) { // where USES and its like are words, unless a colon follows
    const size_t index = statement.countBefore(use.site.text.begin());
    return (index == 0 || statement[index + 1].is(':')) &&
           !renaming.oldName.equals_insensitive("frame") &&
           !renaming.newName.equals_insensitive("frame");
  }
  return takesOnlySymbols(isNamed ? second : first.keyword);
}

/// A rename needs no trial if all that it does is to put a new word for an old one wherever that is
/// looked up. That is so if no macro has met or made either word, and nothing else is called so.
bool isClearOfMacros(Analysis &analysis, const Renaming &renaming) {
  const Entity &entity = renaming.entity;
  // The object model derives names from those of classes, methods and procedures.
  if (*entity.name || entity.name->mayExpand || (analysis.trace.classes && !entity.procedure))
    return false;
  const auto isApart = [&](const Mention &other) {
    const bool declaresField = other.entity.member.field && !other.followsDot;
    return entity.symbol && (other.entity.block || declaresField);
  };
  const MadeText &made = analysis.trace.madeText;
  return llvm::all_of(renaming.namesakes, isApart) &&
         llvm::all_of(renaming.uses,
                      [&](const Mention &use) { return isPlain(analysis, renaming, use); }) &&
         !made.mayHave(renaming.oldName) && !made.mayHave(renaming.newName);
}

std::unique_ptr<Analysis> assembleRenamed(Analysis &analysis, ArrayRef<Mention> uses,
                                          StringRef name) {
  std::map<const SourceFile *, std::string> texts;
  for (const Mention &use : llvm::reverse(uses)) {
    const StringRef text = analysis.textOf(*use.site.file);
    std::string &edited = texts.try_emplace(use.site.file, text).first->second;
    edited.replace(use.site.text.begin() - text.begin(), use.site.text.size(), name);
  }
  Task task = analysis.task;
  task.patience = {.expansions = analysis.trace.expansions};
  for (auto &[file, text] : texts)
    task.buffers[analysis.pathOf(*file)].text = std::make_shared<std::string>(std::move(text));
  return std::make_unique<Analysis>(std::move(task));
}

bool haveSameCode(Analysis &before, Analysis &after) {
  const auto sameRelocation = [](const Module::Relocation &a, const Module::Relocation &b) {
    return a.addend == b.addend && a.offset == b.offset && a.kind == b.kind && a.symbol == b.symbol;
  };
  return llvm::equal(before.statements.emitter.sections, after.statements.emitter.sections,
                     [&](const Section &one, const Section &other) {
                       const Module::Section *a = before.contentsOf(one);
                       const Module::Section *b = after.contentsOf(other);
                       return a && b && a->name == b->name && a->size == b->size &&
                              a->bytes == b->bytes &&
                              llvm::equal(a->relocations, b->relocations, sameRelocation);
                     });
}

/// A symbol's name may change only if it is this module's own, and not exported. A class's layout
/// is a hash of its names.
bool haveSameSymbols(const Module *before, const Module *after) {
  if (!before || !after)
    return before == after;
  return llvm::equal(
      before->symbols, after->symbols, [](const Module::Symbol &a, const Module::Symbol &b) {
        const bool isOwn = a.kind != Module::Symbol::Kind::External &&
                           a.visibility != Module::Symbol::Visibility::Exported;
        return a.kind == b.kind && a.index == b.index &&
               (a.value == b.value || a.name.ends_with("@layout")) && (isOwn || a.name == b.name);
      });
}

bool behaveAlike(Analysis &before, Analysis &after) {
  const auto sameProblem = [](const Diagnostic &a, const Diagnostic &b) {
    return a.message.code == b.message.code && a.range.line == b.range.line;
  };
  return before.trace.expansions == after.trace.expansions &&
         llvm::equal(before.problems, after.problems, sameProblem) &&
         haveSameSymbols(before.module, after.module) && haveSameCode(before, after);
}

} // namespace

bool keepsProgram(Analysis &analysis, const Renaming &renaming) {
  return isClearOfMacros(analysis, renaming) ||
         behaveAlike(analysis, *assembleRenamed(analysis, renaming.uses, renaming.newName));
}

} // namespace omasm::server
