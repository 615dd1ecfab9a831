#include "Driver/OptionTable.h"

#include "Driver/Inputs.h"
#include "Driver/Messages.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace omasm {
namespace {

using enum OptionSpec::Value;
using enum OptionSpec::Scope;
using enum ObjectFormat;
using Goal = Request::Goal;
using Name = const std::string &;

constexpr bool mlOnly = false;
constexpr auto options = &Request::options;
constexpr auto listing = &Options::listing;
constexpr auto link = &Request::link;

/// The field that a chain of member pointers leads to.
template <auto... members> auto &field(Request &request) { return (request.*....*members); }

// The ways to declare an option.

template <void (*action)(Request &)> CLI::Option *flag(CLI::App &app, Name name, Request &request) {
  return app.add_flag_callback(name, [&request] { action(request); });
}

template <class T, auto action> CLI::Option *call(CLI::App &app, Name name, Request &request) {
  return app.add_option_function<T>(name, [&request](const T &value) { action(request, value); });
}

template <auto value, auto... members>
CLI::Option *set(CLI::App &app, Name name, Request &request) {
  return app.add_flag_callback(name, [&request] { field<members...>(request) = value; });
}

template <auto... members> CLI::Option *text(CLI::App &app, Name name, Request &request) {
  return app.add_option_function<std::string>(
      name, [&request](const std::string &value) { field<members...>(request) = value; });
}

template <auto... members> CLI::Option *texts(CLI::App &app, Name name, Request &request) {
  return app.add_option_function<std::string>(
      name, [&request](const std::string &value) { field<members...>(request).push_back(value); });
}

/// Rewrites one of ml's numbers as C's, which CLI11 reads. ml's have no sign, and a leading zero
/// does not make them octal.
CLI::Validator inRadix(unsigned radix) {
  const auto rewrite = [radix](std::string &value) {
    StringRef digits = value;
    if (radix == 16)
      digits.consume_front_insensitive("0x");
    uint64_t number = 0;
    if (digits.getAsInteger(radix, number))
      throw CLI::ConversionError(value);
    value = std::to_string(number);
    return std::string();
  };
  return {rewrite, ""};
}

template <auto... members> CLI::Option *number(CLI::App &app, Name name, Request &request) {
  return app.add_option(name, field<members...>(request))->transform(inRadix(10));
}

/// A size of the listing's page, where 0 stands for no limit.
template <unsigned least, auto member>
CLI::Option *pageSize(CLI::App &app, Name name, Request &request) {
  return number<options, listing, member>(app, name, request)
      ->check(CLI::Range(0U, 0U) | CLI::Range(least, 255U));
}

CLI::Option *warningLevel(CLI::App &app, Name name, Request &request) {
  return number<options, &Options::warningLevel>(app, name, request)->check(CLI::Range(0U, 3U));
}

CLI::Option *structAlignment(CLI::App &app, Name name, Request &request) {
  const auto oneIfEmpty = [](const std::string &value) { return value.empty() ? "1" : value; };
  return number<options, &Options::structAlignment>(app, name, request)
      ->transform(oneIfEmpty)
      ->check(CLI::IsMember({"1", "2", "4", "8", "16"}));
}

CLI::Option *stackSize(CLI::App &app, Name name, Request &request) {
  return app.add_option(name, request.link.stack)->transform(inRadix(16));
}

CLI::Option *checksum(CLI::App &app, Name name, Request &request) {
  const auto choose = [](Request &into, StringRef kind) {
    into.options.checksum = kind == "MD5" ? Checksum::Md5 : Checksum::Sha256;
  };
  return call<std::string, choose>(app, name, request)->check(CLI::IsMember({"MD5", "SHA_256"}));
}

CLI::Option *guard(CLI::App &app, Name name, Request &request) {
  const auto choose = [](Request &into, StringRef kind) {
    into.options.guardEhCont = kind == "ehcont";
  };
  return call<std::string, choose>(app, name, request)->check(CLI::IsMember({"ehcont", "ehcont-"}));
}

CLI::Option *errorReport(CLI::App &app, Name name, Request &) {
  return app.add_option(name)->check(CLI::IsMember({"none", "prompt", "queue", "send"}));
}

CLI::Option *ignoredFlag(CLI::App &app, Name name, Request &) { return app.add_flag(name); }
CLI::Option *ignoredText(CLI::App &app, Name name, Request &) { return app.add_option(name); }

// The options that do more than set one field.

/// Of two goals, the one that does less wins.
template <Goal goal> void aimFor(Request &request) { request.goal = std::max(request.goal, goal); }

void list(Request &request, StringRef path) {
  request.options.listing.enabled = true;
  request.listing = path;
}

void preprocess(Request &request) {
  request.options.preprocess = true;
  aimFor<Goal::Check>(request);
}

void silenceWarnings(Request &request) {
  request.options.warningLevel = 0;
  request.options.warningsAreErrors = true;
}

void addLineInfo(Request &request) {
  request.options.lineInfo = true;
  request.link.debug = true;
}

void addDebugInfo(Request &request) {
  addLineInfo(request);
  request.options.symbolInfo = true;
}

template <Machine machine, ObjectFormat format> void chooseTarget(Request &request) {
  request.options.target = {machine, format};
}

/// ml's options choose among ml's formats, so they yield to -elf, -mz and -bin.
template <ObjectFormat from, ObjectFormat to> void changeFormat(Request &request) {
  ObjectFormat &format = request.options.target.format;
  if (format == from)
    format = to;
}

/// As in ml 6, /AT with /c leaves an object for a linker to make the program from.
void chooseTiny(Request &request) {
  request.options.target.format = request.goal == Goal::Link ? Com : Omf;
}

// clang-format off
constexpr OptionSpec assembling[] = {
  {"AT", None, "", Later, "Make a DOS .com program", flag<chooseTiny>, mlOnly},
  {"c", None, "", Command, "Assemble without linking", flag<aimFor<Goal::Assemble>>},
  {"coff", None, "", Later, "Write COFF objects, which is the default",
   flag<changeFormat<Omf, Coff>>, mlOnly},
  {"Cp", None, "", Later, "Keep the case of all names",
   set<CaseMap::None, options, &Options::caseMap>},
  {"Cu", None, "", Later, "Map all names to upper case",
   set<CaseMap::All, options, &Options::caseMap>, mlOnly},
  {"Cx", None, "", Later, "Keep the case of public and external names",
   set<CaseMap::NotPublic, options, &Options::caseMap>},
  {"D", Required, "name[=text]", Later, "Define a text macro", texts<options, &Options::defines>},
  {"EP", None, "", Command, "Print the preprocessed source", flag<preprocess>},
  {"Fo", Required, "file", Later, "Name the object, or with a final slash its folder",
   text<&Request::object>},
  {"Gc", None, "", Later, "Use Pascal calls and names",
   set<Language::Pascal, options, &Options::language>, mlOnly},
  {"Gd", None, "", Later, "Use C calls and names",
   set<Language::C, options, &Options::language>, mlOnly},
  {"Gz", None, "", Later, "Use stdcall calls and names",
   set<Language::Stdcall, options, &Options::language>, mlOnly},
  {"guard", Colon, "ehcont[-]", Later, "List the continuation targets of exception handlers", guard},
  {"Gy", None, "", Later, "Give each procedure a COMDAT section",
   set<true, options, &Options::functionSections>},
  {"Gy-", None, "", Later, "Do not, which is the default",
   set<false, options, &Options::functionSections>},
  {"I", Required, "folder", Later, "Search a folder for includes",
   texts<options, &Options::includeFolders>},
  {"omf", None, "", Later, "Write OMF objects", flag<changeFormat<Coff, Omf>>, mlOnly},
  {"safeseh", None, "", Later, "Mark the object as safe for /SAFESEH",
   set<true, options, &Options::safeSeh>, mlOnly},
  {"Ta", Required, "file", Files, "Assemble a file, whatever its extension",
   call<std::string, addSources>},
  {"X", None, "", Later, "Ignore the INCLUDE variable", set<false, &Request::useIncludeVariable>},
  {"Zm", None, "", Later, "Be compatible with MASM 5.1", set<true, options, &Options::masm51>,
   mlOnly},
  {"Zp", Optional, "alignment", Later, "Align the fields of structures", structAlignment},
  {"Zs", None, "", Command, "Check the syntax only", flag<aimFor<Goal::Check>>},
};

constexpr OptionSpec messages[] = {
  {"?", None, "", Command, nullptr, flag<aimFor<Goal::Help>>},
  {"errorReport", Colon, "", Command, nullptr, errorReport},
  {"help", None, "", Command, "Print this text, as do /? and --help", flag<aimFor<Goal::Help>>},
  {"nologo", None, "", Command, "Leave out the banner", set<false, &Request::banner>},
  {"quiet", None, "", Command, "Leave out the 'Assembling' lines", set<true, &Request::quiet>},
  {"w", None, "", Later, "Same as /W0 /WX", flag<silenceWarnings>},
  {"W", Joined, "level", Later, "Set the warning level, from 0 to 3", warningLevel},
  {"WX", None, "", Later, "Fail on warnings", set<true, options, &Options::warningsAreErrors>},
};

constexpr OptionSpec debugging[] = {
  {"Brepro", None, "", Command, "Keep the current folder out of debug information",
   set<true, options, &Options::pathsAsGiven>},
  {"Fr", Optional, "", Command, nullptr, ignoredText},
  {"FR", Optional, "", Command, nullptr, ignoredText},
  {"Zd", None, "", Later, "Add line numbers", flag<addLineInfo>},
  {"ZH", Colon, "MD5|SHA_256", Later, "Choose the checksum of sources, by default SHA-256", checksum},
  {"Zi", None, "", Later, "Add lines, symbols and types", flag<addDebugInfo>},
};

constexpr OptionSpec listings[] = {
  {"Fl", Optional, "file", Later, "Write a listing", call<std::string, list>},
  {"Sa", None, "", Later, "List everything",
   set<true, options, listing, &ListingOptions::everything>},
  {"Sf", None, "", Command, nullptr, ignoredFlag},
  {"Zf", None, "", Command, nullptr, ignoredFlag},
  {"Sg", None, "", Later, "List generated code",
   set<true, options, listing, &ListingOptions::generatedCode>},
  {"Sl", Required, "width", Later, "Set the line width", pageSize<60, &ListingOptions::width>},
  {"Sn", None, "", Later, "Leave out the symbol tables",
   set<false, options, listing, &ListingOptions::symbols>},
  {"Sp", Required, "length", Later, "Set the page length",
   pageSize<10, &ListingOptions::pageLength>},
  {"Ss", Required, "text", Later, "Set the subtitle",
   text<options, listing, &ListingOptions::subtitle>},
  {"St", Required, "text", Later, "Set the title", text<options, listing, &ListingOptions::title>},
  {"Sx", None, "", Later, "List false conditionals",
   set<true, options, listing, &ListingOptions::falseConditionals>},
};

constexpr OptionSpec linking[] = {
  {"Bl", Required, "linker", Command, "Use another linker", text<link, &LinkRequest::linker>},
  {"F", Separate, "hex", Command, "Set the stack size", stackSize},
  {"Fe", Required, "file", Command, "Name the executable", text<link, &LinkRequest::executable>},
  {"Fm", Optional, "file", Command, "Write a linker map", text<link, &LinkRequest::map>},
  {"link", Rest, "options", Command, "Pass the rest to the linker",
   texts<link, &LinkRequest::options>},
};

constexpr OptionSpec own[] = {
  {"bin", None, "", Command, "Write a flat binary, with no linker",
   set<Binary, options, &Options::target, &Target::format>},
  {"elf", None, "", Command, "Assemble for x86 Linux, in ELF objects",
   flag<chooseTarget<Machine::X86, Elf>>},
  {"elf64", None, "", Command, "Assemble for x64 Linux, in ELF objects",
   flag<chooseTarget<Machine::X64, Elf>>},
  {"m32", None, "", Command, "Assemble for x86, as ml does",
   set<Machine::X86, options, &Options::target, &Target::machine>},
  {"m64", None, "", Command, "Assemble for x64, as ml64 does",
   set<Machine::X64, options, &Options::target, &Target::machine>},
  {"mz", None, "", Command, "Write a DOS .exe program, with no linker",
   flag<chooseTarget<Machine::X86, Mz>>},
  {"-depfile", Optional, "file", Command, "Write the includes as a rule for Make or Ninja",
   text<&Request::dependencies>},
  {"-drive-root", Required, "folder", Command, "Say where \\ and C:\\ are",
   text<options, &Options::driveRoot>},
  {"-expansion-limit", Required, "steps", Command, "Let macros and loops take this many steps",
   number<options, &Options::expansionLimit>},
  {"-help", None, "", Command, nullptr, flag<aimFor<Goal::Help>>},
  {"-version", None, "", Command, "Print the version", flag<aimFor<Goal::Version>>},
};
// clang-format on

} // namespace

ArrayRef<OptionGroup> optionGroups() {
  static constexpr OptionGroup groups[] = {{"Assembling", assembling}, {"Messages", messages},
                                           {"Debugging", debugging},   {"Listing", listings},
                                           {"Linking", linking},       {"omasm's own", own}};
  return groups;
}

const OptionSpec &fileOperand() {
  static constexpr OptionSpec spec{"file", Required, "",
                                   Files,  nullptr,  call<std::string, addFiles>};
  return spec;
}

} // namespace omasm
