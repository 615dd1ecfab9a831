// Puts the parts of the layer together, and sees each statement before the assembler does, to take
// those that concern objects.
#include "Objects/Objects.h"

#include "Objects/ClassLibrary.h"
#include "Objects/ConditionForms.h"
#include "Objects/Messages.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"

namespace omasm {

class BuiltInIncludes::Active final : public Extension, private Dependencies {
public:
  explicit Active(const Dependencies &dependencies) : Dependencies(dependencies) {}

  void add(Library library);
  void add(const Bundled &file) { classLibrary.include(file); }
  bool intercept(Line line, ArrayRef<Token> tokens) override;
  bool takesColon(const Token &name) const override {
    return declarations.isOpen() && directives.wordOf(name); // as in `CONSTRUCTOR :DWORD`
  }
  void beforeLabel(bool isGlobal) override { methodBodies.beforeLabel(isGlobal); }
  void beforeText(const Token &directive, Line operand) override;

private:
  /// A function of kernel32 that the program may call without declaring it.
  struct Import {
    const Identifier *name;
    unsigned parameters;
    bool isOurs = false;
  };

  void declare(Import &import);
  void noteNames(ArrayRef<Token> tokens);
  bool interceptPlain(Line line, ArrayRef<Token> tokens);
  void finish();

  Expander &expander = preprocessor.expander;
  const Abi &abi = abiOf(context.options.target);

  // The generator.
  Declarer declarer{context, preprocessor.input, host};
  Generator out{context, evaluator, emitter, deferred, instructions, procedures, host, declarer};
  CallBuilder calls{context, out};
  Helpers helpers{context, declarer, out};
  Runtime runtime{context, declarer, out, helpers};

  // The class model.
  Classes classes{context};
  ArgumentReader reader{context, evaluator, expander, literals, out, helpers, classes};
  ProcedureIndex procedureIndex{procedures, helpers, classes};
  AccessControl access{evaluator, helpers, classes, procedureIndex};
  LinkAssertions assertions{context, declarer};
  MethodResolver resolver{context, declarer, procedureIndex, assertions};
  ClassVerifier verifier{context, declarer, reader, classes, procedureIndex, assertions, resolver};

  // The code that several words share.
  Dispatch dispatch{abi, declarer, out, calls.stack};
  VTables vtables{context, abi, declarer, out, helpers, calls, reader, resolver, dispatch};
  ObjectPointers pointers{context, declarer, out, helpers, calls, resolver, dispatch, vtables};
  StaticObjects staticObjects{context, evaluator, typeParser, emitter, declarer,
                              out,     helpers,   classes,    pointers};
  ObjectFiller filler{context, abi,      declarer, out,      helpers,
                      calls,   resolver, dispatch, pointers, staticObjects};

  // The words.
  FormScanner scanner{context, expander};
  PortableNames portableNames{context, typeParser, declarer};
  MethodBodies methodBodies{context, abi,     procedures,     declarer, calls.stack,
                            reader,  classes, procedureIndex, scanner,  portableNames};
  OpenClass openClass{context, declarer, classes};
  ClassHeading heading{context, helpers, classes, openClass};
  MethodDeclarations methodDeclarations{context, declarer,       helpers,
                                        classes, procedureIndex, openClass};
  Declarations declarations{context, evaluator, typeParser, declarer,          classes,
                            access,  openClass, heading,    methodDeclarations};
  TemplateBlocks templateBlocks{context, emitter, declarer, helpers, classes, procedureIndex};
  Allocators allocators{context, abi, out, helpers, declarer, calls, reader};
  Lifetime lifetime{abi,     out,      helpers,  calls,  reader,
                    classes, resolver, verifier, filler, allocators};
  SetClass setClass{context, abi,     declarer,       out,      helpers,  calls,
                    reader,  classes, procedureIndex, resolver, verifier, filler};
  MethodCalls methodCalls{context, evaluator, abi,    out,      helpers,  calls,
                          reader,  classes,   access, resolver, dispatch, vtables};
  Super super{context,        abi,    out,      helpers,  calls, reader, classes,
              procedureIndex, access, resolver, dispatch, filler};
  Overrides overrides{context,     typeParser, controlFlow, declarer,       out,    helpers,
                      calls.stack, reader,     classes,     procedureIndex, access, verifier};
  Closures closures{context, abi,     out,    helpers,  runtime, calls,
                    reader,  classes, access, resolver, dispatch};
  Printing printing{context, declarer, out, helpers, runtime, calls, reader, classes};
  Handlers handlers{declarations, methodDeclarations, templateBlocks, allocators,
                    lifetime,     setClass,           methodBodies,   methodCalls,
                    super,        overrides,          closures,       printing};
  Directives directives{context,     typeParser, expander, declarer, out,
                        calls.stack, reader,     scanner,  handlers};
  ResultWidth resultWidth{context, evaluator, expander, scanner};
  CallHoisting hoisting{context, preprocessor, calls.stack, scanner, directives, resultWidth};
  ConditionForms conditions{context, preprocessor, controlFlow, declarer, out,
                            helpers, scanner,      directives,  hoisting};
  ClassLibrary classLibrary{context, preprocessor, helpers, classes, resolver};

