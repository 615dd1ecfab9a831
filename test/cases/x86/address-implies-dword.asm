; A register that follows a scaled one or a number, and a code label, give an address a size.
.686
.model flat, stdcall
option casemap:none
.code
Table:
    inc [esi + 4 + edi]
    cmp [edi*2 + esi], 0
    call [ecx*4 + ebx]
    fld [4 + esi + edi]
    mov Table[esi], 1
end
