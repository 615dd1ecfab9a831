// The state that all parts of one assembly share: what has been declared, which options hold, and
// where the current statement stands.
#pragma once

#include "Basic/Diagnostics.h"
#include "Basic/NearestName.h"
#include "Lex/Lexer.h"
#include "Model/CallingConvention.h"
#include "Model/CascadeFilter.h"
#include "Model/DebugInfo.h"
#include "Model/Environment.h"
#include "Model/Members.h"
#include "Model/Messages.h"
#include "Model/Segmentation.h"

namespace omasm {

enum class MemoryModel : uint8_t { None, Tiny, Small, Compact, Medium, Large, Huge, Flat };

constexpr bool hasFarData(MemoryModel model) {
  return model == MemoryModel::Compact || model == MemoryModel::Large || model == MemoryModel::Huge;
}
constexpr bool hasFarCode(MemoryModel model) {
  return model >= MemoryModel::Medium && model <= MemoryModel::Huge;
}

/// What .LIST and its kin have chosen, as far as PUSHCONTEXT saves it.
struct ListingMode {
  enum class MacroLines : uint8_t { None, WithResults, All };
  MacroLines macroLines = MacroLines::WithResults;
  bool listsLines = true;
  bool listsNames = true;

  bool operator==(const ListingMode &) const = default;
};

/// The width in which expressions are computed. Anything 32-bit in a source chooses Full.
enum class ExpressionSize : uint8_t {
  Unchosen,   // as Full, but it can still change
  Full,       // OPTION EXPR32
  Word,       // OPTION M510, which yields to Full
  StatedWord, // OPTION EXPR16
};

/// What .MODEL, OPTION and the command line have chosen.
struct Settings {
  Dialect dialect;
  MemoryModel model = MemoryModel::None;
  Mode defaultMode = Mode::Bits16; // of a segment that names no width
  ExpressionSize expressionSize = ExpressionSize::Unchosen;
  bool hasFarStack = false;
  Language language = Language::None;
  CaseMap caseMap = CaseMap::NotPublic;
  Linkage procedureLinkage = Linkage::Public;
  unsigned fieldAlignment = 1;
  bool scopedLabels = true;
  bool masm51 = false;
  bool oldMacros = false;
  bool readOnlyCode = false;
  bool generatesFrames = false; // for PROC FRAME too

  std::optional<bool> if2;
  ListingMode listing;

  bool computesInWords() const { return expressionSize >= ExpressionSize::Word; }
  bool operator==(const Settings &) const = default;
};

/// Where a statement was written, and its text, for messages.
struct Origin {
  Location location;
  StringRef line;
};

/// Tells an editor of the text in which names are looked up, which macros may have made.
class TextObserver {
public:
  virtual ~TextObserver() = default;
  virtual void lexes(StringRef text) = 0;
};

class Context {
public:
  Context(const Options &options, Sources &sources, Diagnostics &diagnostics,
          Identifiers::Classifier classifier);

  const Options &options;
  Sources &sources;
  Diagnostics &diagnostics;
  Budget budget{options.expansionLimit};
  Arena arena{budget};
  Identifiers identifiers;
  Types types;
  Members members{budget};
  Settings settings;
  Segmentation segmentation;
  DebugInfo debugInfo{budget};
  Origin origin;              // of the current statement
  Segment *segment = nullptr; // the current one
  TextObserver *textObserver = nullptr;

  /// All that decides what a statement means, other than the program's names and its place.
  struct State {
    Environment environment;
    Settings settings;
    Mode mode;
    bool isHighLevel;
    size_t releasedWords;

    bool operator==(const State &) const = default;
  };
  State state() const {
    return {environment(), settings, mode(), isHighLevel(), identifiers.releasedWords().size()};
  }
  /// Grows whenever state(), other than its mode, may have changed, and with each diagnostic.
  uint64_t revision = 0;

