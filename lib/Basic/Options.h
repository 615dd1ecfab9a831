// What the command line asks of one assembly.
#pragma once

#include "Basic/Target.h"

#include <optional>
#include <string>
#include <vector>

namespace omasm {

/// In the order of the numbers that OPATTR and @Interface give.
/// The last two are the conventions of x64.
enum class Language : uint8_t {
  None,
  C,
  Syscall,
  Stdcall,
  Pascal,
  Fortran,
  Basic,
  Windows,
  SystemV
};

enum class CaseMap : uint8_t { All, NotPublic, None };

enum class Checksum : uint8_t { Md5, Sha256 };

struct ListingOptions {
  bool enabled = false;           // /Fl
  bool everything = false;        // /Sa
  bool generatedCode = false;     // /Sg
  bool symbols = true;            // not /Sn
  bool falseConditionals = false; // /Sx
  unsigned width = 0;             // /Sl
  unsigned pageLength = 0;        // /Sp
  std::string subtitle;           // /Ss
  std::string title;              // /St

  bool showsGenerated() const { return generatedCode || everything; }
};

struct Options {
  Target target;
  std::optional<CaseMap> caseMap;          // /Cu, /Cx, /Cp
  Language language = Language::None;      // /Gc, /Gd, /Gz
  bool masm51 = false;                     // /Zm
  bool safeSeh = false;                    // /safeseh
  bool functionSections = false;           // /Gy
  bool guardEhCont = false;                // /guard:ehcont
  bool lineInfo = false;                   // /Zd, /Zi
  bool symbolInfo = false;                 // /Zi
  Checksum checksum = Checksum::Sha256;    // /ZH
  bool pathsAsGiven = false;               // /Brepro
  bool preprocess = false;                 // /EP
  unsigned structAlignment = 1;            // /Zp
  unsigned warningLevel = 1;               // /W
  bool warningsAreErrors = false;          // /WX
  uint64_t expansionLimit = 100'000'000;   // in steps, as Budget counts them
  std::vector<std::string> defines;        // /D, as NAME or NAME=TEXT
  std::vector<std::string> includeFolders; // /I, then INCLUDE
  std::string objectPath;                  // from /Fo or the source's name; it may be relative
  std::string driveRoot = "/";
  ListingOptions listing;
  enum class SecondCore : uint8_t { Never, IfIdle, Always } secondCore = SecondCore::Never;
};

} // namespace omasm
