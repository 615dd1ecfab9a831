; RUN: not %omasm /nologo /c /Fo%t.obj %s | FileCheck %s
.386
.model flat
.data
; CHECK: ([[#@LINE+1]]) : error A2176: floating point initializer on an integer variable
    oword 1.0
end
