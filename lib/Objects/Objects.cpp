// Sees each statement before the assembler does, and takes those that concern objects.
#include "Objects/Objects.h"

#include "Objects/Forms.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

class BuiltInIncludes::Active final : public Extension {
public:
  explicit Active(Core &core) : model(core) {}

  void add(Library library);
  bool intercept(Line line, ArrayRef<Token> tokens) override;

private:
  /// A function of kernel32 that the program may call without declaring it.
  struct Import {
    const Identifier *name;
    StringRef parameters;
    bool isOurs = false;
  };

  void noteNames(ArrayRef<Token> tokens);
  bool interceptPlain(Line line, ArrayRef<Token> tokens);
  void finish();

  ObjectCore model;
  Families families{model};
  Words words{families};
  Forms forms{model, words};
  SmallVector<Library, 3> libraries;
  SmallVector<Import, 3> imports;
};

void BuiltInIncludes::Active::add(Library library) {
  if (llvm::is_contained(libraries, library))
    return;
  libraries.push_back(library);
  words.add(library);
  if (library == Library::Objects) {
    Identifiers &identifiers = model.context.identifiers;
    imports = {{identifiers.intern("GetProcessHeap"), ""},
               {identifiers.intern("HeapAlloc"), " :DWORD, :DWORD, :DWORD"},
               {identifiers.intern("HeapFree"), " :DWORD, :DWORD, :DWORD"}};
  }
}

/// Declares an import at its first use, since the program's own PROTO may differ from any made
/// sooner. And gives up the name of a form that the program uses for something else.
void BuiltInIncludes::Active::noteNames(ArrayRef<Token> tokens) {
  bool declares = tokens[0].is(Keyword::Extern) || tokens[0].is(Keyword::ExternDef);
  for (const Token &token : tokens) {
    if (!token.isFreeName())
      continue;
    if (words.formOf(token) && !(&token)[1].is('('))
      token.name->symbol = nullptr;
    for (Import &import : imports) {
      if (import.name == token.name && !token.meaning() && !declares && &token != tokens.begin()) {
        model.out(import.name, " PROTO STDCALL", import.parameters);
        import.isOurs = true;
      }
    }
  }
}

bool BuiltInIncludes::Active::intercept(Line line, ArrayRef<Token> tokens) {
  if (model.out.claimStatement())
    return false;
  noteNames(tokens);
  if (const BuiltInWord *word = words.opening(tokens)) {
    families.isConditional = forms.isInBlock();
    words.run(*word, tokens.drop_front().take_until(
                         [](const Token &token) { return token.is(TokenKind::End); }));
    return true;
  }
  return Expander::needsExpansion(tokens) ? forms.place(line, tokens)
                                          : interceptPlain(line, tokens);
}

bool BuiltInIncludes::Active::interceptPlain(Line line, ArrayRef<Token> tokens) {
  if (families.declarations.intercept(line, tokens))
    return true;
  families.templateBlocks.see(tokens);
  const Token &first = tokens[0];
  if (within(first.keyword, Keyword::DotIf, Keyword::DotContinue)) {
    forms.follow(first.keyword);
  } else if (first.is(Keyword::Option)) { // CASEMAP may part spellings that were one name
    model.out(line);
    for (Library library : libraries)
      words.add(library);
    return true;
  } else if (first.is(Keyword::End)) {
    finish();
  } else if (first.isFreeName() && tokens[1].is(Keyword::Proc)) {
    model.owners.noteProcedure(first.name);
  } else if (tokens[1].is(Keyword::Proto)) {
    return llvm::any_of(imports, [&](const Import &import) {
      return import.isOurs && import.name == first.identifier();
    });
  }
  return false;
}

void BuiltInIncludes::Active::finish() {
  families.templateBlocks.expectClosed();
  if (families.declarations.isOpen() || model.owners.current()) // END will refuse that
    return;
  if (!model.classes.all().empty())
    model.out.later([this] { model.survey.run(); });
  model.out.finish([this] { model.survey.publish(); });
  model.core.evaluator.memberObserver = nullptr;
}

BuiltInIncludes::BuiltInIncludes(Core &core) : core(core) {}

BuiltInIncludes::~BuiltInIncludes() = default;

bool BuiltInIncludes::include(StringRef path) {
  StringRef name = llvm::sys::path::filename(path, llvm::sys::path::Style::windows);
  auto library = llvm::StringSwitch<std::optional<Library>>(name)
                     .CaseLower("objects.inc", Library::Objects)
                     .CaseLower("closures.inc", Library::Closures)
                     .CaseLower("dmacros.inc", Library::Dmacros)
                     .Default(std::nullopt);
  if (!library)
    return false;
  if (core.context.isX64())
    failAt(name, msg::objectsNeed32Bits, name);
  if (!active)
    core.preprocessor.extension = (active = std::make_unique<Active>(core)).get();
  active->add(*library);
  return true;
}

} // namespace omasm
