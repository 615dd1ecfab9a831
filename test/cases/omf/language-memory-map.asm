; A 32-bit segment with AT names places up to 4 GiB.
.386
machine segment at 0
    org 400h
ports dw 4 dup (?)
    org 0FEE00020h
apicId dd ?
    align 16
version dd ?
    org 0FFFFFFF0h
reset:
machine ends
code segment 'CODE'
    assume ds:machine
    mov eax, apicId
    mov ax, ports
    dd offset version, version - apicId
    jmp machine:reset
code ends
end
