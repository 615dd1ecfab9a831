; A method that neither calls nor touches the stack does not move RSP beyond its pushes. Any other
; has the whole frame.
; RUN: %everywhere %t %s
; RUN: %omasm -nologo -EP -I%S/Inputs -elf64 %s | FileCheck %s -DLOCALS='mov qword'
; RUN: %omasm -nologo -EP -I%S/Inputs -m64 %s | FileCheck %s -DLOCALS='lea rsp'
include check.inc

CLASS Cell
    FOR name, <plain, locals, large, pushes, peeks, calls, hides, prints, strays, shares>
        NMETHOD name, amount:DWORD
    ENDM
    Value dd 100
Cell ENDS

.data
cell Cell <>

.code
; Overwrites what lies below the stack pointer, as any callee may.
trample:
    REPEAT 8
        push -1
    ENDM
    add xsp, 8 * @PointerSize
    ret

; CHECK-LABEL: Cell_plain PROC
;   CHECK-NOT: {{(sub|lea) rsp|SETFRAME}}
;       CHECK: Cell_plain ENDP
Cell.plain PROC
    .IF amount == 0
        xor eax, eax
        ret
    .ENDIF
    jmp @F
@@: mov eax, amount
    add eax, [self].Value
    ret
Cell.plain ENDP

; Only Linux has a red zone for them.
; CHECK-LABEL: Cell_locals PROC
;       CHECK: .ENDPROLOG
;  CHECK-NEXT: [[LOCALS]]
Cell.locals PROC
    LOCAL copy:DWORD
    mov eax, amount
    mov copy, eax
    add eax, copy
    ret
Cell.locals ENDP

; CHECK-LABEL: Cell_large PROC
;       CHECK: .SETFRAME
; CHECK-LABEL: Cell_pushes PROC
Cell.large PROC
    LOCAL room[128]:BYTE
    mov room, 1
    mov eax, amount
    ret
Cell.large ENDP

Cell.pushes PROC
    push 0
    push 0
    push 0
    mov eax, amount
    IF @PointerSize EQ 4                ; where the epilogue pops from ESP
        add esp, 12
    ENDIF
    ret
Cell.pushes ENDP

; CHECK-LABEL: Cell_peeks PROC
;       CHECK: .SETFRAME
; CHECK-LABEL: Cell_calls PROC
Cell.peeks PROC
    mov xax, xsp
    mov eax, amount
    ret
Cell.peeks ENDP

; The call comes after a return that has been assembled as if there were none.
Cell.calls PROC
    .IF amount == 7
        mov eax, amount
        ret
    .ENDIF
    call trample
    mov eax, amount
    ret
Cell.calls ENDP

Cell.hides PROC
    lea xax, trample
    db 0FFh, 0D0h                       ; call xax
    mov eax, amount
    ret
Cell.hides ENDP

Cell.prints PROC
    DPrint "printed"
    mov eax, amount
    ret
Cell.prints ENDP

; These two have one way out.
Cell.strays PROC
    .IF amount
        jmp sharedEnd
    .ENDIF
    ret
Cell.strays ENDP
Cell.shares PROC
sharedEnd::
    mov eax, amount
    ret
Cell.shares ENDP

main PROC
    keep
    expect $EAX(cell.plain, 0), 0
    expect $EAX(cell.plain, 5), 105
    expect $EAX(cell.locals, 5), 10
    FOR name, <large, pushes, peeks, calls, hides, prints, strays, shares>
        expect $EAX(cell.&name, 5), 5
        expect $EAX(cell.&name, 7), 7
    ENDM
    kept
    passed
main ENDP
END main
