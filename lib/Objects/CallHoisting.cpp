#include "Objects/CallHoisting.h"

#include "Lex/Characters.h"
#include "Objects/Messages.h"
#include "Objects/SavedRegisters.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

namespace omasm {
namespace {

/// What an instruction does besides reading its operands.
enum class Effect : uint8_t { None, WritesFirst, ReadsAccumulator, ReadsPair, ReadsFlags };

Effect effectOf(TokenSpan tokens) {
  if (!tokens.front().is(TokenKind::Name) || !tokens.front().name->mnemonic)
    return Effect::None;
  const StringRef mnemonic = tokens.front().text();
  if (mnemonic.equals_insensitive("imul")) {
    const size_t operands = splitAtCommas(tokens).size();
    if (operands != 2)
      return operands == 1 ? Effect::ReadsAccumulator : Effect::WritesFirst;
  }
  return llvm::StringSwitch<Effect>(mnemonic)
      .StartsWithLower("mov", Effect::WritesFirst)
      .CasesLower({"lea", "popcnt", "lzcnt", "tzcnt"}, Effect::WritesFirst)
      .CasesLower({"mul", "cmpxchg"}, Effect::ReadsAccumulator)
      .CasesLower({"div", "idiv"}, Effect::ReadsPair)
      .CasesLower({"adc", "sbb", "rcl", "rcr", "adcx", "adox"}, Effect::ReadsFlags)
      .StartsWithLower("cmov", Effect::ReadsFlags)
      .StartsWithLower("set", Effect::ReadsFlags)
      .Default(Effect::None);
}

} // namespace

/// The line goes on, so that any block that it opens is open.
void CallHoisting::refuse(const Twine &reason, const char *advice) {
  context.report({msg::formOutOfOrder, reason.str(), {}, advice});
}

/// The registers whose values a statement needs, once its calls have run.
RegisterSet CallHoisting::liveRegisters(TokenSpan tokens, const Scan &scan) const {
  if (tokens.front().is(Keyword::DotUntilCxz))
    return scan.named | context.wordRegister(reg::C);
  switch (effectOf(tokens)) {
  case Effect::WritesFirst:
    return tokens.size() > 3 && tokens[2].is(',') && !scan.named.empty()
               ? scanner.scan(tokens.drop_front(3)).named
               : scan.named;
  case Effect::ReadsAccumulator:
    return scan.named | context.wordRegister(reg::A);
  case Effect::ReadsPair:
    return scan.named | context.wordRegister(reg::A) | context.wordRegister(reg::D);
  default:
    return scan.named;
  }
}

bool CallHoisting::holdsResult(const Token &token) const {
  const Register named = token.reg();
  return named == stack.scratch.front() || named == reg::general(reg::A, 4);
}

/// `endangered` are the registers that will change before the line reads the result.
CallHoisting::Result CallHoisting::run(const MacroCall &call, RegisterSet endangered) {
  if (call.form) {
    directives.runForm(*call.form, call.tokens.drop_front(2).drop_back());
    const Register holder = call.form->holder(stack.wordSize);
    return {.holder = holder, .isPlain = RegisterSet(stack.scratch).contains(holder)};
  }
  if (call.hasForm &&
      scanner.registersBesideForms(call.tokens).overlaps(RegisterSet(stack.scratch)))
    refuse("it would overwrite a register in " + textOf(call.tokens));
  const unsigned formsBefore = directives.formsRun;
  LineBuffer text;
  expander.expand(textOf(call.tokens), text);
  TokenList tokens;
  context.lexer(text.line()).finish(tokens);
  if (tokens.size() == 2 && holdsResult(tokens.front()))
    return {.holder = tokens.front().reg(), .isPlain = true};
  if (directives.formsRun != formsBefore && registersIn(tokens).overlaps(endangered))
    refuse("the result of " + textOf(call.tokens) + " would be overwritten");
  return {.text = text.line().str()};
}

void CallHoisting::assignHolders(MutableArrayRef<Result> results, RegisterSet live) {
  SmallVector<Register, 8> free(stack.scratch.drop_front());
  free.push_back(stack.scratch.front());
  llvm::erase_if(free, [&](Register reg) { return live.contains(reg); });
  RegisterSet taken = live;
  for (Result &result : llvm::reverse(results)) {
    if (result.isPlain && free.empty())
      return refuse("no register is left for a result");
    if (result.isPlain)
      result.holder = reg::general(free.pop_back_val().number, result.holder.size());
    else if (result.holder && taken.contains(result.holder))
      return refuse("it would overwrite " + spelling(result.holder));
    taken |= result.holder;
  }
}

void CallHoisting::hoist(TokenSpan tokens, const Scan &scan, RegisterSet live, LineBuffer &rest) {
  const Register first = stack.scratch.front();
  const RegisterSet scratch(stack.scratch);
  const llvm::SaveAndRestore depth(stack.depth);
  RegisterSet readLater;
  for (const MacroCall &call : llvm::drop_begin(scan.calls))
    readLater |= call.reads;
  const SavedRegisters saved(stack, live | readLater);

  SmallVector<Result, 4> results;
  for (const MacroCall &call : scan.calls) {
    if (!results.empty() && results.back().isPlain)
      stack.pushWord(first);
    if (!results.empty())
      saved.reload(call.reads);
    results.push_back(run(call, &call == &scan.calls.back() ? live & scratch : scratch));
    if (context.isX64() && call.form && call.form->traits & BuiltInDirective::GivesAny &&
        width.isDword(tokens, call.tokens))
      results.back().holder = reg::general(first.number, 4);
  }
  assignHolders(results, live);
  const auto whole = [this](Register part) { return reg::general(part.number, stack.wordSize); };
  if (results.back().isPlain)
    stack.load(whole(results.back().holder), CallArgument(first, stack.wordSize));
  for (const Result &result : llvm::reverse(ArrayRef(results).drop_back()))
    if (result.isPlain)
      stack.popWord(whole(result.holder));
  saved.pop(live);

  const char *copied = tokens.front().start;
  for (const auto &[call, result] : llvm::zip_equal(scan.calls, results)) {
    rest += StringRef(copied, call.tokens.front().start - copied);
    rest += result.holder ? spelling(result.holder) : StringRef(result.text);
    copied = textOf(call.tokens).end();
  }
  rest += StringRef(copied, textOf(tokens).end() - copied);
}

void CallHoisting::hoist(TokenSpan tokens, RegisterSet live, LineBuffer &rest) {
  const Scan scan = scanner.scan(tokens);
  if (scan.calls.empty())
    rest += textOf(tokens);
  else
    hoist(tokens, scan, live | scan.named, rest);
}

/// A macro function may hide a form, which shows only once it has run, too late to make room.
bool CallHoisting::assembleWithHiddenForms(Line line, TokenSpan tokens, const Scan &scan,
                                           RegisterSet live) {
  for (const MacroCall &call : llvm::drop_begin(scan.calls))
    live |= call.reads;
  const bool readsScratch = live.overlaps(changedByCalls(stack));
  const bool isConditional = std::any_of(tokens.begin(), scan.calls.back().tokens.begin(), isJoin);
  if (scan.calls.size() == 1 && !readsScratch && !isConditional)
    return false;

  const unsigned formsBefore = directives.formsRun;
  LineBuffer rest;
  expander.expand(line, rest);
  const unsigned forms = directives.formsRun - formsBefore;
  TokenList expanded;
  context.lexer(rest.line()).finish(expanded);
  const Register first = stack.scratch.front();
  const auto isResult = [&](const Token &token) { return holdsResult(token); };
  const char *advice = "write the form in the line itself, not in a macro";
  if (forms != 0 && readsScratch)
    refuse("it would overwrite a register that the line reads", advice);
  else if (forms != 0 && isConditional)
    refuse("it would run whatever the tests before it give", advice);
  else if (forms > 1 && llvm::count_if(expanded, isResult) - llvm::count_if(tokens, isResult) > 1)
    refuse("two results would both be in " + spelling(first), advice);
  if (rest.line() == line)
    return false;
  preprocessor.assembleLine(trimBlanks(rest.line()));
  return true;
}

bool CallHoisting::assemble(Line line, ArrayRef<Token> tokens) {
  tokens = tokens.take_until([](const Token &token) { return token.is(TokenKind::End); });
  const Scan scan = scanner.scan(tokens);
  if (scan.calls.empty())
    return false;
  const RegisterSet live = liveRegisters(tokens, scan);
  if (!scan.hasForm())
    return assembleWithHiddenForms(line, tokens, scan, live);
  if (stack.wordSize == 8 && llvm::any_of(tokens, isWideVector))
    refuse("it would overwrite a vector register that the line names");
  if (effectOf(tokens) == Effect::ReadsFlags)
    refuse("it would overwrite the flags that " + tokens.front().text() + " reads");
  const RegisterSet changed = changedByCalls(stack) | scanner.resultsOf(tokens);
  if (!context.isX64() && scan.calls.size() == 1 && scan.calls.front().form &&
      !live.overlaps(changed))
    return false; // expansion does all that is needed
  LineBuffer rest;
  hoist(tokens, scan, live, rest);
  preprocessor.assembleLine(rest.line());
  return true;
}

} // namespace omasm
