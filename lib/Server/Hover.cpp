// What the assembler knows of a word: its declaration, its numbers, and what its line has become.
#include "Server/Description.h"
#include "Server/Features.h"

#include "Lower/Instructions.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm::server {

static std::string fenced(StringRef code) { return "```asm\n" + code.rtrim().str() + "\n```"; }

static std::string bytesCounted(int64_t count) {
  return describe(count) + (count == 1 ? " byte" : " bytes");
}

/// The linker fills in the bytes that are shown as `??`.
static std::string bytesOf(Analysis &analysis, const Trace::Result &result) {
  constexpr int64_t mostShown = 32;
  const int64_t size = result.start.segment ? bytesBetween(result.start, result.end) : 0;
  const Module::Section *section = size ? analysis.contentsOf(*result.start.segment) : nullptr;
  if (!section)
    return {};
  const int64_t start = result.start.offset();
  if (start < 0 || static_cast<uint64_t>(start + size) > section->bytes.size())
    return section->bytes.empty() ? bytesCounted(size) : "";
  std::vector<std::string> shown;
  for (const uint8_t byte : ArrayRef(section->bytes).slice(start, std::min(size, mostShown)))
    shown.push_back(llvm::toHex(byte));
  for (const Module::Relocation &relocation : section->relocations) {
    const int64_t field = relocation.offset - start;
    const int64_t end = std::min<int64_t>(field + fieldSize(relocation.kind), shown.size());
    for (int64_t at = std::max<int64_t>(field, 0); at < end; ++at)
      shown[at] = "??";
  }
  return "`" + llvm::join(shown, " ") + (size > mostShown ? " ...`, " : "`, ") + bytesCounted(size);
}

static std::string numbersOfField(const Field &field, int32_t offset) {
  if (field.width)
    return "From bit " + std::to_string(offset);
  return "Offset " + describe(offset) + ", " + bytesCounted(field.size());
}

static std::string numbersOf(const Analysis &analysis, const Entity &entity) {
  if (entity.member.field)
    return numbersOfField(*entity.member.field, entity.member.offset);
  if (const Method *method = entity.method.method)
    return "Offset " + describe(method->offset) +
           (method->kind == Method::Kind::Slot ? " in the object" : " in the table");
  if (entity.block)
    return "A parameter or LOCAL of a macro";
  if (const auto *name = dyn_cast_or_null<FieldName>(entity.symbol))
    return numbersOfField(name->field, name->field.offset);
  if (const Type *type = typeNamedBy(entity.symbol); type && !type->isCode())
    return bytesCounted(type->size);
  if (const auto *local = dyn_cast_or_null<Local>(entity.symbol))
    return "`[" + spelling(analysis.context.wordRegister(reg::BP)).str() +
           (local->offset < 0 ? "" : "+") + std::to_string(local->offset) + "]`, " +
           bytesCounted(int64_t{local->type->size} * local->extent.count);
  const auto *label = dyn_cast_or_null<Label>(entity.symbol);
  if (!label || !label->isDefined() || !label->type)
    return {};
  return "Offset " + describe(label->place.offset()) + " in `" + label->place.segment->name + "`" +
         (label->isCode() ? ""
                          : ", " + bytesCounted(int64_t{label->type->size} * label->extent.count));
}

/// A variable or a text macro shows the value that it had at this line, rather than its last.
static std::string declarationOf(Analysis &analysis, const Entity &entity,
                                 const Trace::Result *result) {
  if (!result || !entity.symbol)
    return describe(analysis, entity);
  const std::string name = entity.name->spelling().str();
  for (const auto &[valued, value] : result->values) {
    if (valued != entity.name)
      continue;
    const auto *number = std::get_if<int64_t>(&value);
    return number ? name + " = " + describe(*number)
                  : name + " TEXTEQU <" + std::get<std::string>(value) + ">";
  }
  return describe(analysis, entity);
}

json::Value hover(Analysis &analysis, Site at) {
  const Statement statement = Statement::at(analysis, at);
  const std::optional<size_t> index = statement.nameAt(at.text.begin());
  if (!index)
    return nullptr;
  const Token &token = statement[*index];
  const Trace::Result *result = analysis.trace.resultOf(*at.file, statement.lines.first);
  const BuiltInDirective *word = statement.objectWordAt(*index);
  const Entity entity = word ? Entity() : resolve(statement, *index);
  std::vector<std::string> paragraphs;
  if (word)
    paragraphs = {fenced(headingOf(*word).text())};
  else if (entity)
    paragraphs = {fenced(declarationOf(analysis, entity, result)), numbersOf(analysis, entity)};

  const bool isCall =
      word ||
      (isa_and_nonnull<Macro>(entity.symbol) && !statement[*index + 1].is(Keyword::Macro)) ||
      opensRepeatBlock(token.keyword);
  if (result && isCall && !result->expansion.empty())
    paragraphs.push_back("Expands to\n" + fenced(result->expansion));
  const bool emits = isCall || mnemonicOf(token) != Mnemonic::None || definesData(token.keyword) ||
                     (*index == statement.head() && token.keyword != Keyword::None);
  if (result && emits && !token.is(Keyword::End))
    paragraphs.push_back(bytesOf(analysis, *result));
  llvm::erase(paragraphs, "");
  if (paragraphs.empty())
    return nullptr;
  lsp::Hover answer(analysis.locate(statement.siteOf(*index)).range);
  answer.contents.value = toUtf8(llvm::join(paragraphs, "\n\n"));
  return answer;
}

} // namespace omasm::server
