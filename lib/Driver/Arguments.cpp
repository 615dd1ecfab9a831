// On Unix an absolute path looks like an option. It is a file if it or its folder exists, or if it
// looks like one and matches no option.
#include "Driver/Arguments.h"

#include "Basic/FileFinder.h"
#include "Basic/TextFile.h"
#include "Driver/Messages.h"
#include "Lex/Lookalikes.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/StringSaver.h"

namespace omasm {
namespace {

using Value = OptionSpec::Value;

/// Whether `word`, which has lost its first character, is `option` with or without a joined value.
bool spells(StringRef word, const OptionSpec &option) {
  if (StringRef(option.spelling) == "help") // the only one whose case does not count
    return word.equals_insensitive("help");
  if (!word.consume_front(option.spelling))
    return false;
  if (word.empty())
    return option.value != Value::Joined && option.value != Value::Colon;
  return !llvm::is_contained({Value::None, Value::Separate, Value::Rest}, option.value) &&
         word.starts_with(option.joiner());
}

/// The option with the longest spelling that fits `word`, which has lost its first character.
const OptionSpec *findOption(StringRef word) {
  const OptionSpec *best = nullptr;
  for (const OptionGroup &group : optionGroups())
    for (const OptionSpec &option : group.options)
      if (spells(word, option) && (!best || strlen(option.spelling) > strlen(best->spelling)))
        best = &option;
  return best;
}

/// ml lets the letters after /S or /Z run together, as in /Zid for /Zi /Zd.
bool opensCluster(StringRef word) {
  if (word.size() <= 3 || (word[1] != 'S' && word[1] != 'Z'))
    return false;
  const OptionSpec *first = findOption(word.substr(1, 2));
  return first && first->value == Value::None;
}

bool isFile(StringRef word, const OptionSpec *option) {
  if (!word.starts_with("/"))
    return !word.starts_with("-");
  if (word.drop_front().contains('/'))
    return !option || llvm::sys::fs::is_directory(llvm::sys::path::parent_path(word));
  if (!option && word.ends_with_insensitive(".asm"))
    return true;
  return word.contains('.') && llvm::sys::fs::is_regular_file(word);
}

/// Whether `next` can only be meant for an option whose value may be left out.
bool isValueOf(const OptionSpec &option, StringRef next) {
  if (next.empty())
    return false;
  if (StringRef(option.spelling) == "Zp")
    return llvm::all_of(next, llvm::isDigit);
  const StringRef extension = llvm::sys::path::extension(next);
  return !next.starts_with("-") && (next[0] != '/' || !findOption(next.drop_front())) &&
         llvm::is_contained({".lst", ".map", ".sbr", ".d"}, extension.lower());
}

/// Outside quotes, the blanks that editors and web pages leave in a file are just blanks.
std::string withPlainBlanks(StringRef text) {
  std::string plain;
  bool quoted = false;
  for (size_t index = 0; index < text.size();) {
    quoted ^= text[index] == '"';
    const size_t blank = text[index] == '\f' ? 1 : noBreakSpaceWidth(text, index);
    const bool replaces = blank != 0 && !quoted;
    plain += replaces ? ' ' : text[index];
    index += replaces ? blank : 1;
  }
  return plain;
}

/// `operand` is `word` or its value. A file may have any name, so one that exists is left alone.
void refusePasted(StringRef word, StringRef operand) {
  namespace path = llvm::sys::path;
  if (opensWithLookalike(operand) &&
      !llvm::sys::fs::exists(*path::begin(operand, path::Style::windows)))
    throw Error{msg::invalidOption, word.str(), {}, "it has " + invalidCharacterAt(operand).detail};
}

class ArgumentReader {
public:
  explicit ArgumentReader(Request &request) : request(request) {}

  void read(ArrayRef<const char *> words, unsigned depth = 0);
  void readText(StringRef text, unsigned depth = 0);

  std::vector<OptionUse> arguments;

private:
  void readResponseFile(StringRef name, unsigned depth);
  void readCluster(StringRef word);
  void readOption(const OptionSpec &option, StringRef word, ArrayRef<const char *> &following);

