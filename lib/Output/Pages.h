// Breaks a listing into pages, each with a heading, and wraps the lines that are too wide.
#pragma once

#include "Code/Transcript.h"

namespace omasm {

class Pages {
public:
  Pages(StringRef title, const Transcript::Page &setup, llvm::raw_ostream &out);

  /// The line that is being made.
  SmallString<256> line;

  void endLine();
  void print(StringRef text) {
    line += text;
    endLine();
  }
  void change(const Transcript::Page &newSetup);
  /// Starts the pages of the symbol tables.
  void startSymbols();

  /// Fills `line`, which has no tab yet, up to a column: with tabs where it can, as ml does.
  void padTo(size_t column);
  /// Appends at least so many digits, or more if the number needs them.
  void appendHex(uint64_t number, unsigned leastDigits);
  void appendHex(uint64_t number) { appendHex(number, number > UINT16_MAX ? 8 : usualDigits); }

  unsigned usualDigits = 8; // 4 in a 16-bit module

private:
  void startPage();
  void write(StringRef row);

  StringRef title;
  Transcript::Page setup;
  llvm::raw_ostream &out;
  StringRef kind = "Page";
  unsigned page = 0;
  unsigned section = 1;
  unsigned rows = 0;
};

} // namespace omasm
