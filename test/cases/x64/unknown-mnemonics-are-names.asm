; A mnemonic that ml64 lacks is a name like any other.
.code
retn:
int3:
vaddbf16:
    jmp retn
    call int3
    jmp vaddbf16
end
