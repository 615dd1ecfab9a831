; INVOKE widens with a word of zeros, and does not correct an address from ESP for it.
.686
.model flat, stdcall
.code
f proto :dword
    invoke f, word ptr [esp+4]
    invoke f, byte ptr [esp+4]
    invoke f, bx
end
