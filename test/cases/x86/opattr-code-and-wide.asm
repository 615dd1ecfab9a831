; OPATTR sees code through an index, takes FLAT for no constant, and a number of more than 32 bits for a mistake.
.686
.model flat
Wide equ 100000000h
.data
item dd 0
.code
here:
    dw opattr [ebx + here], opattr here[eax], opattr [ebx + offset here]
    dw opattr dword ptr [ebx + here], opattr near ptr [ebx + item], opattr near ptr [ebx]
    dw opattr flat, opattr flat:item
    dw opattr 100000000h, opattr (100000000h shr 8), opattr Wide
    dw opattr 0FFFFFFFFh, opattr (0FFFFFFFFh + 1)
end
