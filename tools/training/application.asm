; A 32-bit program: procedures with INVOKE and .IF, and integer code with jumps.
.686
.xmm
.model flat, stdcall
Post proto :dword, :dword, :dword
Format proto c :ptr byte, :vararg
Entry struct
    link   dd ?
    weight sdword ?
    tag    db ?
Entry ends
; From here on it is repeated, with a number for each #.
.data
caption#    db "Entry # of the list", 13, 10, 0
total#      dd 0
.code
Walk# proc uses ebx esi edi list:ptr Entry, limit:dword
    local current:Entry, line[64]:byte
    mov esi, list
    xor edi, edi
    .while esi != 0 && edi < limit
        mov eax, [esi].Entry.weight         ; may be negative
        .if sdword ptr eax < 0
            invoke Format, addr line, offset caption#, eax
        .elseif eax == # || (edi & 1)
            add total#, eax
        .else
            mov current.weight, eax
            invoke Post, esi, #, addr current
            .break .if !eax
        .endif
        inc edi
        mov esi, [esi].Entry.link
    .endw
    mov eax, edi
    ret
Walk# endp

align 4
Hash#:
    push ebp
    mov ebp, esp
    push ebx
    mov ecx, dword ptr [ebp+8]
    mov edx, [ebp+12]
    test edx, edx
    jz done#
again#:
    movzx ebx, byte ptr [ecx]
    imul eax, eax, 31
    lea eax, [eax+ebx*4+#]
    rol eax, 5
    xor eax, 0EDB88320h
    cmp bl, 'a'
    jb @F
    and bl, 0DFh
    shr ax, cl
@@: mov byte ptr [ecx+1], bl
    sub edx, 1
    jnz again#
    fld qword ptr [esp+4]
    fmul st, st(1)
    movdqu xmm1, xmmword ptr [ecx+16]
    pxor xmm0, xmm1
    call Hash#
    jmp done#
done#:
    pop ebx
    pop ebp
    ret 8
