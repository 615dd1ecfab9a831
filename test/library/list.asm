; RUN: %everywhere %t %s -I%S/Inputs
include library.inc

.data
items List <>
seed  DWORD 1
sum   PTR 0
last  PTR 0

.code
random PROC
    imul eax, seed, 1103515245
    add eax, 12345
    mov seed, eax
    shr eax, 16
    ret
random ENDP

; Only the bits from `shift` up count.
byHighBits PROC shift:DWORD, a:PTR, b:PTR
    mov ecx, shift
    mov xax, a
    mov xdx, b
    shr eax, cl
    shr edx, cl
    sub eax, edx
    ret
byHighBits ENDP

erratic PROC a:PTR, b:PTR
    INVOKE random
    sub eax, 8000h
    ret
erratic ENDP

subtract PROC item:PTR
    mov xax, item
    sub sum, xax
    ret
subtract ENDP

ascends PROC item:PTR
    mov xax, item
    cmp xax, last
    mov last, xax
    setae al
    expect al, 1
    ret
ascends ENDP

; Items have few keys in their high bits and their places in the low ones, so a stable sort by the
; keys puts the whole numbers in order.
fill PROC USES xbx wanted:PTR
    METHOD items.clear
    xor ebx, ebx
    .WHILE xbx < wanted
        INVOKE random
        and eax, 15
        shl eax, 16
        add eax, ebx
        add sum, xax
        expect $EAX(items.append, xax), 1
        inc ebx
    .ENDW
    ret
fill ENDP

main PROC
    LOCAL order:PTR, other:PTR List
    expect $XAX(items.get, 0), 0
    expect $XAX(items.remove, 0), 0
    expect $EAX(items.insert, 1, 5), 0
    expect live, 0

    mov other, $NEW(List)
    METHOD other.append, 20
    METHOD other.insert, 0, 10
    METHOD other.insert, 2, 40
    METHOD other.insert, 2, 30
    expect $XAX(other.remove, 1), 20
    expect $XAX(other.get, 0), 10
    expect $XAX(other.get, 1), 30
    expect $XAX(other.get, 2), 40
    expect $XAX(other.get, 3), 0
    expect $XAX(other.get, -1), 0
    expect $EAX(other.reserve, -1), 0
    expect $EAX(other.reserve, 1 SHL (8 * @PointerSize - 2)), 0
    expect $EAX(other.sort, 0), 0
    expect $XAX(other.remove, 2), 40
    mov xax, other
    expect [xax].List.Count, 2
    DESTROY other

    mov order, $BIND(byHighBits, 3, 16)
    xor ebx, ebx
    .WHILE ebx < 300
        INVOKE fill, xbx
        expect $EAX(items.sort, order), 1
        mov last, 0
        METHOD items.each, OFFSET ascends
        expect $EAX(items.sort, OFFSET erratic), 1
        METHOD items.each, OFFSET subtract
        expect sum, 0
        expect items.Count, xbx
        inc ebx
    .ENDW
    FREECLOSURE order
    FINIOBJECT items
    passed
main ENDP
END main
