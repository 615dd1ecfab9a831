#include "Objects/DirectiveTable.h"

namespace omasm {
namespace {

using enum BuiltInDirective::Trait;
using enum Printing::Format;
using Given = ArrayRef<WordArgument>;

template <class Handler, class Function>
Handler &handlerOf(Handlers &handlers, Function Handler::*) {
  return std::get<Handler &>(handlers);
}

/// Runs a member of one of the handlers, on any `fixed` arguments and then the word's own.
template <auto member, auto... fixed> void run(Handlers &handlers, Given given) {
  auto &chosen = handlerOf(handlers, member);
  if constexpr (requires { (chosen.*member)(fixed..., given); })
    (chosen.*member)(fixed..., given);
  else
    (chosen.*member)(fixed...);
}

void override(Handlers &handlers, Given given) {
  if (std::get<Declarations &>(handlers).isOpen())
    std::get<MethodDeclarations &>(handlers).override(given);
  else
    std::get<Overrides &>(handlers).override(given);
}

constexpr StringRef methodCall = "object.method[, arguments...]";

// clang-format off
constexpr BuiltInDirective table[] = {
  {Library::Objects, "CLASS", "name[, abbreviation...]", run<&Declarations::openClass>, Declares},
  {Library::Objects, "CINTERFACE", "name[, abbreviation...]", run<&Declarations::openForeignInterface>, Declares},
  {Library::Objects, "SET_INTERFACE", "name[, abbreviation]", run<&Declarations::announceInterface>, Declares},
  {Library::Objects, "CMETHOD", "name[, parameters...]", run<&MethodDeclarations::declareMethod, Method::Kind::Slot>, Declares},
  {Library::Objects, "VMETHOD", "name[, parameters...]", run<&MethodDeclarations::declareMethod, Method::Kind::Virtual>, Declares},
  {Library::Objects, "NMETHOD", "name[, parameters...]", run<&MethodDeclarations::declareNonVirtual>, Declares},
  {Library::Objects, "CONSTRUCTOR", "[parameters...]", run<&MethodDeclarations::declareConstructor>, Declares},
  {Library::Objects, "DESTRUCTOR", "", run<&MethodDeclarations::declareDestructor>, Declares},
  {Library::Objects, "PRIVATE", "", run<&Declarations::setAccess, Access::Private>, Declares},
  {Library::Objects, "PROTECTED", "", run<&Declarations::setAccess, Access::Protected>, Declares},
  {Library::Objects, "BEGIN_INIT", "[class]", run<&TemplateBlocks::begin>, Declares | AlsoLowerCase},
  {Library::Objects, "END_INIT", "", run<&TemplateBlocks::end>, Declares | AlsoLowerCase},
  {Library::Objects, "OVERRIDE", "method[, procedure]", override, AlsoInClass | AlsoLowerCase},

  {Library::Objects, "SET_ALLOCATOR", "[allocate, free]", run<&Allocators::choose>, Declares},
  {Library::Objects, "$ALLOCATE", "bytes", run<&Allocators::allocate>},
  {Library::Objects, "FREEMEMORY", "pointer", run<&Allocators::free>},
  {Library::Objects, "SET_CLASS", "class[ INHERITS base, arguments...]", run<&SetClass::run>, AlsoLowerCase},
  {Library::Objects, "NEWOBJECT", "class[, arguments...]", run<&Lifetime::create>, AlsoLowerCase},
  {Library::Objects, "$NEW", "class[, arguments...]", run<&Lifetime::create>},
  {Library::Objects, "INITOBJECT", "place, class[, arguments...]", run<&Lifetime::createInPlace>},
  {Library::Objects, "DESTROY", "object", run<&Lifetime::destroy>, AlsoLowerCase},
  {Library::Objects, "$DESTROY", "object", run<&Lifetime::destroy>, GivesAny},
  {Library::Objects, "FINIOBJECT", "place[, class]", run<&Lifetime::destroyInPlace>},

  {Library::Objects, "SetObject", "register, class", run<&Overrides::setObject>, Declares},
  {Library::Objects, "ReleaseObject", "register", run<&Overrides::releaseObject>, Declares},
  {Library::Objects, "METHOD", methodCall, run<&MethodCalls::method>, AlsoLowerCase},
  {Library::Objects, "$EAX", methodCall, run<&MethodCalls::method>, GivesDword},
  {Library::Objects, "$EBX", methodCall, run<&MethodCalls::method>, GivesDword, reg::B},
  {Library::Objects, "$ESI", methodCall, run<&MethodCalls::method>, GivesDword, reg::SI},
  {Library::Objects, "$EDI", methodCall, run<&MethodCalls::method>, GivesDword, reg::DI},
  {Library::Objects, "$XAX", methodCall, run<&MethodCalls::method>},
  {Library::Objects, "$XBX", methodCall, run<&MethodCalls::method>, 0, reg::B},
  {Library::Objects, "$XSI", methodCall, run<&MethodCalls::method>, 0, reg::SI},
  {Library::Objects, "$XDI", methodCall, run<&MethodCalls::method>, 0, reg::DI},
  {Library::Objects, "SUPER", "method[, arguments...]", run<&Super::call, false>, AlsoLowerCase},
  {Library::Objects, "$SUPER", "method[, arguments...]", run<&Super::call, true>, GivesAny},
  {Library::Objects, "$invoke", "procedure[, arguments...]", run<&MethodCalls::invoke>, GivesAny},
  {Library::Objects, "$ISA", "object, class", run<&MethodCalls::testType>, GivesDword},
  {Library::Objects, "$AS", "object[, class], interface", run<&MethodCalls::convert>},
  {Library::Objects, "DPrintObject", "object[, class]", run<&Printing::printObject>},

  {Library::Closures, "$CONSTANT", "value", run<&Closures::constant>},
  {Library::Closures, "$BIND", "function, count[, values...]", run<&Closures::bind>},
  {Library::Closures, "$CURRY", "function, count", run<&Closures::curry>},
  {Library::Closures, "$DELEGATE", "object[, class, method]", run<&Closures::delegate>},
  {Library::Closures, "FREECLOSURE", "closure", run<&Closures::free>},

  {Library::Dmacros, "DPrint", "[text...]", run<&Printing::print, Nothing>},
  {Library::Dmacros, "DPrintValD", "value[, text...]", run<&Printing::print, Decimal>},
  {Library::Dmacros, "DPrintValH", "value[, text...]", run<&Printing::print, Hexadecimal>},
  {Library::Dmacros, "DPrintSZ", "pointer[, text...]", run<&Printing::print, String>},
  {Library::Dmacros, "DLog", "[text...]", run<&Printing::log, Nothing>},
  {Library::Dmacros, "DLogValD", "value[, text...]", run<&Printing::log, Decimal>},
  {Library::Dmacros, "DLogValH", "value[, text...]", run<&Printing::log, Hexadecimal>},
  {Library::Dmacros, "DLogSZ", "pointer[, text...]", run<&Printing::log, String>},
  {Library::Dmacros, "DLogStart", "name", run<&Printing::startLog>},
  {Library::Dmacros, "DLogEnd", "", run<&Printing::endLog>},
};
// clang-format on

} // namespace

ArrayRef<BuiltInDirective> builtInDirectives() { return table; }

} // namespace omasm
