; EXITM leaves a loop, and a purged macro does nothing.
option casemap:none
.data
for item, <1, 2, 3>
    db item
    if item eq 2
        exitm
    endif
endm
Gone macro
    db 9
endm
purge Gone
    Gone
Show macro value
    db value
endm
Two textequ <2>
    Show %Two + 3
    db @SizeStr(@SubStr(abcdef, 3)), @InStr(, abcdef, cd)
Found instr <abcdef>, <de>
    db Found
end
