#include "Objects/WordTable.h"

namespace omasm {
namespace {

using enum Library;
using enum BuiltInWord::Trait;
using enum Printing::Format;
using Given = ArrayRef<Argument>;

/// Runs a member of one of the families, on any `fixed` arguments and then the word's own.
template <auto family, auto member, auto... fixed> void to(Families &families, Given given) {
  if constexpr (requires { (families.*family.*member)(fixed..., given); })
    (families.*family.*member)(fixed..., given);
  else
    (families.*family.*member)(fixed...);
}
template <auto member, auto... fixed>
constexpr auto declaration = to<&Families::declarations, member, fixed...>;
template <auto member> constexpr auto block = to<&Families::templateBlocks, member>;
template <auto member> constexpr auto lifetime = to<&Families::lifetime, member>;
template <auto member> constexpr auto call = to<&Families::calls, member>;
template <auto member> constexpr auto closure = to<&Families::closures, member>;
template <auto member, auto... fixed>
constexpr auto printing = to<&Families::printing, member, fixed...>;

void override(Families &families, Given given) {
  if (families.declarations.isOpen())
    families.declarations.override(given);
  else
    families.overrides.override(given, families.isConditional);
}

constexpr StringRef methodCall = "object, class, method[, arguments...]";

// clang-format off
constexpr BuiltInWord table[] = {
  {Objects, "CLASS", "name[, abbreviation...]", declaration<&Declarations::openClass>, Declares},
  {Objects, "CINTERFACE", "name[, abbreviation...]", declaration<&Declarations::openForeignInterface>, Declares},
  {Objects, "SET_INTERFACE", "name[, abbreviation]", declaration<&Declarations::announceInterface>, Declares},
  {Objects, "CMETHOD", "name[, parameters...]", declaration<&Declarations::declareMethod, Method::Kind::Slot>, Declares},
  {Objects, "VMETHOD", "name[, parameters...]", declaration<&Declarations::declareMethod, Method::Kind::Virtual>, Declares},
  {Objects, "PRIVATE", "", declaration<&Declarations::setAccess, Access::Private>, Declares},
  {Objects, "PROTECTED", "", declaration<&Declarations::setAccess, Access::Protected>, Declares},
  {Objects, "BEGIN_INIT", "[class]", block<&TemplateBlocks::begin>, Declares | AlsoLowerCase},
  {Objects, "END_INIT", "", block<&TemplateBlocks::end>, Declares | AlsoLowerCase},
  {Objects, "OVERRIDE", "method[, procedure]", override, AlsoInClass | AlsoLowerCase},

  {Objects, "SET_ALLOCATOR", "[allocate, free]", to<&Families::allocators, &Allocators::choose>, Declares},
  {Objects, "SET_CLASS", "class[ INHERITS base, arguments...]", to<&Families::setClass, &SetClass::run>, AlsoLowerCase},
  {Objects, "NEWOBJECT", "class[, arguments...]", lifetime<&Lifetime::create>, AlsoLowerCase},
  {Objects, "$NEW", "class[, arguments...]", lifetime<&Lifetime::create>},
  {Objects, "INITOBJECT", "place, class[, arguments...]", lifetime<&Lifetime::createInPlace>},
  {Objects, "DESTROY", "object", lifetime<&Lifetime::destroy>, AlsoLowerCase},
  {Objects, "$DESTROY", "object", lifetime<&Lifetime::destroy>},
  {Objects, "FINIOBJECT", "place[, class]", lifetime<&Lifetime::destroyInPlace>},

  {Objects, "SetObject", "register, class", to<&Families::overrides, &Overrides::setObject>, Declares},
  {Objects, "ReleaseObject", "register", to<&Families::overrides, &Overrides::releaseObject>, Declares},
  {Objects, "METHOD", methodCall, call<&Calls::method>, AlsoLowerCase},
  {Objects, "$EAX", methodCall, call<&Calls::method>},
  {Objects, "$EBX", methodCall, call<&Calls::method>, 0, reg::ebx},
  {Objects, "$ESI", methodCall, call<&Calls::method>, 0, reg::esi},
  {Objects, "$EDI", methodCall, call<&Calls::method>, 0, reg::edi},
  {Objects, "SUPER", "method[, arguments...]", to<&Families::super, &Super::call>, AlsoLowerCase},
  {Objects, "$SUPER", "method[, arguments...]", to<&Families::super, &Super::call>},
  {Objects, "$invoke", "procedure[, arguments...]", call<&Calls::invoke>},
  {Objects, "$ISA", "object, class", call<&Calls::testType>},
  {Objects, "$AS", "object, class, interface", call<&Calls::convert>},
  {Objects, "DPrintObject", "object, class", printing<&Printing::printObject>},

  {Library::Closures, "$CONSTANT", "value", closure<&Closures::constant>},
  {Library::Closures, "$BIND", "function, count[, values...]", closure<&Closures::bind>},
  {Library::Closures, "$CURRY", "function, count", closure<&Closures::curry>},
  {Library::Closures, "$DELEGATE", "object, class, method", closure<&Closures::delegate>},
  {Library::Closures, "FREECLOSURE", "closure", closure<&Closures::free>},

  {Dmacros, "DPrint", "[text...]", printing<&Printing::print, Nothing>},
  {Dmacros, "DPrintValD", "value[, text...]", printing<&Printing::print, Decimal>},
  {Dmacros, "DPrintValH", "value[, text...]", printing<&Printing::print, Hexadecimal>},
  {Dmacros, "DPrintSZ", "pointer[, text...]", printing<&Printing::print, String>},
  {Dmacros, "DLog", "[text...]", printing<&Printing::log, Nothing>},
  {Dmacros, "DLogValD", "value[, text...]", printing<&Printing::log, Decimal>},
  {Dmacros, "DLogValH", "value[, text...]", printing<&Printing::log, Hexadecimal>},
  {Dmacros, "DLogSZ", "pointer[, text...]", printing<&Printing::log, String>},
  {Dmacros, "DLogStart", "name", printing<&Printing::startLog>},
  {Dmacros, "DLogEnd", "", printing<&Printing::endLog>},
};
// clang-format on

} // namespace

ArrayRef<BuiltInWord> builtInWords() { return table; }

} // namespace omasm
