; Less common ways to reach a method.
; RUN: %everywhere %t %s
include Inputs/check.inc
include Closures.inc

Doubler TYPEDEF PROTO :XWORD, :DWORD
DoublerPtr TYPEDEF PTR Doubler
Minus TYPEDEF PROTO :DWORD, :DWORD
MinusPtr TYPEDEF PTR Minus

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
twice PROC lpTHIS:XWORD, x:DWORD
    mov eax, x
    add eax, eax
    ret
twice ENDP

Base_get PROC lpTHIS:XWORD
    mov xax, lpTHIS
    mov eax, [xax].Base.Value
    ret
Base_get ENDP

other PROC lpTHIS:XWORD
    mov eax, 99
    ret
other ENDP

Base_minus PROC PASCAL lpTHIS:XWORD, x:DWORD, y:DWORD
    mov eax, x
    sub eax, y
    ret
Base_minus ENDP

Runner_run PROC lpTHIS:XWORD, x:DWORD
    mov xax, lpTHIS
    mov eax, [xax].Runner.Value
    add eax, x
    ret
Runner_run ENDP

Runner_destructor PROC lpTHIS:XWORD
    note 7
    ret
Runner_destructor ENDP

replace PROC USES xdi lpTHIS:XWORD
    SetObject xdi, Base
    lea xcx, other
    OVERRIDE get, xcx
    ReleaseObject xdi
    ret
replace ENDP

main PROC
    LOCAL object:XWORD
    mov object, $NEW(Runner)

    ; A plain member that points to a procedure
    METHOD object, Runner, Plain, 4
    expect eax, 8

    ; A name that a macro function makes
    METHOD object, Runner, nameOfGet()
    expect eax, 21

    ; A delegate of a Pascal procedure
    mov xbx, $DELEGATE(object, Base, minus)
    invoke MinusPtr PTR xbx, 10, 3
    expect eax, 7
    FREECLOSURE xbx

    mov xbx, $AS(object, Runner, IRun)
    METHOD xbx, IRun, run, 1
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
