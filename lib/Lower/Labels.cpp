#include "Lower/Labels.h"

#include "Expr/Messages.h"
#include "Lower/Messages.h"

namespace omasm {

/// Fails unless two declarations of a procedure agree.
static void checkSameProcedure(const Type &earlier, const Type &later) {
  const Signature &a = *earlier.signature;
  const Signature &b = *later.signature;
  if (a.language != b.language || earlier.isFar != later.isFar)
    fail(msg::conventionConflict);
  if (a.parameters.size() != b.parameters.size())
    throw Error{msg::parameterConflict,
                {},
                {},
                "the earlier declaration has " + std::to_string(a.parameters.size())};
  for (auto [x, y] : llvm::zip(a.parameters, b.parameters))
    if (!sameType(x.type, y.type))
      fail(msg::parameterConflict, y.name ? y.name->spelling() : "");
}

/// For a procedure whose PROTO has none. ml reports this as if that had VARARG.
static void expectNoParameters(const Abi &abi, const Signature &signature) {
  if (signature.parameters.empty())
    return;
  throw Error{signature.parameters.size() > 1                       ? msg::varargNotLast
              : abi.conventionOf(signature.language).allowsVarArg() ? msg::conventionConflict
                                                                    : msg::varargNeedsC,
              {},
              {},
              "the PROTO of this procedure has no parameters"};
}

static void checkSameType(const Type *declared, const Type *type, const Token &name) {
  if (declared && type && declared->signature && type->signature)
    return checkSameProcedure(*declared, *type);
  bool bothCode = declared && type && declared->isCode() && type->isCode();
  if (bothCode ? declared->isFar != type->isFar : !sameType(declared, type))
    failAt(name.text(), msg::typeConflict, name.text());
}

/// A name may be defined once. That fulfils an EXTERNDEF or PROTO, whose type it must match; and
/// data may take the name of a LABEL of its own type that stands at the same place.
Label &Labels::define(const Token &name, const Type *type) {
  Place place = emitter.here();
  auto *label = dyn_cast_or_null<Label>(name.name->symbol);
  if (label && label->hasOpenExtent && label->isDefined() &&
      label->place.segment == place.segment && label->place.offset() == place.offset() &&
      label->type == type)
    return *label;
  bool isAwaited = label && !label->isDefined() &&
                   (label->linkage == Linkage::Declared || label->linkage == Linkage::Hidden) &&
                   (!label->signature() || type->signature);
  if (!isAwaited) {
    label = &context.define<Label>(name);
    label->language = context.settings.language;
    if (const auto early = earlyPublics.find(name.name);
        early != earlyPublics.end() && !type->signature) { // a procedure has its own language
      label->followsPublic = true;
      label->language = early->second;
    }
  }
  label->place = place;
  context.noteDefinition(*label);
  const Type *declared = label->type;
  label->type = type;
  if (label->isCode())
    noteCode(*label);
  if (isAwaited) {
    try {
      if (declared && declared->signature && declared->signature->parameters.empty())
        expectNoParameters(context.abi(), *type->signature);
      checkSameType(declared, type, name);
    } catch (const Error &error) {
      context.report(error); // and the definition stands
    }
  }
  return *label;
}

void Labels::noteCode(const Label &label) {
  if (!latestCode.empty() && latestCode.back()->place != label.place)
    latestCode.clear();
  if (!label.signature()) {
    latestCode.push_back(&label);
    return;
  }
  secondEntries.insert(latestCode.begin(), latestCode.end());
  latestCode.clear();
}

void Labels::defineCode(const Token &name, bool isGlobal) {
  if (name.is(Keyword::Anonymous)) {
    Place place = emitter.here();
    AnonymousLabels &anonymous = evaluator.anonymous;
    anonymous.previous = anonymous.next ? anonymous.next : &emitter.newLabel();
    anonymous.next = nullptr;
    anonymous.previous->type = context.builtinType(Keyword::Near);
    anonymous.previous->place = place;
    return;
  }
  Cursor(&name).takeName();
  bool isScoped = !isGlobal && !scopes.empty() && context.settings.scopedLabels;
  if (isScoped && name.name->symbol)
    failAt(name.text(), msg::redefinition, name.text());
  Label &label = define(name, context.builtinType(Keyword::Near));
  if (isScoped)
    addToScope(label);
}

/// A name may be declared again and again with one type, and EXTERNDEF and PROTO may also follow
/// its definition. A prototype refines a plain code type, and EXTERN or COMM prevails over the
/// others.
Label &Labels::declare(const Token &name, const Type *type, Linkage linkage, Language language) {
  auto *label = dyn_cast_or_null<Label>(name.name->symbol);
  if (!label) {
    label = &context.define<Label>(name);
    label->type = type;
    label->language = language;
    label->linkage = linkage;
    link(*label);
    const bool isPrototype = type && type->signature && linkage != Linkage::External;
    if (context.segment && context.usesFrames() && type && !isPrototype &&
        linkage != Linkage::Common)
      context.segmentation.noteHome(*label, *context.segment);
    return *label;
  }
  bool hadPrototype = label->signature();
  bool isPrototype = type && type->signature;
  if ((label->isDefined() && (linkage == Linkage::External || linkage == Linkage::Common)) ||
      (isPrototype && !hadPrototype && (label->isDefined() || label->linkage == Linkage::External)))
    failAt(name.text(), msg::redefinition, name.text());
  if (hadPrototype && !isPrototype && linkage == Linkage::External)
    failAt(name.text(), msg::typeConflict, name.text());
  // ml lets a prototype that repeats another stop short.
  if (hadPrototype && isPrototype && type->signature->language == label->signature()->language &&
      type->signature->parameters.size() < label->signature()->parameters.size())
    type = label->type;
  checkSameType(label->type, type, name);

  if (isPrototype && !hadPrototype) {
    label->type = type;
    if (linkage == Linkage::Hidden && label->linkage == Linkage::Declared)
      label->linkage = linkage;
  }
  if (label->linkage == Linkage::Private && label->isProcedure) {
    if (!type->signature)
      label->linkage = linkage;
  } else if (label->linkage == Linkage::Private) {
    label->linkage = linkage;
    label->language = Language::None; // ml does not decorate what it has already defined
    link(*label);
  } else if (linkage == Linkage::External && label->linkage == Linkage::Declared) {
    label->isReferenced = true; // it is listed, but may still be defined
  } else if (linkage == Linkage::External || linkage == Linkage::Common) {
    label->linkage = linkage;
  }
  return *label;
}

void Labels::noteEquate(const Label &label, const Label &source) {
  const Label &origin = originOf(source);
  if (isFunction(origin))
    equatedProcedures[&label] = &origin;
  else
    equatedProcedures.erase(&label); // it may have been evaluated before
}

void Labels::openScope() {
  scopes.push_back({scoped.size(), deferred.size(), evaluator.anonymous});
  if (context.settings.scopedLabels)
    evaluator.anonymous = {};
}

void Labels::closeScope() {
  Scope scope = scopes.pop_back_val();
  deferred.bindScoped(scope.firstDeferred);
  for (Symbol *symbol : llvm::drop_begin(scoped, scope.firstSymbol))
    symbol->name->symbol = nullptr;
  scoped.resize(scope.firstSymbol);
  if (context.settings.scopedLabels)
    evaluator.anonymous = scope.outerAnonymous;
}

void Labels::addToScope(Symbol &symbol) {
  symbol.isScoped = true;
  scoped.push_back(&symbol);
}

} // namespace omasm
