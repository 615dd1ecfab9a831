; `$` as an address in data gets a note, which /WX does not fail on, unless it is right anyway.
; RUN: %omasm /nologo /c /WX /Fo%t.obj %s | FileCheck %s --implicit-check-not="start of"
.386
.model flat
.data
    dd $
; CHECK: ([[#@LINE+1]]) : note : as an address in data, $ is the start of the section
    dd $
end
