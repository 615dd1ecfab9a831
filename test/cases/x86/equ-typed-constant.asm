; A constant with a type, as disassemblers write for stack frames, types an address but not an immediate.
.386
.model flat

.code
frame = dword ptr 8
flag = byte ptr 4
cmp eax, frame
push frame
inc [ebp + frame]
inc [ebp - flag]
inc [esp + frame + flag]
end
