// The parameters of the procedure, method or macro whose arguments are being typed.
#include "Server/Description.h"
#include "Server/Features.h"

#include "Objects/DirectiveTable.h"

namespace omasm::server {
namespace {

struct Callee {
  Heading heading;
  size_t leadingArguments = 0; // that are not for its parameters, such as its own name
};

/// The first argument names a procedure, or holds a pointer to one.
std::optional<Callee> invoked(const Statement &statement, const Statement::Call &call) {
  if (call.arguments.size() < 2)
    return std::nullopt;
  const size_t first = call.arguments[0];
  const size_t end = call.arguments[1] - 1;
  const Signature *signature = signatureToCall(statement.typeOf(first, end));
  if (!signature)
    return std::nullopt;
  return Callee{
      headingOf(statement.analysis, statement[end - 1].text() + " ", signature->parameters), 1};
}

/// The method is the last word of one of the first three arguments.
std::optional<Callee> calledMethod(const Statement &statement, const Statement::Call &call) {
  for (size_t count = 1; count < call.arguments.size() && count <= 3; ++count)
    if (const std::optional<Callable> method = methodAt(statement, call.arguments[count] - 2))
      return Callee{headingOf(statement.analysis, *method), count};
  return std::nullopt;
}

/// The class is the argument before those of its constructor.
std::optional<Callee> calledConstructor(const Statement &statement, const Statement::Call &call) {
  const size_t count = call.word->operands.starts_with("place") ? 2 : 1;
  Analysis &analysis = statement.analysis;
  const Class *type = call.arguments.size() > count
                          ? analysis.trace.classes->find(statement[call.arguments[count - 1]])
                          : nullptr;
  if (!type)
    return std::nullopt;
  for (const Class *owner : type->lineage()) {
    const Identifier *procedure = analysis.context.identifiers.intern(owner->name + "_Init");
    if (signatureOfProcedure(procedure))
      return Callee{headingOf(analysis, {.owner = owner, .name = "Init", .procedure = procedure}),
                    count};
  }
  return std::nullopt;
}

std::optional<Callee> calleeOf(const Statement &statement, const Statement::Call &call) {
  if (!call.word) {
    const auto *macro = dyn_cast_or_null<Macro>(statement[call.callee].meaning());
    return macro ? Callee{headingOf(*macro)} : invoked(statement, call);
  }
  const StringRef operands = call.word->operands;
  std::optional<Callee> callee;
  if (operands.starts_with("procedure"))
    callee = invoked(statement, call);
  else if (operands.contains("method[, arguments"))
    callee = calledMethod(statement, call);
  else if (operands.contains("class[, arguments"))
    callee = calledConstructor(statement, call);
  return callee ? callee : Callee{headingOf(*call.word)};
}

} // namespace

json::Value signatureHelp(Analysis &analysis, Site at) {
  const Statement statement = Statement::at(analysis, at);
  const std::optional<Statement::Call> call =
      statement.callAround(statement.countBefore(at.text.begin()));
  const std::optional<Callee> callee = call ? calleeOf(statement, *call) : std::nullopt;
  if (!callee)
    return nullptr;
  const Heading &heading = callee->heading;
  lsp::SignatureInformation signature{toUtf8(heading.text())};
  unsigned column = utf16Length(toUtf8(heading.opening));
  for (const std::string &parameter : heading.parameters) {
    const unsigned end = column + utf16Length(toUtf8(parameter));
    signature.parameters.push_back({.labelOffsets = std::pair(column, end)});
    column = end + StringRef(", ").size();
  }
  size_t active = call->arguments.size() - 1 - callee->leadingArguments;
  const StringRef last = heading.parameters.empty() ? StringRef() : heading.parameters.back();
  if (last.ends_with("VARARG") || last.contains("..."))
    active = std::min(active, heading.parameters.size() - 1);
  return lsp::SignatureHelp{{signature}, 0, static_cast<int>(active)};
}

} // namespace omasm::server
