#include "Server/Description.h"

#include "Objects/DirectiveTable.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm::server {

std::string Heading::text() const {
  return StringRef(opening + llvm::join(parameters, ", ") + closing).rtrim().str();
}

static Category categoryOf(const Analysis &analysis, const Symbol &symbol) {
  if (const auto *label = dyn_cast<Label>(&symbol)) {
    if (label->isSegment)
      return Category::Segment;
    if (label->isCode())
      return label->signature() || !label->isDefined() ? Category::Procedure : Category::Label;
    return Category::Variable;
  }
  if (const Type *type = typeNamedBy(&symbol)) {
    if (analysis.trace.classes && analysis.trace.classes->find(type))
      return Category::Class;
    return type->name == symbol.name ? Category::Structure : Category::Type;
  }
  if (const auto *local = dyn_cast<Local>(&symbol))
    return local->offset > 0 ? Category::Parameter : Category::Variable;
  if (isa<Macro, TextMacro>(symbol))
    return Category::Macro;
  return isa<FieldName>(symbol) ? Category::Field : Category::Constant;
}

Category categoryOf(const Analysis &analysis, const Entity &entity) {
  if (entity.symbol)
    return categoryOf(analysis, *entity.symbol);
  if (entity.block)
    return Category::Parameter;
  return entity.kind == Entity::Kind::Field ? Category::Field : Category::Method;
}

static std::string describe(const Analysis &analysis, const Type &type, unsigned depth) {
  constexpr unsigned deepest = 8;
  if (type.isPointer()) {
    const Type *target = type.pointee();
    return target && depth < deepest ? "PTR " + describe(analysis, *target, depth + 1) : "PTR";
  }
  if (type.name)
    return type.name->spelling().str();
  if (type.isCode())
    return type.signature ? "PROTO" : type.isFar ? "FAR" : "NEAR";
  for (const auto [index, word] : llvm::enumerate(spellings(Keyword::Byte, Keyword::Zmmword))) {
    const auto keyword = static_cast<Keyword>(static_cast<size_t>(Keyword::Byte) + index);
    if (analysis.context.types.builtin(keyword) == &type)
      return StringRef(word).upper();
  }
  return type.kind == Type::Kind::Union ? "UNION" : "STRUCT";
}

std::string describe(const Analysis &analysis, const Type &type) {
  return describe(analysis, type, 0);
}

std::string describe(int64_t number) {
  if (number > -10 && number < 10)
    return std::to_string(number);
  const std::string digits = llvm::utohexstr(llvm::AbsoluteValue(number));
  return std::to_string(number) + (number < 0 ? " (-" : " (") +
         (llvm::isDigit(digits.front()) ? "" : "0") + digits + "h)";
}

Heading headingOf(const Analysis &analysis, const Twine &opening, ArrayRef<Parameter> parameters) {
  Heading heading{opening.str()};
  for (const Parameter &parameter : parameters)
    heading.parameters.push_back((parameter.name ? parameter.name->spelling().str() : "") + ":" +
                                 (parameter.type ? describe(analysis, *parameter.type) : "VARARG"));
  return heading;
}

Heading headingOf(const Analysis &analysis, const Callable &method) {
  const Signature *signature = method.signature();
  const bool hasObject = signature && !signature->parameters.empty();
  return headingOf(analysis, method.owner->name + "." + method.name + " ",
                   hasObject ? signature->parameters.drop_front() : ArrayRef<Parameter>());
}

Heading headingOf(const Macro &macro) {
  Heading heading{macro.spelling().str() + (macro.isFunction ? "(" : " MACRO "),
                  {},
                  macro.isFunction ? ")" : ""};
  for (const MacroParameter &parameter : macro.parameters) {
    std::string &text = heading.parameters.emplace_back(parameter.name);
    if (parameter.isRequired || parameter.isVariadic)
      text += parameter.isRequired ? ":REQ" : ":VARARG";
    else if (!parameter.fallback.empty())
      text += ":=<" + parameter.fallback.str() + ">";
  }
  return heading;
}

