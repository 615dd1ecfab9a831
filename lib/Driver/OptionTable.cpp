// The options of ml and ml64 come first, in the order of Microsoft's reference, then omasm's own.
#include "Driver/OptionTable.h"

#include "Driver/Inputs.h"
#include "Driver/Messages.h"

#include "llvm/Support/Format.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace omasm {
namespace {

using enum OptionSpec::Value;
using enum OptionSpec::Scope;
using Goal = Request::Goal;

/// The field that a chain of member pointers leads to.
template <auto... members> auto &field(Request &request) { return (request.*....*members); }

template <auto value, auto... members> void set(Request &request, StringRef) {
  field<members...>(request) = value;
}
template <auto... members> void store(Request &request, StringRef text) {
  field<members...>(request) = text.str();
}
template <auto... members> void append(Request &request, StringRef text) {
  field<members...>(request).push_back(text.str());
}
template <auto... members> void storeNumber(Request &request, StringRef text) {
  text.getAsInteger(10, field<members...>(request));
}
/// Of two goals, the one that does less wins.
template <Goal goal> void aimFor(Request &request, StringRef) {
  request.goal = std::max(request.goal, goal);
}

void ignore(Request &, StringRef) {}

constexpr auto options = &Request::options;
constexpr auto listing = &Options::listing;
constexpr auto link = &Request::link;

void list(Request &request, StringRef path) {
  request.options.listing.enabled = true;
  request.listing = path;
}

void preprocess(Request &request, StringRef) {
  request.options.preprocess = true;
  aimFor<Goal::Check>(request, {});
}

void setStack(Request &request, StringRef hex) {
  hex.consume_front_insensitive("0x");
  if (hex.getAsInteger(16, request.link.stack.emplace()))
    fail(msg::invalidNumberOption, "/F");
}

void silenceWarnings(Request &request, StringRef) {
  request.options.warningLevel = 0;
  request.options.warningsAreErrors = true;
}

void alignStructures(Request &request, StringRef text) {
  unsigned alignment = 1;
  text.getAsInteger(10, alignment);
  if (llvm::isPowerOf2_32(alignment))
    request.options.structAlignment = alignment;
  else
    request.warnings.push_back({msg::ignoredOptionValue, "/Zp"});
}

void addLineInfo(Request &request, StringRef) {
  request.options.lineInfo = request.link.debug = true;
}

void addDebugInfo(Request &request, StringRef) {
  addLineInfo(request, {});
  request.options.symbolInfo = true;
}

} // namespace

