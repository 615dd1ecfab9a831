; Each kind of field has its fixup.
.model small
.386
extern near_by:near, far_off:far, constant:abs
.data
    db 1FFh dup (?)
x   db low offset x, high offset x, constant
    dw x - 2, seg x
    dd x - 2, far_off
    df x - 2
.code
    nop
start:
    mov al, high (offset x + 302h)
    mov eax, offset x
    jmp short near_by
    call near_by + 3
    call far_off
end start + 1