  Request &request;
};

void ArgumentReader::read(ArrayRef<const char *> words, unsigned depth) {
  while (!words.empty()) {
    const StringRef word = words.consume_front();
    if (word.empty())
      continue;
    refusePasted(word, word.drop_front(word.starts_with("@") ? 1 : 0));
    const OptionSpec *option = findOption(word.drop_front());
    if (word.starts_with("@"))
      readResponseFile(word.drop_front(), depth);
    else if (isFile(word, option))
      arguments.push_back({&fileOperand(), {}, word.str()});
    else if (option)
      readOption(*option, word, words);
    else if (opensCluster(word))
      readCluster(word);
    else
      arguments.push_back({nullptr, word.str()});
  }
}

void ArgumentReader::readCluster(StringRef word) {
  for (const char letter : word.drop_front(2)) {
    const std::string single{'/', word[1], letter};
    const OptionSpec *option = findOption(StringRef(single).drop_front());
    const bool standsAlone =
        option && (option->value == Value::None || option->value == Value::Optional);
    arguments.push_back({standsAlone ? option : nullptr, single});
  }
}

void ArgumentReader::readOption(const OptionSpec &option, StringRef word,
                                ArrayRef<const char *> &following) {
  if (option.value == Value::Rest) {
    for (const char *passed : std::exchange(following, {}))
      arguments.push_back({&option, word.str(), passed});
    return;
  }
  StringRef value = word.drop_front(1 + strlen(option.spelling));
  if (!value.empty()) {
    value = value.drop_front(option.joiner().size());
  } else if (option.value == Value::Required || option.value == Value::Separate) {
    if (following.empty())
      fail(msg::optionNeedsValue, word);
    value = following.consume_front();
  } else if (option.value == Value::Optional && !following.empty() &&
             isValueOf(option, following[0])) {
    value = following.consume_front();
  }
  refusePasted(word, value);
  // Quotes remain when a command written for Windows is run without a shell.
  if (value.size() >= 2 && value.starts_with("\"") && value.ends_with("\""))
    value = value.drop_front().drop_back();
  arguments.push_back({&option, word.str(), value.str()});
}

void ArgumentReader::readText(StringRef text, unsigned depth) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  SmallVector<const char *> words;
  llvm::cl::TokenizeWindowsCommandLine(withPlainBlanks(text), saver, words);
  read(words, depth);
}

void ArgumentReader::readResponseFile(StringRef name, unsigned depth) {
  constexpr unsigned deepest = 20;
  if (depth == deepest)
    fail(msg::responseFileLoop, name);
  const std::string path = FileFinder(request.options.driveRoot).find(name).value_or(name.str());
  request.responseFiles.push_back(path);
  TextFile file;
  file.read(hostFileSystem(), path);
  if (file.flaw)
    throw Error(file.flaw->error);
  readText(file.text(), depth + 1);
}

} // namespace

static std::vector<OptionUse> readVariable(StringRef name, Request &request) {
  ArgumentReader reader(request);
  if (const std::optional<std::string> text = llvm::sys::Process::GetEnv(name))
    reader.readText(*text);
  return std::move(reader.arguments);
}

/// ML comes first. _ML_ comes just before the command's first file, so it overrides what leads up
/// to that.
std::vector<OptionUse> readArguments(ArrayRef<const char *> words, Request &request) {
  std::vector<OptionUse> arguments = readVariable("ML", request);
  ArgumentReader reader(request);
  reader.read(words);
  const ArrayRef<OptionUse> typed = reader.arguments;
  const ArrayRef<OptionUse> leading = typed.take_until([](const OptionUse &argument) {
    return argument.option && argument.option->scope == OptionSpec::Scope::Files;
  });
  llvm::append_range(arguments, leading);
  llvm::append_range(arguments, readVariable("_ML_", request));
  llvm::append_range(arguments, typed.drop_front(leading.size()));
  return arguments;
}

} // namespace omasm
