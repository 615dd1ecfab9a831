// How entities are shown: as the source would declare them.
#pragma once

#include "Server/Entities.h"

namespace omasm::server {

/// What an editor chooses an icon or a colour by.
enum class Category : uint8_t {
  Macro,
  Constant,
  Procedure,
  Label,
  Variable,
  Parameter,
  Segment,
  Type,
  Structure,
  Class,
  Field,
  Method,
  Keyword,
};

/// Something that takes arguments.
struct Heading {
  std::string opening;
  std::vector<std::string> parameters;
  std::string closing;

  std::string text() const;
};

Category categoryOf(const Analysis &analysis, const Entity &entity);
std::string describe(const Analysis &analysis, const Type &type);
/// In decimal and, where that differs, in hexadecimal.
std::string describe(int64_t number);
/// One line.
std::string describe(Analysis &analysis, const Entity &entity);

Heading headingOf(const Analysis &analysis, const Twine &opening, ArrayRef<Parameter> parameters);
Heading headingOf(const Analysis &analysis, const Callable &method);
Heading headingOf(const Macro &macro);
Heading headingOf(const BuiltInDirective &word);

} // namespace omasm::server
