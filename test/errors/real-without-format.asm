; RUN: %omasm /nologo /c /WX /Fo%t.obj %s | FileCheck %s
.model flat
.data
; CHECK: ([[#@LINE+1]]) : note : no real number has this size : zero stored
    db 18, 19.20
end
