; The least 64-bit number has a single bit set, but is no alignment.
; RUN: not %omasm /nologo /c /Fo%t.obj %s | FileCheck %s
; CHECK: ([[#@LINE+1]]) : error A2064: structure alignment must be
Row struct 8000000000000000h
    db ?
Row ends
; CHECK: ([[#@LINE+1]]) : error A2189: invalid combination with segment alignment
table segment align(8000000000000000h)
table ends
end
