; INVOKE pushes the low dword of a larger result, and never as a byte.
.686
.model flat, stdcall
f proto :dword
.code
    invoke f, -128 shr 8
    invoke f, 10000h shl 31
end
