; Less common ways to reach a method.
; RUN: %selfcheck
include Inputs/check.inc
include Closures.inc

Doubler TYPEDEF PROTO :DWORD, :DWORD
DoublerPtr TYPEDEF PTR Doubler

CINTERFACE IRun
    VMETHOD run, :DWORD
IRun ENDS

CLASS Base
    CMETHOD get
    VMETHOD destructor
    Plain DoublerPtr twice
    Value dd 21
Base ENDS

CLASS Runner INHERITS Base IMPLEMENTS IRun
    Base <>
    CMETHOD destructor
Runner ENDS

nameOfGet MACRO
    EXITM <get>
ENDM

.code
twice PROC lpTHIS:DWORD, x:DWORD
    mov eax, x
    add eax, eax
    ret
twice ENDP

Base_get PROC lpTHIS:DWORD
    mov eax, lpTHIS
    mov eax, [eax].Base.Value
    ret
Base_get ENDP

other PROC lpTHIS:DWORD
    mov eax, 99
    ret
other ENDP

Base_minus PROC PASCAL lpTHIS:DWORD, x:DWORD, y:DWORD
    mov eax, x
    sub eax, y
    ret
Base_minus ENDP

Runner_run PROC lpTHIS:DWORD, x:DWORD
    mov eax, lpTHIS
    mov eax, [eax].Runner.Value
    add eax, x
    ret
Runner_run ENDP

Runner_destructor PROC lpTHIS:DWORD
    note 7
    ret
Runner_destructor ENDP

replace PROC USES edi lpTHIS:DWORD
    SetObject edi, Base
    mov ecx, OFFSET other
    OVERRIDE get, ecx
    ReleaseObject edi
    ret
replace ENDP

main PROC
    LOCAL object:DWORD
    mov object, $NEW(Runner)

    ; A plain member that points to a procedure
    METHOD object, Runner, Plain, 4
    expect eax, 8

    ; A name that a macro function makes
    METHOD object, Runner, nameOfGet()
    expect eax, 21

    ; A delegate of a Pascal procedure
    mov ebx, $DELEGATE(object, Base, minus)
    push 3
    push 10
    call ebx
    expect eax, 7
    FREECLOSURE ebx

    mov ebx, $AS(object, Runner, IRun)
    METHOD ebx, IRun, run, 1
    expect eax, 22

    ; OVERRIDE from a register
    invoke replace, object
    METHOD object, Base, get
    expect eax, 99

    DESTROY object
    expectTrace 7
    passed
main ENDP
END main
