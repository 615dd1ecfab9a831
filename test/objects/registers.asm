; A form disturbs no register that its line reads, and runs only if its condition reaches it.
; RUN: %selfcheck
include check.inc

.data
cell dd 0
.code
; Gives its argument, and changes every register that it may.
same PROC digit:DWORD
    mov eax, digit
    note eax
    mov ecx, -1
    mov edx, -1
    ret
same ENDP
pack PROC x:DWORD, y:DWORD, z:DWORD
    imul eax, x, 16
    add eax, y
    shl eax, 4
    add eax, z
    ret
pack ENDP

start MACRO
    mov eax, 1
    mov ecx, 2
    mov edx, 3
    mov trace, 0
ENDM
store MACRO place, value
    mov place, value
ENDM
five MACRO
    EXITM <5>
ENDM
hidden MACRO digit
    EXITM $invoke(same, digit)
ENDM

; Checks what a condition gives, and which calls it makes, in each directive that takes one.
check MACRO holds, calls, condition
    start
    .IF condition
        expectTrace calls
        expect holds, 1
    .ELSE
        expectTrace calls
        expect holds, 0
    .ENDIF
    start
    .IF cell
        expect 0, 1
    .ELSEIF condition
        expect holds, 1
    .ELSE
        expect holds, 0
    .ENDIF
    expectTrace calls
    start
    .WHILE condition
        note 0Fh
        .BREAK
    .ENDW
    expectTrace calls * (1 + 15 * holds) + 15 * holds
    start
    .REPEAT
        .BREAK .IF condition
        note 0Fh
    .UNTIL 1
    expectTrace calls * (16 - 15 * holds) + 15 - 15 * holds
    start
    .REPEAT
        .CONTINUE .IF condition
        note 0Fh
    .UNTIL 1
    expectTrace calls * (16 - 15 * holds) + 15 - 15 * holds
    start
    xor ebx, ebx
    .REPEAT
        inc ebx
        .BREAK .IF ebx == 2
    .UNTIL condition
    expect ebx, 2 - holds
    expectTrace calls
ENDM

main PROC
    keep
    start
    add eax, $invoke(same, 7)
    expect eax, 8
    start
    invoke pack, eax, $invoke(same, 7), edx
    expect eax, 173h
    start
    invoke pack, $invoke(same, 7), $invoke(same, eax), $invoke(same, ecx)
    expect eax, 712h
    start
    invoke pack, five(), ecx, $invoke(same, edx)
    expect eax, 523h
    start
    invoke pack, hidden(4), xcx, $invoke(same, xdx)
    expect eax, 423h
    start
    mov ebx, $invoke(pack, $invoke(same, 7), $invoke(same, ecx), $invoke(pack, 0, $invoke(same, 0), eax))
    expect ebx, 721h
    mov ecx, OFFSET cell
    mov [ecx], $invoke(same, 9)
    expect cell, 9
    mov ecx, OFFSET cell
    store [ecx], $invoke(same, 6)
    expect cell, 6
    mov cell, 0
    mov eax, 42
    xor edx, edx
    div $invoke(same, 5)
    expect eax, 8
    expect edx, 2
    push 4
    start
    invoke pack, ecx, $invoke(same, [esp]), $invoke(same, [esp])
    expect eax, 244h
    pop eax
    mov ecx, 3
    mov trace, 0
    .REPEAT
    .UNTILCXZ $invoke(same, 1) == 2
    expectTrace 111h

    check 0, 7, <eax == $invoke(same, 7)>
    check 0, 0, <cell && $invoke(same, 7)>
    check 1, 0, <ecx || $invoke(same, 7)>
    check 1, 7, <eax == 1 && $invoke(same, 7) && edx == 3>
    check 1, 73h, <$invoke(same, 7) && $invoke(same, edx) == 3>
    check 1, 45h, <$invoke(same, 4) == 5 && $invoke(same, 6) || $invoke(same, 5)>
    check 0, 4, <($invoke(same, 4) || $invoke(same, 6)) && cell>
    check 1, 46h, <!!($invoke(same, 4) && $invoke(same, 6) == ecx)>
    check 1, 465h, <$invoke(same, 4) && $invoke(same, 6) !> $invoke(same, 5)>
    check 0, 4, <$invoke(same, 4) == 1 && hidden(5)>
    mov ebx, 0B0Bh
    kept
    passed
main ENDP
END main