  void renewBudget() { budget = Budget(options.expansionLimit); }
  bool isX64() const { return options.target.machine == Machine::X64; }
  /// Whether there are INVOKE and .IF. 32-bit code always has them.
  bool isHighLevel() const { return currentAbi != &abiMl64(); }
  /// Gives them to 64-bit code, with procedures that follow the system's convention.
  void enableHighLevel();
  /// The one that procedures follow at present.
  const Abi &abi() const { return is16Bit() ? abi16() : *currentAbi; }
  unsigned wordSize() const { return pointerSize(options.target.machine); }
  Register wordRegister(reg::General which) const { return reg::general(which, wordSize()); }
  Mode mode() const { return segment ? segment->mode : settings.defaultMode; }
  bool is16Bit() const { return mode() == Mode::Bits16; }
  /// Whether labels are reached through frames, and not as flat memory is.
  bool usesFrames() const { return options.target.isSegmented() || is16Bit(); }
  /// The bytes of a label's offset.
  unsigned offsetSizeOf(const Label &label) const;
  /// The type that a keyword stands for here: NEAR and FAR have the width of the segment.
  const Type *builtinType(Keyword word) const {
    if ((word == Keyword::Near || word == Keyword::Far) && is16Bit()) [[unlikely]]
      word = word == Keyword::Near ? Keyword::Near16 : Keyword::Far16;
    return types.builtin(word);
  }
  Lexer lexer(Line line) {
    if (textObserver) [[unlikely]]
      textObserver->lexes(line);
    return {line, identifiers, settings.dialect};
  }

  const Environment &environment() const { return *current; }
  /// Gives the environment for a change, which no earlier keepEnvironment() will see.
  Environment &changeEnvironment();
  const Environment *keepEnvironment() {
    changeable = nullptr;
    return current;
  }
  /// Goes to an environment that keepEnvironment() gave.
  void restoreEnvironment(const Environment *kept) {
    changeable = nullptr;
    current = kept;
    ++revision;
  }

  /// Gives a name its first meaning.
  template <class T> T &define(const Token &name) {
    if (name.name->symbol)
      failAt(name.text(), msg::redefinition, name.text());
    return redefine<T>(name);
  }
  /// Gives a name a meaning, in place of any that it had.
  template <class T> T &redefine(const Token &name) {
    T *symbol = arena.make<T>(name.name);
    bind(name, *symbol);
    return *symbol;
  }
  template <class T> T &redefine(Identifier *name) {
    T *symbol = arena.make<T>(name);
    noteDefinition(*symbol);
    bind(name, *symbol);
    return *symbol;
  }
  void bind(const Token &name, Symbol &symbol) {
    if (!identifiers.isCaseSensitive())
      name.name->respell(name.text());
    noteDefinition(symbol);
    bind(name.name, symbol);
  }
  void bind(Identifier *name, Symbol &symbol) {
    if (*name) [[unlikely]] {
      identifiers.release(*name);
      ++revision;
    }
    name->symbol = &symbol;
    if (symbol.kind <= Symbol::Kind::Macro && !name->mayExpand)
      noteMacroName(*name);
  }
  /// Records the current statement as the one that defines a symbol.
  void noteDefinition(Symbol &symbol) const { symbol.definition = sources.lineId(origin.location); }
  /// The note for a misspelt name: the nearest of those that `offer` shows.
  Hint suggest(StringRef misspelt, llvm::function_ref<void(NearestName &)> offer);
  /// The same, from every name that has a meaning.
  Hint suggestSymbol(StringRef misspelt);
  [[noreturn]] static void failUndefined(StringRef name) {
    failAt(name, msg::undefinedSymbol, name);
  }

  StringRef textOf(const TextMacro &macro) {
    return macro.source == TextMacro::Source::Stored ? StringRef(macro.storage, macro.length)
                                                     : computedText(macro.source);
  }
  void setText(TextMacro &macro, StringRef text);
  /// Of the texts that setText() has been given.
  size_t longestText = 0;
  /// Of all the names that macros have had.
  struct {
    size_t longest = 32;   // or more than that
    uint32_t revision = 0; // grows when a text that had none of them may have one
  } macroNames;
  int64_t valueOf(const Predefined &symbol) const;
  void setCaseMap(CaseMap caseMap);
  /// For whatever brings in 32-bit code.
  void needFullExpressions();
  /// Under OPTION READONLY, marks the current segment for good if it is one of code.
  void protectCode() {
    if (settings.readOnlyCode && segment && segment->contents == Segment::Contents::Code)
      segment->warnsOfStores = true;
  }

  /// Reports a mistake or a warning at the current statement, and goes on.
  void report(const Error &error);
  void report(const Message &message, const Twine &detail = {}) {
    report(Error{message, detail.str()});
  }

  /// The assembly has ended early, so a name may have its definition in what was not read.
  bool isCutShort = false;

private:
  std::string explainOtherMachine(StringRef line);
  void noteMacroName(Identifier &name);
  StringRef computedText(TextMacro::Source source);

  const Abi *currentAbi = isX64() ? &abiMl64() : &abiX86();
  CascadeFilter cascadeFilter;
  unsigned suggestions = 0;
  Environment *changeable;
  const Environment *current;
};

} // namespace omasm
