; RUN: not %omasm /nologo /c /Fo%t.obj %s | FileCheck %s --implicit-check-not=': error'
; RUN: not %omasm /nologo /c -elf64 /Fo%t.o %s | FileCheck %s --check-prefix=LINUX
.386
.model flat, stdcall
include Com.inc

; CHECK: ([[#@LINE+1]]) : error A2052: forced error : a GUID is written as
DEFINE_GUID cutOff, "6F1D2A40-93B7-4C58-A1E2-5D0C7B3E9F1"
; CHECK: ([[#@LINE+1]]) : error A2052: forced error : a GUID is written as
DEFINE_GUID uneven, "6F1D2A40-93B-74C58-A1E2-5D0C7B3E9F10"
IF @Linux
; LINUX: ([[#@LINE+1]]) : error A2054: forced error : {{.*}}COM_SERVER is for Windows
COM_SERVER Thing
ENDIF

CINTERFACE INameless INHERITS IUnknown
INameless ENDS
CLASS Thing INHERITS ComObject IMPLEMENTS INameless
Thing ENDS
; CHECK: ([[#@LINE+1]]) : error A2006: undefined symbol : IID_INameless
END
