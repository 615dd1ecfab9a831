; Where ml 14 writes wrong code, omasm writes right code. docs/compatibility.md lists the places.
; RUN: %omasm /nologo /c /Fo%t.obj %s
; RUN: %link %t.obj /out:%t.exe
; RUN: %wine %t.exe | FileCheck %s
; CHECK: all right
.686
.model flat, stdcall
option casemap:none

GetStdHandle proto :dword
WriteFile proto :dword, :ptr, :dword, :ptr, :ptr
ExitProcess proto :dword

; Ends the program, with the line as its status, unless the two are equal.
expect macro actual, wanted
    .if actual != wanted
        invoke ExitProcess, @Line
    .endif
endm

Seven struct
    bytes db 7 dup (?)
Seven ends

Padded struct 4
    first db ?
    union middle
        wide dd ?
        five db 5 dup (?)
    ends
    last db ?
Padded ends

Holder struct 8
    lead db 1
    struct
        held dq 2
    ends
Holder ends
Gapped struct
    head db 1
    align 4
    body dd 7
Gapped ends

Named struct
    text db "abcdefgh"
    tail dw ?
Named ends

Nibbles record upper:4 = 3, lower:4 = 1
Flagged struct
    bits Nibbles <>
Flagged ends

.data
holder Holder <>
flags Flagged <55h>
message db "all right", 10
small_ db 0F1h
medium dw 0F2F3h
odd Seven <<1, 2, 3, 4, 5, 6, 7>>
alias_ equ medium
pair Gapped 2 dup (<>)


.data?
written dd ?
blank Named <<?>>
after label byte

.code
option prologue:none
option epilogue:none
option prologue:prologuedef, epilogue:epiloguedef

Same proc value:dword
    mov eax, value
    ret
Same endp

Halves proc both:qword
    mov eax, dword ptr both[4]
    sub eax, dword ptr both
    ret
Halves endp

Ends_ proc whole:Seven
    mov al, whole.bytes[0]
    mov ah, whole.bytes[6]
    ret
Ends_ endp

start:
    ; INVOKE keeps the stack level, and widens with zeros.
    mov ebx, esp
    invoke Same, small_
    expect eax, 0F1h
    invoke Same, medium
    expect eax, 0F2F3h
    mov ecx, -1
    invoke Same, cx
    expect eax, 0FFFFh
    invoke Same, ds
    push 1
    call offset Same
    expect ebx, esp

    ; It finds a structure of odd size through a register, and a qword through ESP.
    mov esi, offset odd
    invoke Ends_, Seven ptr [esi]
    expect ax, 0701h
    push 5
    push 3
    invoke Halves, qword ptr [esp]
    add esp, 8
    expect eax, 2

    ; Five bytes of padding leave the flags alone.
    align 16
    db 10 dup (90h)
    stc
    align 16
    setc al
    expect al, 1

    ; Code that is written as data still runs after an inner block.
    mov eax, 1
    .if eax
        .if !eax
        .endif
        db 40h ; inc eax
    .else
        nop
    .endif
    expect eax, 2

    ; The fields of a structure do not overlap, and an instance has its full size.
    mov eax, Padded.last
    expect eax, 9
    mov eax, after - blank
    expect eax, 10
    expect dword ptr holder.held, 2
    expect flags.bits, 55h
    expect pair[sizeof Gapped].body, 7


    ; SIZEOF an equated variable is its size.
    mov eax, sizeof alias_
    expect eax, 2

    invoke GetStdHandle, -11
    invoke WriteFile, eax, addr message, sizeof message, addr written, 0
    invoke ExitProcess, 0
end start
