// The rest of a line that begins with CLASS or CINTERFACE: the base, and the interfaces.
#pragma once

#include "Objects/Helpers.h"
#include "Objects/OpenClass.h"

namespace omasm {

class ClassHeading {
public:
  ClassHeading(Context &context, Helpers &helpers, Classes &classes, OpenClass &open)
      : context(context), helpers(helpers), classes(classes), open(open) {}

  /// `name [, abbreviation] [INHERITS [INTERFACE] base] [IMPLEMENTS interface, ...] [THISCALL]`
  void parse(ArrayRef<WordArgument> arguments);
  void inherit(const Class &base);

private:
  void implement(const Class &interface);

  Context &context;
  Helpers &helpers;
  Classes &classes;
  OpenClass &open;
};

} // namespace omasm
