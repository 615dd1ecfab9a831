#include "Objects/Directives.h"

#include "Lex/Characters.h"
#include "Macro/Messages.h"
#include "Objects/ArgumentList.h"
#include "Objects/Messages.h"
#include "Objects/SavedRegisters.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {
namespace {

using enum BuiltInDirective::Trait;

void checkCount(const BuiltInDirective &word, size_t count) {
  const StringRef operands = word.operands;
  if (count >= word.fewestOperands && count <= word.mostOperands)
    return;
  fail(msg::wrongWordOperands, word.isForm() ? "write " + word.name + "(" + operands + ")"
                                             : "write " + word.name + " " + operands);
}

/// Whether the tokens after a line's first word make it the name of something new.
bool declaresName(ArrayRef<Token> rest, const TypeParser &typeParser) {
  const Token &second = rest[0];
  if (second.is('=') || second.is(Keyword::Ptr))
    return true;
  if (followsName(second.keyword)) // or a method that is called Label, say
    return !rest[1].is(',');
  const Type *type = typeParser.named(second);
  if (!type && !definesData(second.keyword))
    return false;
  const Token &third = rest[1];
  if (third.is(Keyword::Ptr) || third.is('.') || third.is(',') || third.is(':') ||
      third.is(TokenKind::End))
    return false;
  return !(type && type->isAggregate() && third.isFreeName() && !third.meaning());
}

} // namespace

void Directives::add(Library library) {
  for (const BuiltInDirective &word : builtInDirectives()) {
    if (word.library != library)
      continue;
    Identifier *name = context.identifiers.intern(word.name);
    if (word.traits & AlsoLowerCase)
      statements[context.identifiers.intern(word.name.lower())] = &word;
    if (!word.isForm()) {
      statements[name] = &word;
    } else if (!name->symbol) {
      auto &macro = context.redefine<Macro>(name);
      macro.isFunction = true;
      macro.isContextual = true;
      macro.native = &forms.emplace_back(*this, word);
      scanner.add(macro, word);
    }
  }
}

const BuiltInDirective *Directives::opening(ArrayRef<Token> tokens) const {
  const Token &first = tokens.front();
  const BuiltInDirective *word = wordOf(first);
  if (!word || isa_and_nonnull<TypeName>(first.meaning()))
    return nullptr;
  // In a class, `CMETHOD Label` declares a method, and `Method dd ?` a field.
  bool namesMethod = declarations.isOpen() && followsName(tokens[1].keyword) &&
                     !tokens[1].is(Keyword::EndS) && tokens[2].is(TokenKind::End) &&
                     !word->operands.empty();
  return !namesMethod && declaresName(tokens.drop_front(), typeParser) ? nullptr : word;
}

/// Generated code may use the scratch registers, even if the program has assumed them to be ERROR.
/// Gives true if it has pushed the assumptions for that.
bool Directives::allowScratchRegisters() {
  const auto forbidden = context.environment().assumptions.forbidden;
  const auto isForbidden = [&](Register reg) { return forbidden[reg.number] != 0; };
  if (llvm::none_of(stack.scratch, isForbidden))
    return false;
  declarer.declare("PUSHCONTEXT", "ASSUMES");
  for (const Register scratch : llvm::make_filter_range(stack.scratch, isForbidden))
    declarer.declare("ASSUME", scratch, ':', "NOTHING");
  return true;
}

void Directives::run(const BuiltInDirective &word, ArrayRef<Token> tokens) {
  if (context.is16Bit())
    throw Error{msg::objectsIn16Bits,
                word.name.str(),
                {},
                "begin with .386 and .MODEL FLAT, or assemble with -m64"};
  if (declarations.isOpen() && !(word.traits & (Declares | AlsoInClass)))
    fail(msg::misplacedWord, word.name + " is code, and a class is open");
  std::get<MethodBodies &>(handlers).beforeCode();
  bool hasPushedAssumptions = false;
  if (!(word.traits & Declares))
    hasPushedAssumptions = allowScratchRegisters();

  const llvm::SaveAndRestore depth(stack.depth);
  const llvm::SaveAndRestore inside(nesting, nesting + 1);
  // A declaration may fail, so this is no job for a destructor.
  const auto restore = [&] {
    if (hasPushedAssumptions)
      declarer.declare("POPCONTEXT", "ASSUMES");
  };
  try {
    ArgumentList list(context, expander, scanner, reader, stack);
    const ArrayRef<WordArgument> given = list.parse(tokens);
    checkCount(word, given.size());
    word.run(handlers, given);
    list.release();
    if (const Register wanted = context.wordRegister(word.result); wanted != stack.scratch.front())
      out.emit(Mnemonic::Mov, {wanted, stack.scratch.front()});
  } catch (const Error &) {
    restore();
    throw;
  }
  restore();
}

void Directives::runForm(const BuiltInDirective &form, ArrayRef<Token> tokens) {
  ++formsRun;
  try {
    if (refusal)
      failWithNote(msg::formOutOfOrder, form.name, refusal);
    run(form, tokens);
  } catch (const Error &error) {
    context.report(error);
  }
}

/// Refuses a form whose result a later one on the same line would overwrite.
void Directives::checkAlone(const BuiltInDirective &form, Line rest) {
  LineBuffer buffer;
  TokenList tokens;
  expander.tokenize(rest, tokens, buffer, Expander::Mode::TextMacrosOnly);
  for (const Token &token : tokens)
    if (const BuiltInDirective *later = scanner.formOf(token);
        later && (RegisterSet(stack.scratch).contains(form.holder(stack.wordSize)) ||
                  form.result == later->result))
      return context.report(
          {msg::formOutOfOrder,
           (later->name + "() would overwrite the result of " + form.name + "()").str(),
           {},
           "write $ESI(), $EDI() or $EBX() for the earlier call, or make it on a line of its own"});
}

/// The registers among the arguments, if the current line calls a macro.
RegisterSet Directives::registersOfMacroCall() const {
  const StringRef line = context.origin.line;
  StringRef word = leadingWord(skipBlanks(line));
  if (StringRef rest = skipBlanks(line.substr(word.end() - line.begin())); rest.starts_with(":"))
    word = leadingWord(skipBlanks(rest.ltrim(':')));
  const auto *macro =
      word.empty() ? nullptr : dyn_cast_or_null<Macro>(context.identifiers.intern(word)->symbol);
  if (!macro || macro->isFunction)
    return {};
  LineBuffer buffer(line);
  TokenList tokens;
  context.lexer(buffer.line()).finish(tokens);
  return scanner.registersBesideForms(TokenSpan(tokens).drop_back());
}

void Directives::Form::call(Line &text, LineBuffer &result) {
  TokenList tokens;
  Lexer lexer = directives.context.lexer(text);
  for (int open = 1; open;) {
    const Token &token = tokens.emplace_back(lexer.next());
    if (token.is(TokenKind::End))
      fail(msg::missingParenthesis);
    open += token.is('(') - token.is(')');
  }
  const Register holder = word.holder(directives.stack.wordSize);
  const RegisterSet live =
      directives.nesting == 0 ? directives.registersOfMacroCall() : RegisterSet();
  if (live.contains(holder))
    directives.context.report({msg::formOutOfOrder,
                               ("it would overwrite " + spelling(holder)).str(),
                               {},
                               "make the call on a line of its own"});
  const SavedRegisters saved(directives.stack, live);
  directives.runForm(word, ArrayRef(tokens).drop_back());
  saved.pop(live);
  text = lexer.rest();
  if (!text.empty())
    directives.checkAlone(word, text);
  result += spelling(holder);
}

} // namespace omasm