Heading headingOf(const BuiltInDirective &word) {
  Heading heading{word.name.str() + (word.isForm() ? "(" : " "), {}, word.isForm() ? ")" : ""};
  if (!word.operands.empty())
    for (const StringRef operand : llvm::split(word.operands, ", "))
      heading.parameters.push_back(operand.str());
  return heading;
}

static std::string describeData(const Analysis &analysis, const Type &type, Extent extent) {
  const std::string count = extent.count == 1 ? "" : "[" + std::to_string(extent.count) + "]";
  return describe(analysis, type) + count;
}

static std::string describeProcedure(const Analysis &analysis, const Twine &opening,
                                     const Signature &signature) {
  const StringRef language = analysis.context.isX64() ? "" : spelling(signature.language);
  return headingOf(analysis, opening + " " + language + (language.empty() ? "" : " "),
                   signature.parameters)
      .text();
}

static std::string describeLabel(const Analysis &analysis, const Label &label) {
  std::string name = label.spelling().str();
  if (label.isSegment)
    return name + " SEGMENT";
  if (const Signature *signature = label.signature())
    return describeProcedure(analysis, name + (label.isDefined() ? " PROC" : " PROTO"), *signature);
  if (!label.type)
    return name;
  if (!label.isDefined())
    return "EXTERN " + name + ":" + describe(analysis, *label.type);
  return label.isCode() ? name + ":"
                        : name + " " + describeData(analysis, *label.type, label.extent);
}

static std::string describeTypeName(const Analysis &analysis, const TypeName &symbol) {
  const std::string name = symbol.spelling().str();
  const Type &type = *symbol.type;
  if (type.signature)
    return describeProcedure(analysis, name + " TYPEDEF PROTO", *type.signature);
  if (type.name != symbol.name || type.isPointer())
    return name + " TYPEDEF " + describe(analysis, type);
  if (const Class *found = analysis.trace.classes ? analysis.trace.classes->find(&type) : nullptr)
    return (found->kind == Class::Kind::Foreign ? "CINTERFACE " : "CLASS ") + name +
           (found->base ? " INHERITS " + found->base->name.str() : "");
  return name + (type.isRecord()                  ? " RECORD"
                 : type.kind == Type::Kind::Union ? " UNION"
                                                  : " STRUCT");
}

static std::string describeField(const Analysis &analysis, const Field &field) {
  const std::string name = field.name->spelling().str();
  return field.width ? name + ":" + std::to_string(field.width)
                     : name + " " + describeData(analysis, *field.type, field.extent);
}

static std::string describeSymbol(Analysis &analysis, const Symbol &symbol) {
  constexpr size_t longestText = 200;
  const std::string name = symbol.spelling().str();
  switch (symbol.kind) {
  case Symbol::Kind::TextMacro: {
    const auto &text = cast<TextMacro>(symbol);
    return name + " TEXTEQU <" +
           StringRef(text.storage, text.length).take_front(longestText).str() + ">";
  }
  case Symbol::Kind::Macro:
    return headingOf(cast<Macro>(symbol)).text();
  case Symbol::Kind::Constant:
    return name + (symbol.isVariable ? " = " : " EQU ") +
           (symbol.isUnknown ? "?" : describe(cast<Constant>(symbol).value));
  case Symbol::Kind::Label:
    return describeLabel(analysis, cast<Label>(symbol));
  case Symbol::Kind::Local: {
    const auto &local = cast<Local>(symbol);
    return name + ":" + describeData(analysis, *local.type, local.extent);
  }
  case Symbol::Kind::TypeName:
    return describeTypeName(analysis, cast<TypeName>(symbol));
  case Symbol::Kind::Field:
    return describeField(analysis, cast<FieldName>(symbol).field);
  case Symbol::Kind::Predefined:
    break;
  }
  return symbol.spelling().str();
}

std::string describe(Analysis &analysis, const Entity &entity) {
  if (entity.symbol)
    return describeSymbol(analysis, *entity.symbol);
  if (entity.member.field)
    return describeField(analysis, *entity.member.field);
  if (entity.kind == Entity::Kind::Method)
    return headingOf(analysis, entity.method).text();
  return entity.name->spelling().str();
}

} // namespace omasm::server
