; The start of a program that checks its own results. It exits with 0 only from `passed`.
IFDEF FOLDED                            ; the program has its own preamble
ELSEIFDEF rax
option casemap:none
ELSEIFNDEF @Model
.386
.model flat, stdcall
option casemap:none
ENDIF
DEBUGC EQU 1
include Objects.inc
include Dmacros.inc
IF @Linux
    exit PROTO :DWORD
    ExitProcess TEXTEQU <exit>
ELSE
    ExitProcess PROTO STDCALL :DWORD
ENDIF

; `expect` compares the low dwords of two values. It keeps every register and flag.
; XWORD and dx_ are the type and the data that are as wide as a pointer.
IFDEF rax
XWORD TEXTEQU <QWORD>
dx_   TEXTEQU <dq>

expect@take MACRO place, value
    mov expect@saved, rax
    IF @InStr(1, <value>, <OFFSET >) EQ 1
        lea rax, @SubStr(<value>, 8t)
    ELSEIF (OPATTR (value)) AND 4t
        mov eax, value
    ELSEIF TYPE (value) EQ 8t
        mov rax, value
    ELSE
        mov eax, value
    ENDIF
    mov place, eax
    mov rax, expect@saved
ENDM
expect@at MACRO line
    mov expect@line, line
ENDM
expect MACRO actual, wanted
    expect@take expect@actual, <actual>
    expect@take expect@wanted, <wanted>
    expect@at %@Line
    call expect@compare
ENDM

.data
expect@saved  dq 0
expect@actual dd 0
expect@wanted dd 0
expect@line   dd 0
.code
expect@compare PROC PRIVATE
    pushfq
    push rax
    mov eax, expect@actual
    cmp eax, expect@wanted
    pop rax
    jne expect@failed
    popfq
    ret
expect@failed:
    and rsp, -16
    DPrintValD expect@line, "failed at line"
    DPrintValD expect@actual, "got"
    DPrintValD expect@wanted, "wanted"
    invoke ExitProcess, 1
expect@compare ENDP
ELSE
XWORD TEXTEQU <DWORD>
dx_   TEXTEQU <dd>

expect MACRO actual, wanted
    LOCAL same
    pushfd
    push eax
    push actual
    push wanted
    pop eax
    cmp eax, DWORD PTR [esp]
    je same
    DPrintValD <%@Line>, "failed at line"
    DPrintValD DWORD PTR [esp], "got"
    DPrintValD eax, "wanted"
    invoke ExitProcess, 1
same:
    pop eax
    pop eax
    popfd
ENDM
ENDIF

; Appends a hexadecimal digit to `trace`, to record what ran in which order.
note MACRO digit
    shl trace, 4
    or trace, digit
ENDM
expectTrace MACRO wanted
    expect trace, wanted
    mov trace, 0
ENDM

; `kept` checks that the stack and the registers that calls keep are as `keep` set them.
keep MACRO
    mov ebx, 0B0Bh
    mov esi, 5151h
    mov edi, 0D1D1h
    mov keptStack, esp
    mov keptFrame, ebp
ENDM
kept MACRO
    expect ebx, 0B0Bh
    IF @Windows
        expect esi, 5151h
        expect edi, 0D1D1h
    ENDIF
    expect ebp, keptFrame
    sub keptStack, esp
    expect keptStack, 0
    mov keptStack, esp
ENDM

passed MACRO
    invoke ExitProcess, 0
ENDM

.data
trace     dd 0
keptStack dd 0
keptFrame dd 0
