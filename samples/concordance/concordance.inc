; What the three modules share.
.386
.model flat, stdcall
option casemap:none
include Collections.inc
include Closures.inc

; system.asm, and windows.inc or linux.inc
allocate        PROTO bytes:PTR
release         PROTO memory:PTR
liveAllocations PROTO
getArgument     PROTO argc:DWORD, argv:PTR, argument:PTR String
readFile        PROTO path:PTR BYTE, contents:PTR String
print           PROTO chars:PTR BYTE
quit            PROTO status:DWORD

SET_ALLOCATOR allocate, release

; index.asm. A method that allocates gives 0 if there is no memory.
CLASS Entry
    CONSTRUCTOR spelling:PTR BYTE, CANFAIL
    DESTRUCTOR
    NMETHOD note, line:PTR
    NMETHOD describe, report:PTR String
    Spelling String <>
    Lines    List <>                    ; each of them once
    Total    PTR 0
Entry ENDS

CLASS Index
    DESTRUCTOR
    NMETHOD scan, text:PTR String
    NMETHOD describe, report:PTR String, limit:PTR
  PRIVATE
    NMETHOD endWord, line:PTR
    Entries    List <>                  ; which it owns
    BySpelling Map <>
    Letters    String <>                ; of the word that is being read
Index ENDS
