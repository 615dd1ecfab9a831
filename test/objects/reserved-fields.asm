; A field whose name is a directive that takes text is an error, and does not vanish.
; RUN: not %omasm /nologo /c /Fo%t.obj %s | FileCheck %s --implicit-check-not=error
; RUN: not %omasm /nologo /c -m64 /Fo%t.obj %s | FileCheck %s --implicit-check-not=error
.686
.model flat, stdcall
include Objects.inc
title dword tricks

CLASS Book
; CHECK: ([[#@LINE+2]]) : error A2008: syntax error : Title
; CHECK: 'Title' is a reserved word
    Title PTR BYTE ?
; CHECK: ([[#@LINE+1]]) : error A2008: syntax error : Comment
    Comment dd ?
    comment ! still a comment !
    Pages dd ?
Book ENDS
end
