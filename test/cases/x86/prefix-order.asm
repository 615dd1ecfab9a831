; A prefix of the opcode comes before those of the address.
.686p
.xmm
.model flat
.code
assume fs:nothing
    addpd xmm0, fs:[bx]
    crc32 esi, word ptr fs:[si+4]
    xrelease mov dword ptr fs:[4], eax
    syscall
    vmload ax
end
