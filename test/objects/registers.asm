; A form disturbs no register that its line reads, and runs only if its condition reaches it.
; RUN: %everywhere %t %s
include check.inc

.data
cell dx_ 0
.code
; Gives its argument, and changes every register that it may.
same PROC digit:XWORD
    mov xax, digit
    note eax
    mov xcx, -1
    mov xdx, -1
    ret
same ENDP
pack PROC x:XWORD, y:XWORD, z:XWORD
    imul xax, x, 16
    add xax, y
    shl xax, 4
    add xax, z
    ret
pack ENDP
bump PROC
    inc cell
    mov xax, 4
    ret
bump ENDP

start MACRO
    mov xax, 1
    mov xcx, 2
    mov xdx, 3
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
    xor xbx, xbx
    .REPEAT
        inc xbx
        .BREAK .IF xbx == 2
    .UNTIL condition
    expect xbx, 2 - holds
    expectTrace calls
ENDM

main PROC
    keep
    start
    add xax, $invoke(same, 7)
    expect xax, 8
    start
    invoke pack, xax, $invoke(same, 7), xdx
    expect xax, 173h
    start
    invoke pack, $invoke(same, 7), $invoke(same, xax), $invoke(same, xcx)
    expect xax, 712h
    start
    invoke pack, five(), xcx, $invoke(same, xdx)
    expect xax, 523h
    start
    invoke pack, hidden(4), xcx, $invoke(same, xdx)
    expect xax, 423h
    start
    mov xbx, $invoke(pack, $invoke(same, 7), $invoke(same, xcx), $invoke(pack, 0, $invoke(same, 0), xax))
    expect xbx, 721h
    lea xcx, cell
    mov [xcx], $invoke(same, 9)
    expect cell, 9
    lea xcx, cell
    store [xcx], $invoke(same, 6)
    expect cell, 6
    add cell, $invoke(bump)             ; memory is read after the calls, so neither change is lost
    expect cell, 11
    mov xbx, $invoke(pack, cell, $invoke(bump), cell)
    expect xbx, 0C4Ch
    mov cell, 0
    mov xax, 42
    xor xdx, xdx
    div $invoke(same, 5)
    expect xax, 8
    expect xdx, 2
    push 4
    start
    invoke pack, xcx, $invoke(same, [xsp]), $invoke(same, [xsp])
    expect xax, 244h
    pop xax
    mov xcx, 3
    mov trace, 0
    .REPEAT
    .UNTILCXZ $invoke(same, 1) == 2
    expectTrace 111h

    check 0, 7, <xax == $invoke(same, 7)>
    check 0, 0, <cell && $invoke(same, 7)>
    check 1, 0, <xcx || $invoke(same, 7)>
    check 1, 7, <xax == 1 && $invoke(same, 7) && xdx == 3>
    check 1, 73h, <$invoke(same, 7) && $invoke(same, xdx) == 3>
    check 1, 45h, <$invoke(same, 4) == 5 && $invoke(same, 6) || $invoke(same, 5)>
    check 0, 4, <($invoke(same, 4) || $invoke(same, 6)) && cell>
    check 1, 46h, <!!($invoke(same, 4) && $invoke(same, 6) == xcx)>
    check 1, 465h, <$invoke(same, 4) && $invoke(same, 6) !> $invoke(same, 5)>
    check 0, 4, <$invoke(same, 4) == 1 && hidden(5)>
    mov xbx, 0B0Bh
    kept
    passed
main ENDP
END main
