; A 64-bit program in the high-level language.
.model flat
Post proto :qword, :dword, :ptr
Blend proto :real8, :ptr, :qword, :dword, :qword, :byte
Format proto :ptr byte, :vararg
Entry struct
    link   dq ?
    weight sdword ?
Entry ends
; From here on it is repeated, with a number for each #.
.data
total# dq 0
ratio# real8 0.#
.code
Walk# proc uses rbx rsi list:ptr Entry, limit:dword, bias:qword
    local current:Entry, line[64]:byte
    mov rsi, list
    xor ebx, ebx
    .while rsi != 0 && ebx < limit
        mov eax, [rsi].Entry.weight
        .if sdword ptr eax < 0
            invoke Format, addr line, "entry #", rax
        .elseif eax == # || (ebx & 1)
            add total#, rax
            invoke Blend, ratio#, addr current, rcx, ebx, bias, 1
        .else
            invoke Post, rdx, ecx, addr total#
            .break .if !rax
        .endif
        inc ebx
        mov rsi, [rsi].Entry.link
    .endw
    invoke Post, total#, limit, 0
    ret
Walk# endp
