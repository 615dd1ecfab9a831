#include "Macro/TextFunctions.h"

#include "Lex/Numbers.h"
#include "Macro/ArgumentParser.h"
#include "Macro/Messages.h"

#include "llvm/Support/Process.h"

namespace omasm {

/// The part of `text` from a position that counts from 1.
static StringRef from(StringRef text, int64_t position) {
  if (position <= 0)
    fail(msg::positiveExpected);
  if (static_cast<uint64_t>(position) > text.size())
    fail(msg::indexPastEnd, Twine(position));
  return text.substr(position - 1);
}

StringRef substring(StringRef text, int64_t position, std::optional<int64_t> length) {
  text = from(text, position);
  if (length && *length < 0)
    fail(msg::negativeCount);
  if (length && static_cast<uint64_t>(*length) > text.size())
    fail(msg::countTooLarge);
  return text.take_front(length.value_or(text.size()));
}

int64_t positionOf(StringRef sought, StringRef text, std::optional<int64_t> start, Budget &budget) {
  budget.chargeText(sought.size() * text.size() / 256); // it may nearly match at every place
  size_t found = (start ? from(text, *start) : text).find(sought);
  return found == StringRef::npos || sought.empty() ? 0 : int64_t(found) + start.value_or(1);
}

class TextFunctions::Function final : public NativeMacro {
public:
  /// `operation` is the directive that does the same, or None for @Environ.
  Function(TextFunctions &owner, Keyword operation) : owner(owner), operation(operation) {}

  void call(Line &text, LineBuffer &result) override {
    Arguments arguments;
    ArgumentParser parser(owner.context, owner.expander, text, /*inFunction=*/true);
    while (arguments.size() < 3 || !parser.atEnd())
      parser.take({}, arguments);
    parser.finish();

    if (operation == Keyword::TextEqu) {
      for (size_t index = 0; index < arguments.size(); ++index)
        result += arguments[index];
    } else if (operation == Keyword::SubStr) {
      result += substring(arguments[0], number(arguments[1]).value_or(0), number(arguments[2]));
    } else if (operation == Keyword::None) {
      result += llvm::sys::Process::GetEnv(arguments[0]).value_or("");
    } else {
      int64_t value =
          operation == Keyword::SizeStr
              ? int64_t(arguments[0].size())
              : positionOf(arguments[2], arguments[1], number(arguments[0]), owner.context.budget);
      result += '0';
      result += formatNumber(value, owner.context.settings.dialect.radix);
    }
  }

private:
  std::optional<int64_t> number(StringRef argument) {
    if (argument.empty())
      return std::nullopt;
    return owner.expander.evaluate(LineBuffer(argument).line());
  }

  TextFunctions &owner;
  Keyword operation;
};

TextFunctions::TextFunctions(Context &context, Expander &expander)
    : context(context), expander(expander) {
  static constexpr std::pair<const char *, Keyword> predefined[] = {
      {"@CatStr", Keyword::TextEqu},  {"@SubStr", Keyword::SubStr}, {"@InStr", Keyword::InStr},
      {"@SizeStr", Keyword::SizeStr}, {"@Environ", Keyword::None},
  };
  functions.reserve(std::size(predefined));
  for (auto [name, operation] : predefined) {
    auto &macro = context.redefine<Macro>(context.identifiers.intern(name));
    macro.isFunction = true;
    macro.native = &functions.emplace_back(*this, operation);
  }
}

TextFunctions::~TextFunctions() = default;

} // namespace omasm
