; The start of a program that checks the library. Its allocator counts, fills new memory with
; rubbish, spoils what is freed, and fails at the call that `callsLeft` counts down to.
.386
.model flat, stdcall
option casemap:none
DEBUGC EQU 1
include Collections.inc
include Closures.inc
include Dmacros.inc
IF @Linux
    ExitProcess TEXTEQU <exit>
ENDIF
ExitProcess PROTO :DWORD

expect MACRO actual, wanted
    cmp actual, wanted
    .IF !ZERO?
        DPrintValD <%@Line>, "failed at line"
        INVOKE ExitProcess, 1
    .ENDIF
ENDM

passed MACRO
    expect live, 0
    INVOKE ExitProcess, 0
ENDM

.data
live      DWORD 0
callsLeft DWORD 0
failures  DWORD 0

.code
spoil PROC USES xdi memory:PTR
    mov xdi, memory
    mov xcx, [xdi-16]
    mov al, 0CCh
    rep stosb
    mov xax, memory
    ret
spoil ENDP

; A block has its size before it, and a guard after it.
allocate PROC bytes:PTR
    dec callsLeft
    .IF ZERO? || bytes > 10000000h
        inc failures
        xor eax, eax
        ret
    .ENDIF
    inc live
    mov xax, bytes
    add xax, 16 + 1
    mov xax, $ALLOCATE(xax)
    add xax, 16
    mov xcx, bytes
    mov [xax-16], xcx
    mov BYTE PTR [xax+xcx], 0A5h
    INVOKE spoil, xax
    ret
allocate ENDP

release PROC memory:PTR
    dec live
    mov xax, memory
    add xax, [xax-16]
    expect <BYTE PTR [xax]>, 0A5h
    INVOKE spoil, memory
    sub xax, 16
    FREEMEMORY xax
    ret
release ENDP

SET_ALLOCATOR allocate, release
