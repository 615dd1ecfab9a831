; Each allocation fails in turn. The method that made it says so and changes nothing, so calling it
; again gives what it would have given.
; RUN: %everywhere %t %s -I%S/Inputs | FileCheck %s
; CHECK: allocations: {{ *[5-9][0-9]}}
include library.inc

ITEMS EQU 40

.data
numbers List <>
table   Map <>
line    String <>
key     BYTE "?", 0
reports DWORD 0

retried MACRO count, operands:VARARG
    mov xax, count
    mov before, xax
    METHOD operands
    .IF eax == 0
        inc reports
        mov xax, before
        expect count, xax
        METHOD operands
    .ENDIF
    expect eax, 1
ENDM

.code
ascending PROC a:PTR, b:PTR
    mov xax, a
    sub xax, b
    ret
ascending ENDP

round PROC USES xbx
    LOCAL before:PTR
    mov ebx, ITEMS
    .REPEAT
        mov key, bl
        .IF ebx & 1
            retried numbers.Count, numbers.append, xbx
            retried line.Count, line.append, ADDR key
        .ELSE
            retried numbers.Count, numbers.insert, 0, xbx
            retried line.Count, line.appendChar, ebx
        .ENDIF
        retried table.Count, table.put, ADDR key, xbx
        dec ebx
    .UNTIL ZERO?
    retried numbers.Count, numbers.sort, OFFSET ascending
    retried numbers.Count, numbers.reserve, 1000
    retried line.Count, line.reserve, 1000

    .REPEAT
        METHOD numbers.get, xbx
        inc ebx
        expect xax, xbx
        mov key, bl
        expect $XAX(table.get, ADDR key), xbx
        METHOD line.text
        sub xax, xbx
        expect [xax+ITEMS], bl
    .UNTIL ebx == ITEMS
    expect numbers.Count, ITEMS
    expect table.Count, ITEMS
    expect line.Count, ITEMS
    FINIOBJECT numbers
    FINIOBJECT table
    FINIOBJECT line
    expect live, 0
    ret
round ENDP

main PROC
    xor ebx, ebx
    .REPEAT
        inc ebx
        mov callsLeft, ebx
        INVOKE round
        mov eax, failures
        expect reports, eax
    .UNTIL eax != ebx
    DPrintValD failures, "allocations"
    passed
main ENDP
END main