  SmallVector<Library, 3> libraries;
  SmallVector<Import, 3> imports;
};

void BuiltInIncludes::Active::add(Library library) {
  if (llvm::is_contained(libraries, library))
    return;
  libraries.push_back(library);
  if (context.members.observer)
    context.members.observer->madeClasses(classes);
  directives.add(library);
  portableNames.add();
  if (library == Library::Objects && !context.options.target.isElf()) {
    Identifiers &identifiers = context.identifiers;
    imports = {{identifiers.intern("GetProcessHeap"), 0},
               {identifiers.intern("HeapAlloc"), 3},
               {identifiers.intern("HeapFree"), 3}};
  }
}

void BuiltInIncludes::Active::declare(Import &import) {
  declarer.declareImport(import.name, import.parameters);
  import.isOurs = true;
}

/// Declares an import at its first use, since the program's own PROTO may differ from any made
/// sooner. And gives up the name of a form that the program uses for something else.
void BuiltInIncludes::Active::noteNames(ArrayRef<Token> tokens) {
  const bool declares = tokens[0].is(Keyword::Extern) || tokens[0].is(Keyword::ExternDef);
  for (const Token &token : tokens) {
    if (!token.isFreeName())
      continue;
    if (token.name->mayExpand) {
      PortableNames::see(token, tokens);
      if (scanner.formOf(token) && !(&token)[1].is('('))
        token.name->symbol = nullptr;
    }
    if (token.name->symbol)
      continue;
    for (Import &import : imports)
      if (import.name == token.name && !declares && &token != tokens.begin())
        declare(import);
  }
}

bool BuiltInIncludes::Active::intercept(Line line, ArrayRef<Token> tokens) {
  noteNames(tokens);
  methodBodies.see(tokens);
  if (const BuiltInDirective *directive = directives.opening(tokens)) {
    const auto isEnd = [](const Token &token) { return token.is(TokenKind::End); };
    directives.run(*directive, tokens.drop_front().take_until(isEnd));
    return true;
  }
  return Expander::needsExpansion(tokens) ? conditions.assemble(line, tokens)
                                          : interceptPlain(line, tokens);
}

/// A field named Title or Comment would be read as that directive, and vanish.
void BuiltInIncludes::Active::beforeText(const Token &directive, Line operand) {
  const bool isProse = directive.is(Keyword::Comment) || directive.is(Keyword::Echo) ||
                       within(directive.keyword, Keyword::Title, Keyword::Subtitle);
  if (!isProse || !declarations.isOpen())
    return;
  const Keyword next = context.lexer(operand).next().keyword;
  if (definesData(next) || next == Keyword::Ptr)
    Cursor(&directive).takeName();
}

bool BuiltInIncludes::Active::interceptPlain(Line line, ArrayRef<Token> tokens) {
  if (declarations.intercept(line, tokens) || methodBodies.intercept(tokens))
    return true;
  templateBlocks.see(tokens);
  if (portableNames.definePointer(tokens) ||
      (!declarations.isOpen() && staticObjects.intercept(line, tokens)))
    return true;
  const Token &first = tokens[0];
  if (first.is(Keyword::DotEndIf)) {
    conditions.beforeEndIf();
  } else if (first.is(Keyword::Option)) { // CASEMAP may part spellings that were one name
    declarer.passOn(line, tokens);
    for (const Library library : libraries)
      directives.add(library);
    portableNames.add();
    return true;
  } else if (first.is(Keyword::End)) {
    finish();
  } else if (first.isFreeName() && tokens[1].is(Keyword::Proc)) {
    procedureIndex.noteProcedure(first.name);
  } else if (tokens[1].is(Keyword::Proto)) {
    return llvm::any_of(imports, [&](const Import &import) {
      return import.isOurs && import.name == first.identifier();
    });
  }
  return false;
}

void BuiltInIncludes::Active::finish() {
  templateBlocks.expectClosed();
  if (declarations.isOpen() || procedureIndex.current()) // END will refuse that
    return out.abandonLabels();
  classLibrary.finish();
  if (!classes.all().empty())
    helpers.later([this] { verifier.run(); });
  helpers.finish([this] {
    verifier.checkUse();
    verifier.publish();
  });
  access.stopWatching();
}

BuiltInIncludes::BuiltInIncludes(const Dependencies &dependencies) : dependencies(dependencies) {}

BuiltInIncludes::~BuiltInIncludes() = default;

bool BuiltInIncludes::include(StringRef path) {
  const StringRef name = llvm::sys::path::filename(path, llvm::sys::path::Style::windows);
  if (const Bundled *file = ClassLibrary::find(name)) {
    include("Objects.inc");
    active->add(*file);
    return true;
  }
  const auto library = llvm::StringSwitch<std::optional<Library>>(name)
                           .CaseLower("objects.inc", Library::Objects)
                           .CaseLower("closures.inc", Library::Closures)
                           .CaseLower("dmacros.inc", Library::Dmacros)
                           .Default(std::nullopt);
  if (!library)
    return false;
  Context &context = dependencies.context;
  if (context.isX64())
    context.enableHighLevel();
  else if (context.options.target.isElf())
    failAt(name, msg::objectsInElf32, name);
  if (!active) {
    active = std::make_unique<Active>(dependencies);
    dependencies.preprocessor.extend(*active);
  }
  active->add(*library);
  return true;
}

} // namespace omasm
