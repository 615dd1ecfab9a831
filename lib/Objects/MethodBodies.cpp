#include "Objects/MethodBodies.h"

#include "Objects/Messages.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

MethodBodies::Declaration MethodBodies::declarationOf(const Class &type, MethodName name) const {
  const Method *method = type.findCallable(name.identifier);
  name = classes.withConstructorAlias(type, name);
  if (method) {
    if (type.needsOverride(*method))
      failWithNote(msg::missingOverride, type.name + "." + name.written,
                   "write OVERRIDE " + name.written + " in CLASS " + type.name);
    if (method->owner == &type && method->isAbstract && !method->isDestructor())
      failWithNote(msg::missingOverride, type.name + "." + name.written, "it is ABSTRACT");
    return {method->name.written, &method->signature(), method->parameters};
  }
  if (const auto *found = type.nonVirtuals.find(name.identifier); found != type.nonVirtuals.end()) {
    const Class::NonVirtual &declared = found->second;
    return {declared.name, signatureOfProcedure(declared.procedure), declared.parameters};
  }
  if (name.written == "Init")
    return {name.written};
  for (const Class *ancestor : type.lineage())
    if (ancestor->nonVirtuals.contains(name.identifier))
      failWithNote(msg::unknownMethod, type.name + "." + name.written,
                   "it is not virtual in " + ancestor->name + ": declare it there with VMETHOD, " +
                       "or here with NMETHOD");
  classes.failNoMethod(type, name);
}

/// `[attributes] [USES registers] [[,] parameters]`
MethodBodies::Heading MethodBodies::parseHeading(Cursor tokens) {
  const auto isAttribute = [](const Token &token) {
    return isLanguage(token.keyword) || isDistance(token.keyword) || token.is(Keyword::Public) ||
           token.spells("private") || token.spells("export");
  };
  Heading heading;
  const Token *start = tokens.position();
  while (isAttribute(*tokens) && !tokens.peek().is(':'))
    tokens.take();
  if (tokens->is('<'))
    tokens.takeBracketedText();
  heading.attributes = {start, tokens.position()};
  if (tokens.acceptWord("uses")) {
    start = tokens.position();
    while (tokens->reg())
      tokens.take();
    heading.saved = {start, tokens.position()};
  }
  tokens.accept(',');
  start = tokens.position();
  tokens.skipToEnd();
  heading.parameters = {start, tokens.position()};
  return heading;
}

/// A register that calls keep. Those that a portable source can name come last.
Register MethodBodies::chooseHolder(RegisterSet taken) const {
  constexpr uint8_t firstNumbered = 8;
  static constexpr std::array<uint8_t, 7> numbers{15, 14, 13, 12, reg::SI, reg::DI, reg::B};
  taken |= RegisterSet(stack.scratch);
  for (const uint8_t number : numbers) {
    const Register candidate = reg::general(number, stack.wordSize);
    if ((number < firstNumbered || context.isX64()) && !taken.contains(candidate))
      return candidate;
  }
  return {};
}

/// A PROC needs a name for each parameter, where a declaration needs none.
void MethodBodies::addParameters(Declarer::Statement &statement, StringRef declared) {
  if (declared.empty())
    return;
  LineBuffer text(declared);
  TokenList tokens;
  context.lexer(text.line()).finish(tokens);
  for (const auto [index, parameter] :
       llvm::enumerate(splitAtCommas(TokenSpan(tokens).drop_back()))) {
    statement.add(',');
    if (parameter.front().is(':'))
      statement.add(generatedName(context, "omasm@parameter" + Twine(index + 1)));
    statement.add(parameter);
  }
}

void MethodBodies::begin(ArrayRef<Token> tokens) {
  if (open)
    failWithNote(msg::misplacedWord, open->heading + " is still open",
                 "is '" + open->heading + " ENDP' missing?");
  const Class &type = classes.named(tokens[0]);
  const MethodName name = classes.methodName({tokens.slice(2, 1), tokens[2].text()});
  Declaration declaration{name.written};
  try {
    type.expectInstantiable();
    declaration = declarationOf(type, name);
  } catch (const Error &error) {
    context.report(error); // and the body is still that of a method
    if (const Method *method = type.findCallable(name.identifier))
      declaration = {name.written, &method->signature(), method->parameters};
  }
  const Heading heading = parseHeading(Cursor(&tokens[4]));
  const Identifier *procedure = generatedName(context, type.name + "_" + declaration.name);
  const Register holder = chooseHolder(registersIn(heading.saved));

  Declarer::Statement statement(declarer);
  statement.add(procedure, "PROC");
  const auto namesLanguage = [](const Token &token) { return isLanguage(token.keyword); };
  if (abi.languages() == Abi::Languages::Distinct &&
      llvm::none_of(heading.attributes, namesLanguage)) {
    const Language language =
        declaration.signature ? declaration.signature->language : context.settings.language;
    statement.add(language == Language::None ? Language::Stdcall : language);
  }
  statement.add(heading.attributes, "USES");
  if (holder)
    statement.add(holder);
  statement.add(heading.saved, ',', context.identifiers.intern("lpTHIS"), ':');
  statement.add(declarer.pointerType());
  if (heading.parameters.empty())
    addParameters(statement, declaration.parameters);
  else
    statement.add(',', heading.parameters);

  procedureIndex.noteProcedure(procedure);
  procedureIndex.associate(procedure, type);
  declarer.declare("PUSHCONTEXT", "ASSUMES");
  open = {&type, procedure, textOf(tokens.take_front(3)).str(), holder};
  try {
    declarer.assemble(statement);
  } catch (const Error &error) {
    context.report(error); // and the procedure is open
  }
  procedures.allowLeafFrame(true);
  // Debuggers show the object. The heading cannot say so, since it must agree with any PROTO.
  if (auto *object = dyn_cast_or_null<Local>(context.identifiers.intern("lpTHIS")->symbol))
    object->type = context.types.pointerTo(type.type, context.types.nearCode());
  if (holder)
    open->self = names.offer("self", spelling(holder));
  reader.selfRegister = holder;
}

