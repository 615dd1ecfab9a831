#include "Objects/ClassLibrary.h"

#include "Macro/Macro.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace omasm {
namespace {

/// Keeps the program's macros, and a `self` of its own, from changing the library's text, for as
/// long as it lasts.
class MacrosHidden {
public:
  explicit MacrosHidden(Context &context) {
    context.identifiers.forEach([&](const Identifier &name) {
      if (isProgramMacro(name) || (name.symbol && name.spelling().equals_insensitive("self")))
        hidden.push_back(name.symbol);
    });
    for (Symbol *macro : hidden)
      macro->name->symbol = nullptr;
  }
  ~MacrosHidden() {
    for (Symbol *macro : hidden)
      macro->name->symbol = macro;
  }
  MacrosHidden(const MacrosHidden &) = delete;
  MacrosHidden &operator=(const MacrosHidden &) = delete;

private:
  /// The predefined ones and the library's own have an @ in their names.
  static bool isProgramMacro(const Identifier &name) {
    const auto *macro = dyn_cast_or_null<Macro>(name.symbol);
    const bool isWritten = macro ? !macro->native : isa_and_nonnull<TextMacro>(name.symbol);
    return isWritten && !name.spelling().contains('@');
  }

  std::vector<Symbol *> hidden;
};

} // namespace

const Bundled *ClassLibrary::find(StringRef name) {
  for (const Bundled *file : {&bundledCollections, &bundledCom})
    if (name.equals_insensitive(file->name))
      return file;
  return nullptr;
}

void ClassLibrary::read(const Bundled &file) {
  const bool isNew = filesRead.insert(&file).second;
  if (isNew)
    preprocessor.include(context.sources.openBuiltIn(file.name, file.text));
}

void ClassLibrary::include(const Bundled &file) {
  const MacrosHidden hidden(context);
  // The classes are the same in modules of any language type. Without one, they are stdcall anyway.
  const Language language = context.settings.language;
  const bool isOther = language != Language::None && language != Language::Stdcall;
  if (isOther)
    helpers.chooseLanguage(Language::Stdcall);
  read(file);
  if (isOther)
    helpers.chooseLanguage(language);
}

/// Whether the module refers to a method that a file defines, and has no code for it yet.
bool ClassLibrary::isWanted(const Bundled &code) const {
  const auto definesWanted = [this](StringRef line) {
    if (!line.contains(" PROC"))
      return false;
    std::string name = line.split(' ').first.str();
    llvm::replace(name, '.', '_');
    const auto *label = dyn_cast_or_null<Label>(generatedName(context, name)->symbol);
    return label && label->isReferenced && !label->isDefined();
  };
  return !filesRead.contains(&code) && llvm::any_of(llvm::split(code.text, '\n'), definesWanted);
}

/// Helpers refer to destructors, so they are written first. No file calls one listed before it.
void ClassLibrary::finishCollections() {
  for (const Bundled *code : {&bundledList, &bundledMap, &bundledString, &bundledGrowable}) {
    helpers.finish([] {});
    if (!isWanted(*code))
      continue;
    read(bundledDefaults);
    read(*code);
  }
}

bool ClassLibrary::hasOwnQuery(const Class &type) const {
  const MethodName query{context.identifiers.intern("QueryInterface"), "QueryInterface"};
  return llvm::any_of(type.lineage(), [&](const Class *ancestor) {
    return static_cast<bool>(resolver.ownProcedure(*ancestor, query));
  });
}

/// Gives a class its QueryInterface, from the COM interfaces that it implements and their bases.
void ClassLibrary::writeQuery(const Class &type, const Class &unknown) {
  preprocessor.assembleLine(("omasm@beginQuery " + type.name).str());
  llvm::SmallSetVector<const Class *, 8> offered;
  for (const Class::Implemented &implemented : type.allInterfaces())
    if (implemented.interface->derivesFrom(unknown))
      offered.insert_range(implemented.interface->lineage());
  for (const Class *interface : offered) {
    const int32_t offset = type.findInterface(*interface)->offset;
    preprocessor.assembleLine(("omasm@offer " + interface->name + ", " + Twine(offset)).str());
  }
  preprocessor.assembleLine(("omasm@endQuery " + type.name).str());
}

void ClassLibrary::finishCom() {
  const Class *root = classes.withPrefix("ComObject");
  const Class *unknown = classes.withPrefix("IUnknown");
  if (!root || !unknown) // the include has failed, and said why
    return;
  const auto isComClass = [&](const Class *type) { return type->base && type->derivesFrom(*root); };
  const bool isServer = generatedName(context, "omasm@served")->symbol != nullptr;
  if (!isServer && llvm::none_of(classes.all(), isComClass))
    return;
  read(bundledDefaults);
  read(bundledComObject);
  if (isServer)
    read(bundledComServer);
  // Chosen before any is written, so that none counts as a base's own.
  const auto needsQuery = [&](const Class *type) {
    return isComClass(type) && !hasOwnQuery(*type);
  };
  for (const Class *type : llvm::filter_to_vector(classes.all(), needsQuery))
    writeQuery(*type, *unknown);
}

void ClassLibrary::finish() {
  if (filesRead.empty())
    return;
  const MacrosHidden hidden(context);
  if (filesRead.contains(&bundledCom))
    finishCom();
  if (filesRead.contains(&bundledCollections))
    finishCollections();
}

} // namespace omasm
