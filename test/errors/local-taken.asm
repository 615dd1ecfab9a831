; A LOCAL whose name is taken is an error, and gets no room in a frame that then does not exist.
; RUN: not %omasm /nologo /c /Fo%t.obj %s | FileCheck %s
.386
.model flat, stdcall
.data
taken dd 0
.code
main PROC
; CHECK: ([[#@LINE+1]]) : error A2005: symbol redefinition : taken
    LOCAL taken:DWORD
    ret
main ENDP
end
