// Reads epilogues from a procedure's bytes. Windows' unwinder does that when it finds itself in
// one, so its tables need not describe them. DWARF's must.
#pragma once

#include "Basic/LLVM.h"
#include "Code/UnwindData.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

namespace omasm {

struct Pop {
  uint32_t end;   // from the start of the procedure
  uint8_t number; // of the register, as instructions encode it
};

/// The pops of registers with which an epilogue starts.
SmallVector<Pop, 8> readPops(ArrayRef<uint8_t> procedure, UnwindFrame::Epilogue epilogue);

/// The epilogues that end in a RET, for a frame in which none is marked.
std::vector<UnwindFrame::Epilogue> findEpilogues(ArrayRef<uint8_t> procedure,
                                                 const UnwindFrame &frame);

} // namespace omasm
