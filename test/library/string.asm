; RUN: %everywhere %t %s -I%S/Inputs
include library.inc

.code
main PROC
    LOCAL s:String
    INITOBJECT s, String
    expect $EAX(s.compare, ""), 0
    METHOD s.clear
    expect live, 0

    METHOD s.append, "n="
    METHOD s.appendNumber, 0
    METHOD s.appendChar, ' '
    METHOD s.appendNumber, -2147483648
    METHOD s.appendBytes, ",;", 1
    METHOD s.appendNumber, 2147483647
    expect $EAX(s.compare, "n=0 -2147483648,2147483647"), 0
    expect s.Count, 26
    expect $EAX(s.compare, "n=1"), -1
    expect $EAX(s.compare, "n"), '='
    expect $EAX(s.reserve, -1), 0
    expect $EAX(s.appendBytes, "", -1), 0
    expect $EAX(s.reserve, 100), 1
    expect $EAX(s.compare, "n=0 -2147483648,2147483647"), 0

    ; A string can be appended to itself, though that moves it.
    METHOD s.clear
    expect $EAX(s.compare, ""), 0
    METHOD s.append, "ab"
    REPEAT 10
        METHOD s.append, $XAX(s.text)
    ENDM
    expect s.Count, 2048
    METHOD s.text
    xor ecx, ecx
    .WHILE WORD PTR [xax+xcx] == "ba"
        add ecx, 2
    .ENDW
    expect ecx, 2048
    expect <BYTE PTR [xax+xcx]>, 0
    FINIOBJECT s
    passed
main ENDP
END main
