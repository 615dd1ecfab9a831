; RUN: not %omasm /nologo /c -elf /Fo%t.obj %s | FileCheck %s --implicit-check-not=error
; CHECK: ([[#@LINE+1]]) : fatal error A1950: on Linux, this include needs -elf64 : Objects.inc
include Objects.inc
CLASS Shape
Shape ENDS
END
