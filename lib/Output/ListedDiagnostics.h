// Keeps the errors and warnings that a listing repeats under their lines.
#pragma once

#include "Basic/DiagnosticPrinter.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {

class ListedDiagnostics final : public DiagnosticConsumer {
public:
  struct Report {
    std::string heading;
    const char *line; // in a file's text
    bool isWarning;
  };

  void consume(const Diagnostic &diagnostic) override {
    if (diagnostic.message.severity() == Severity::Note)
      return;
    reports.push_back({{}, diagnostic.range.lineText.data(), !diagnostic.message.isError()});
    llvm::raw_string_ostream heading(reports.back().heading);
    printHeading(heading, diagnostic);
  }

  std::vector<Report> reports;
};

} // namespace omasm
