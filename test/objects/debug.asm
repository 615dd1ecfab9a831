; A debugger finds a name for each generated routine.
; RUN: %omasm /nologo /c /Zi /Fo%t.obj %s && %link /debug %t.obj /out:%t.exe /pdb:%t.pdb
; RUN: llvm-pdbutil dump --symbols %t.pdb | grep PROC32 | FileCheck %s -DENTRY=runBound
; RUN: %omasm /nologo /c /Zi -m64 /Fo%t.obj %s && %link64 /debug %t.obj /out:%t.exe /pdb:%t.pdb
; RUN: llvm-pdbutil dump --symbols %t.pdb | grep PROC32 | FileCheck %s -DENTRY=closure0@run1
.386
.model flat, stdcall
DEBUGC EQU 1
include Objects.inc
include Closures.inc
include Dmacros.inc

CLASS Dog
    VMETHOD speak
Dog ENDS

.code
Dog.speak PROC
    DPrintValD $DELEGATE(self.speak)
    ret
Dog.speak ENDP
main PROC
    DESTROY $NEW(Dog)
    ret
main ENDP
END main

; CHECK-DAG: `Dog_speak`
; CHECK-DAG: `Dog@new@0`
; CHECK-DAG: `Dog@init@0`
; CHECK-DAG: `Dog@speak@delegate`
; CHECK-DAG: `omasm@destroy`
; CHECK-DAG: `omasm@allocate`
; CHECK-DAG: `omasm@[[ENTRY]]`
; CHECK-DAG: `omasm@print`
