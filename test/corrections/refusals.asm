; What ml 6.14 turns into wrong bytes without a word, omasm refuses.
; RUN: not %omasm /nologo /c /Fo%t.obj %s | FileCheck %s
.686
.xmm
.model flat
.code

; CHECK-DAG: ([[#@LINE+1]]) : error A20
    pushd ax
; CHECK-DAG: ([[#@LINE+1]]) : error A20
    lods qword ptr [esi]
; CHECK-DAG: ([[#@LINE+1]]) : error A2
    addps mm1, st
Wide proto c :qword, :dword
; CHECK-DAG: ([[#@LINE+1]]) : error A2133
    invoke Wide, edx::eax, addr [ebx + 4]
Large struct
    db 12 dup (?)
Large ends
; CHECK-DAG: ([[#@LINE+1]]) : error A20
    push Large ptr [eax]
end
