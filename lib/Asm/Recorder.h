// Keeps the transcript that /Fl prints, and carries out the directives that control it.
#pragma once

#include "Asm/Structures.h"
#include "Code/Transcript.h"
#include "Lower/Procedures.h"
#include "Macro/Input.h"

namespace omasm {

class Recorder final : public ReadObserver {
public:
  Recorder(Context &context, Input &input, Emitter &emitter, Instructions &instructions,
           Procedures &procedures, Structures &structures);

  /// Carries out .LIST, PAGE or one of their kin.
  void control(Keyword directive, Cursor operands);
  /// Carries out TITLE or SUBTITLE.
  void setTitle(Keyword directive, StringRef text);
  /// Ends the transcript, before the layout runs statements again.
  void stop();
  /// Takes the annotations from the sections, once the layout is settled.
  void placeAnnotations();

  Transcript transcript;

private:
  /// The latest line of a file or macro that is being read.
  struct Current {
    Transcript::Line line;
    std::string copy; // of a macro's line
    bool isPending = false;
    bool isListed = false;
    bool isSkipped = false;
    bool isLabelled = false;
    bool awaitsFunctions = false; // it follows the lines of the macro functions that it calls
    Keyword directive = Keyword::None;
    const Identifier *name = nullptr;
  };

  void enter(bool isMacro) override;
  void leave() override;
  void read(StringRef text, bool isSkipped) override;
  void continued(StringRef text) override;
  void resume() override { currents.back().isSkipped = false; }
  void opens(const Token &first, const Token &second) override;

  Place here() const;
  void catchUp();
  void addSpan(Place start, Place end);
  void findResult(Current &current);
  void flush(Current &current);
  void append(Transcript::Line line);
  void setPage(Cursor operands);

  Context &context;
  Emitter &emitter;
  Instructions &instructions;
  Procedures &procedures;
  Structures &structures;
  std::deque<Current> currents;
  Place reached;
  Transcript::Page page;
  ListingMode &mode;
  bool listsSkipped;
  bool isStopped = false;
};

} // namespace omasm