// clang-format off
constexpr OptionSpec table[] = {
  {"?", None, "", Command, nullptr, aimFor<Goal::Help>},
  {"AT", None, "", Later32, nullptr, nullptr},
  {"Bl", Required, "linker", Command, "Use another linker", store<link, &LinkRequest::linker>},
  {"Brepro", None, "", Command, "Keep the current folder out of debug information",
   set<true, options, &Options::pathsAsGiven>},
  {"c", None, "", Command, "Assemble without linking", aimFor<Goal::Assemble>},
  {"coff", None, "", Command, "Write COFF objects, which is the default", ignore},
  {"Cp", None, "", Later, "Keep the case of all names",
   set<CaseMap::None, options, &Options::caseMap>},
  {"Cu", None, "", Later32, "Map all names to upper case",
   set<CaseMap::All, options, &Options::caseMap>},
  {"Cx", None, "", Later, "Keep the case of public and external names",
   set<CaseMap::NotPublic, options, &Options::caseMap>},
  {"D", Required, "name[=text]", Later, "Define a text macro",
   append<options, &Options::defines>},
  {"EP", None, "", Command, "Print the preprocessed source", preprocess},
  {"errorReport", Optional, "", Command, nullptr, ignore},
  {"ERRORREPORT", Optional, "", Command, nullptr, ignore},
  {"F", Separate, "hex", Command, "Set the stack size", setStack},
  {"Fe", Required, "file", Command, "Name the executable", store<link, &LinkRequest::executable>},
  {"Fl", Optional, "file", Later, "Write a listing", list},
  {"Fm", Optional, "file", Command, "Write a linker map", store<link, &LinkRequest::map>},
  {"Fo", Required, "file", Later, "Name the object, or its folder", store<&Request::object>},
  {"FPi", None, "", Later32, nullptr, nullptr},
  {"Fr", Optional, "", Command, nullptr, ignore},
  {"FR", Optional, "", Command, nullptr, ignore},
  {"Gc", None, "", Later32, "Use Pascal calls and names",
   set<Language::Pascal, options, &Options::language>},
  {"Gd", None, "", Later32, "Use C calls and names",
   set<Language::C, options, &Options::language>},
  {"guard:ehcont", None, "", Later, "List the continuation targets of exception handlers",
   set<true, options, &Options::guardEhCont>},
  {"guard:ehcont-", None, "", Later, nullptr, set<false, options, &Options::guardEhCont>},
  {"Gy", None, "", Later, "Give each procedure a COMDAT section",
   set<true, options, &Options::functionSections>},
  {"Gy-", None, "", Later, "Do not, which is the default",
   set<false, options, &Options::functionSections>},
  {"Gz", None, "", Later32, "Use stdcall calls and names",
   set<Language::Stdcall, options, &Options::language>},
  {"H", Required, "length", Later32, "Cut external names to a length",
   storeNumber<options, &Options::maxNameLength>, {0, 65535}},
  {"help", None, "", Command, "Print this text, as do /? and --help", aimFor<Goal::Help>},
  {"I", Required, "folder", Later, "Search a folder for includes",
   append<options, &Options::includeFolders>},
  {"link", Rest, "options", Command, "Pass the rest to the linker",
   append<link, &LinkRequest::options>},
  {"nologo", None, "", Command, "Leave out the banner", set<false, &Request::banner>},
  {"omf", None, "", Later32, nullptr, nullptr},
  {"quiet", None, "", Command, "Leave out the 'Assembling' lines", set<true, &Request::quiet>},
  {"Sa", None, "", Later, "List everything",
   set<true, options, listing, &ListingOptions::everything>},
  {"safeseh", None, "", Later, "Mark the object as safe for /SAFESEH",
   set<true, options, &Options::safeSeh>},
  {"Sc", None, "", Command, nullptr, ignore},
  {"Sf", None, "", Command, nullptr, ignore},
  {"Sg", None, "", Later, "List generated code",
   set<true, options, listing, &ListingOptions::generatedCode>},
  {"Sl", Required, "width", Later, "Set the listing's line width",
   storeNumber<options, listing, &ListingOptions::width>, {60, 255}},
  {"Sn", None, "", Later, "Leave the symbol tables out of the listing",
   set<false, options, listing, &ListingOptions::symbols>},
  {"Sp", Required, "length", Later, "Set the listing's page length",
   storeNumber<options, listing, &ListingOptions::pageLength>, {10, 255}},
  {"Ss", Required, "text", Later, "Set the listing's subtitle",
   store<options, listing, &ListingOptions::subtitle>},
  {"St", Required, "text", Later, "Set the listing's title",
   store<options, listing, &ListingOptions::title>},
  {"Sx", None, "", Later, "List false conditionals",
   set<true, options, listing, &ListingOptions::falseConditionals>},
  {"Ta", Required, "file", Files, "Assemble a file, whatever its extension", addSources},
  {"unwindv3", None, "", Later, nullptr, nullptr},
  {"w", None, "", Later, "Same as /W0 /WX", silenceWarnings},
  {"W", Required, "level", Later, "Set the warning level, from 0 to 3",
   storeNumber<options, &Options::warningLevel>, {1, 3}},
  {"WX", None, "", Later, "Fail on warnings", set<true, options, &Options::warningsAreErrors>},
  {"X", None, "", Later, "Ignore the INCLUDE variable", set<false, &Request::useIncludeVariable>},
  {"Zd", None, "", Later, "Add line numbers for debuggers", addLineInfo},
  {"Zf", None, "", Later, "Make all symbols public", set<true, options, &Options::allPublic>},
  {"ZH:MD5", None, "", Later, "Identify sources to debuggers by MD5",
   set<Checksum::Md5, options, &Options::checksum>},
  {"ZH:SHA_256", None, "", Later, "Identify them by SHA-256, the default",
   set<Checksum::Sha256, options, &Options::checksum>},
  {"ZH:SHA384", None, "", Later, nullptr, nullptr},
  {"ZH:SHA512", None, "", Later, nullptr, nullptr},
  {"Zi", None, "", Later, "Add lines, symbols and types for debuggers", addDebugInfo},
  {"Zm", None, "", Later32, "Be compatible with MASM 5.1", set<true, options, &Options::masm51>},
  {"Zp", Optional, "alignment", Later, "Align the fields of structures", alignStructures,
   {1, 32}},
  {"Zs", None, "", Command, "Check the syntax only", aimFor<Goal::Check>},

  {"m32", None, "", Command, "Assemble for x86, as ml does",
   set<Machine::X86, options, &Options::target, &Target::machine>},
  {"m64", None, "", Command, "Assemble for x64, as ml64 does",
   set<Machine::X64, options, &Options::target, &Target::machine>},
  {"-depfile", Optional, "file", Command, "Write the includes as a rule for Make or Ninja",
   store<&Request::dependencies>},
  {"-drive-root", Required, "folder", Command, "Say where \\ and C:\\ are",
   store<options, &Options::driveRoot>},
  {"-expansion-limit", Required, "steps", Command, "Let macros and loops take this many steps",
   storeNumber<options, &Options::expansionLimit>, {1, UINT64_MAX}},
  {"-help", None, "", Command, nullptr, aimFor<Goal::Help>},
  {"-version", None, "", Command, "Print the version", aimFor<Goal::Version>},
};
// clang-format on

ArrayRef<OptionSpec> optionTable() { return table; }

const OptionSpec &fileOperand() {
  static constexpr OptionSpec spec{"", Required, "", Files, nullptr, addFiles};
  return spec;
}

void printOptions(llvm::raw_ostream &out) {
  constexpr unsigned column = 27;
  for (const OptionSpec &spec : table) {
    if (!spec.help)
      continue;
    std::string form = spec.name();
    if (spec.value == Optional)
      form += (spec.isLong() ? "[=" : "[") + std::string(spec.valueName) + "]";
    else if (spec.value != None)
      form += (spec.isLong() ? "=" : " ") + std::string(spec.valueName);
    out << "  " << llvm::left_justify(form, column) << spec.help << '\n';
  }
}

} // namespace omasm