void MethodBodies::beforeCode() {
  if (!open || open->isLoaded || !open->holder)
    return;
  open->isLoaded = true;
  declarer.declare("ASSUME", open->holder, ':', "PTR", open->type->type->name);
  CallArgument object = reader.self();
  const Signature *signature = signatureOfProcedure(open->procedure);
  if (context.isX64() && signature) { // it is still in the register that it came in
    const CallLayout layout = abi.conventionOf(signature->language).layOut(reader.word(), false);
    object = {layout.arguments.front().reg, stack.wordSize};
  }
  stack.load(open->holder, object);
}

void MethodBodies::beforeLabel(bool isGlobal) {
  if (open && (isGlobal || !context.settings.scopedLabels)) // another frame may come here to leave
    procedures.allowLeafFrame(false);
  beforeCode();
}

static bool isInstruction(ArrayRef<Token> tokens) {
  return tokens[0].is(TokenKind::Name) && tokens[0].name->mnemonic && !tokens[1].is('=');
}

/// Whether the stack monitor sees all that a statement does. Data, for one, may hide a call.
static bool isMonitored(ArrayRef<Token> tokens) {
  const Keyword first = tokens[0].keyword;
  return isInstruction(tokens) || within(first, Keyword::DotIf, Keyword::DotContinue) ||
         llvm::is_contained({Keyword::Local, Keyword::Align, Keyword::Assume}, first) ||
         tokens[1].is('=') || (tokens.size() > 3 && tokens[3].is(Keyword::EndP));
}

/// Whether a statement ends the declarations at the start of a procedure.
static bool startsCode(ArrayRef<Token> tokens) {
  const Keyword first = tokens[0].keyword;
  return isInstruction(tokens) || first == Keyword::Invoke || definesData(first) ||
         within(first, Keyword::DotIf, Keyword::DotContinue) ||
         within(first, Keyword::Code, Keyword::Stack);
}

/// A method that has the register of `self` under both names would lose one value to the other.
void MethodBodies::checkHolder(TokenSpan tokens) {
  const Location here = context.origin.location;
  const std::pair line{here.frame, here.line};
  const bool isSeen = open->expandedLines.erase(line);
  if (Expander::needsExpansion(tokens))
    open->expandedLines.insert(line);
  if (isSeen) // as it was written
    return;
  const auto isSelf = [this](const Token &token) { return token.meaning() == open->self; };
  open->usesSelf |= llvm::any_of(tokens, isSelf);
  {
    const llvm::SaveAndRestore<Symbol *> hidden(open->self->name->symbol, nullptr);
    const RegisterSet named = scanner.registersOf(tokens) | scanner.resultsOf(tokens);
    open->namesHolder |= named.contains(open->holder);
  }
  if (!open->usesSelf || !open->namesHolder)
    return;
  const StringRef name = spelling(open->holder);
  context.report({msg::selfRegister,
                  ("it is in " + name + ", which this method uses").str(),
                  {},
                  ("write USES " + name + " after PROC, and self takes another").str()});
  open->self = nullptr;
}

void MethodBodies::seeInBody(ArrayRef<Token> tokens) {
  if (!isMonitored(tokens))
    procedures.allowLeafFrame(false);
  if (startsCode(tokens))
    beforeCode();
  const auto isReturn = [](const Token &token) { return token.spells("ret"); };
  open->returns |= llvm::any_of(tokens.take_front(2), isReturn);
  if (open->self)
    checkHolder(tokens.drop_back());
  if (open->holder)
    return;
  for (const Token &token : tokens)
    if (token.isFreeName() && !token.meaning() && token.text() == "self")
      failWithNote(msg::selfRegister, "USES has taken them all",
                   "leave one out, or load lpTHIS with SetObject", token.text());
}

void MethodBodies::end(ArrayRef<Token> tokens) {
  const StringRef heading = textOf(tokens.take_front(3));
  if (!open)
    failAt(heading, msg::unmatchedBlock, heading);
  if (!context.identifiers.same(heading, open->heading))
    context.report({msg::misplacedWord, heading.str(), heading, open->heading + " is open"});
  close();
  Cursor(&tokens[4]).expectEnd();
}

void MethodBodies::close() {
  if (!open->returns)
    context.report(msg::fallsThrough, open->heading);
  const Identifier *procedure = open->procedure;
  open.reset();
  reader.selfRegister = {};
  Identifier *self = context.identifiers.intern("self");
  if (const auto *macro = dyn_cast_or_null<TextMacro>(self->symbol); macro && macro->yields)
    self->symbol = nullptr;
  declarer.declare(procedure, "ENDP");
  declarer.declare("POPCONTEXT", "ASSUMES");
}

bool MethodBodies::intercept(ArrayRef<Token> tokens) {
  if (open && tokens[1].is(Keyword::EndP) && procedureIndex.current() == open->procedure) {
    context.report({msg::misplacedWord, tokens[0].text().str(), tokens[0].text(),
                    "write " + open->heading + " ENDP"});
    close();
    return true;
  }
  if (tokens.size() < 5 || !tokens[1].is('.'))
    return false;
  if (tokens[3].is(Keyword::Proc))
    begin(tokens);
  else if (tokens[3].is(Keyword::EndP))
    end(tokens);
  else
    return false;
  return true;
}

} // namespace omasm
