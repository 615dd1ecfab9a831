; In the flat model, addresses and public names count from FLAT.
.386
.model flat, stdcall
ExitProcess proto :dword
public x
.data
x   dd x + 4, main
.data?
y   dd ?
.const
z   db "z"
.code
main proc
    mov eax, y
    mov al, z[eax]
    invoke ExitProcess, x
main endp
end main
