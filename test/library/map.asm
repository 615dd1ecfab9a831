; RUN: %everywhere %t %s -I%S/Inputs
include library.inc

.data
table  Map <>
digits String <>
visits DWORD 0

.code
keyOf PROC number:PTR
    METHOD digits.clear
    METHOD digits.appendNumber, number
    METHOD digits.text
    ret
keyOf ENDP

removeOdd PROC key:PTR, value:PTR
    inc visits
    INVOKE keyOf, value
    expect $EAX(digits.compare, key), 0
    .IF value & 1
        expect $EAX(table.remove, key), 1
    .ENDIF
    ret
removeOdd ENDP

main PROC
    expect $XAX(table.find, "a"), 0
    expect $XAX(table.get, "a"), 0
    expect $EAX(table.remove, "a"), 0
    METHOD table.each, OFFSET removeOdd
    expect live, 0

    ; The last two keys have the same hash.
    METHOD table.put, "", 1
    METHOD table.put, "a", 2
    METHOD table.put, "a", 0
    METHOD table.put, "costarring", 3
    expect $XAX(table.find, "liquid"), 0
    METHOD table.put, "liquid", 4
    expect table.Count, 4
    expect $XAX(table.get, ""), 1
    expect $XAX(table.get, "A"), 0
    METHOD table.find, "a"
    add DWORD PTR [xax], 7
    expect $XAX(table.get, "a"), 7
    expect $XAX(table.get, "costarring"), 3
    expect $EAX(table.remove, "costarring"), 1
    expect $XAX(table.get, "liquid"), 4
    METHOD table.clear
    expect live, 0

    xor ebx, ebx
    .WHILE ebx < 5000
        expect $EAX(table.put, $invoke(keyOf, xbx), xbx), 1
        inc ebx
    .ENDW
    METHOD table.each, OFFSET removeOdd
    expect visits, 5000
    expect table.Count, 2500
    .WHILE ebx != 0
        dec ebx
        METHOD table.find, $invoke(keyOf, xbx)
        .IF ebx & 1
            expect xax, 0
        .ELSE
            expect [xax], xbx
        .ENDIF
    .ENDW
    FINIOBJECT table
    FINIOBJECT digits
    passed
main ENDP
END main
