; An absolute external is an address of its own, and not relative to RIP.
extern slot:abs
.code
    mov eax, dword ptr gs:[slot+4]
    lea rax, [slot]
    push slot
    add rax, slot
end
