; ml64 has no languages, so /EP leaves them out of every declaration.
; RUN: %omasm -m64 -nologo -EP %s | FileCheck %s --match-full-lines
.model flat, stdcall
; CHECK: COMM shared:DWORD
COMM C shared:DWORD
; CHECK: EXTERN first:DWORD, C:BYTE, second:PROC
EXTERN STDCALL first:DWORD, C:BYTE, FASTCALL second:PROC
; CHECK: EXTERNDEF third:QWORD
EXTERNDEF STDCALL third:QWORD
; CHECK: PUBLIC own
PUBLIC STDCALL own
.data
own dd 0
END
