#include "Objects/Words.h"

#include "Macro/Messages.h"
#include "Objects/Arguments.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {
namespace {

using enum BuiltInWord::Trait;

void checkCount(const BuiltInWord &word, size_t count) {
  auto countOf = [](StringRef list) { return list.empty() ? 0 : list.count(',') + 1; };
  StringRef operands = word.operands;
  if (count >= countOf(operands.split('[').first) &&
      (operands.ends_with("...]") || count <= countOf(operands)))
    return;
  fail(msg::wrongWordOperands, word.isForm() ? "write " + word.name + "(" + operands + ")"
                                             : "write " + word.name + " " + operands);
}

/// Whether the tokens after a line's first word make it the name of something new.
bool declaresName(ArrayRef<Token> rest, const TypeParser &typeParser) {
  const Token &second = rest[0];
  if (second.is('='))
    return true;
  if (followsName(second.keyword)) // or a method that is called Label, say
    return !rest[1].is(',');
  const Type *type = typeParser.named(second);
  if (!type && !definesData(second.keyword))
    return false;
  const Token &third = rest[1];
  return !third.is(Keyword::Ptr) && !third.is('.') && !third.is(',') && !third.is(TokenKind::End) &&
         !(type && type->isAggregate() && third.isFreeName() && !third.meaning());
}

} // namespace

void Words::add(Library library) {
  Context &context = model.context;
  for (const BuiltInWord &word : builtInWords()) {
    if (word.library != library)
      continue;
    Identifier *name = context.identifiers.intern(word.name);
    if (word.traits & AlsoLowerCase)
      statements[context.identifiers.intern(word.name.lower())] = &word;
    if (!word.isForm()) {
      statements[name] = &word;
    } else if (!name->symbol) {
      auto &macro = context.redefine<Macro>(name);
      macro.isFunction = macro.isContextual = true;
      macro.native = &forms.emplace_back(*this, word);
      formsBySymbol[&macro] = &word;
    }
  }
}

const BuiltInWord *Words::opening(ArrayRef<Token> tokens) const {
  const Token &first = tokens.front();
  const BuiltInWord *word = first.isFreeName() ? statements.lookup(first.name) : nullptr;
  if (!word || isa_and_nonnull<TypeName>(first.meaning()))
    return nullptr;
  // In a class, `CMETHOD Label` declares a method, and `Method dd ?` a field.
  bool namesMethod = families.declarations.isOpen() && followsName(tokens[1].keyword) &&
                     !tokens[1].is(Keyword::EndS) && tokens[2].is(TokenKind::End) &&
                     !word->operands.empty();
  return !namesMethod && declaresName(tokens.drop_front(), model.core.typeParser) ? nullptr : word;
}

const BuiltInWord *Words::formOf(const Token &token) const {
  const auto *macro = dyn_cast_or_null<Macro>(token.meaning());
  return macro && macro->isContextual ? formsBySymbol.lookup(macro) : nullptr;
}

bool Words::containsForm(ArrayRef<Token> tokens) const {
  return llvm::any_of(tokens,
                      [&](const Token &token) { return formOf(token) && (&token)[1].is('('); });
}

void Words::run(const BuiltInWord &word, ArrayRef<Token> tokens) {
  Writer &out = model.out;
  if (families.declarations.isOpen() && !(word.traits & (Declares | AlsoInClass)))
    fail(msg::misplacedWord, word.name + " is code, and a class is open");
  const auto &forbidden = model.context.environment().assumptions.forbidden;
  SmallVector<Register, 4> freed;
  for (Register needed : {reg::eax, reg::ecx, reg::edx})
    if (forbidden[needed.number] && !(word.traits & Declares))
      freed.push_back(needed);
  if (!freed.empty())
    out("PUSHCONTEXT ASSUMES");
  for (Register needed : freed)
    out("ASSUME ", needed, ":NOTHING");

  llvm::SaveAndRestore depth(model.stack.depth);
  // Writing a line may fail, so this is no job for a destructor.
  auto restore = [&] {
    if (!freed.empty())
      out("POPCONTEXT ASSUMES");
  };
  try {
    ArgumentList list(model.core, out, model.stack);
    ArrayRef<Argument> given = list.parse(tokens);
    checkCount(word, given.size());
    word.run(families, given);
    list.release();
    if (word.result != reg::eax)
      out("mov ", word.result, ", eax");
  } catch (const Error &) {
    restore();
    throw;
  }
  restore();
}

void Words::runForm(const BuiltInWord &form, ArrayRef<Token> tokens) {
  ++formsRun;
  try {
    if (refusal)
      failWithNote(msg::formOutOfOrder, form.name, refusal);
    run(form, tokens);
  } catch (const Error &error) {
    model.context.report(error);
  }
}

/// Refuses a form whose result a later one on the same line would overwrite.
void Words::checkAlone(const BuiltInWord &form, Line rest) {
  LineBuffer buffer;
  TokenList tokens;
  model.core.preprocessor.expander.tokenize(rest, tokens, buffer, Expander::Mode::TextMacrosOnly);
  for (const Token &token : tokens)
    if (const BuiltInWord *later = formOf(token);
        later && (form.result == reg::eax || form.result == later->result))
      return model.context.report(
          {msg::formOutOfOrder,
           (later->name + "() would overwrite the result of " + form.name + "()").str(),
           {},
           "write $ESI(), $EDI() or $EBX() for the earlier call, or make it on a line of its own"});
}

void Words::Form::call(Line &text, LineBuffer &result) {
  TokenList tokens;
  Lexer lexer = words.model.context.lexer(text);
  for (int open = 1; open;) {
    const Token &token = tokens.emplace_back(lexer.next());
    if (token.is(TokenKind::End))
      fail(msg::missingParenthesis);
    open += token.is('(') - token.is(')');
  }
  words.runForm(word, ArrayRef(tokens).drop_back());
  text = lexer.rest();
  if (!text.empty())
    words.checkAlone(word, text);
  result += spelling(word.result);
}

} // namespace omasm
