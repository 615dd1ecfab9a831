; What only OMF has a use for is accepted.
.686
.model flat, stdcall
option casemap:none
.dosseg
.stack 4096
.code
    assume eax:ptr dword
    assume nothing
    assume fs:nothing
    mov eax, fs:[0]
    mov eax, 4 + fs:[8]
    nop
    align
    nop
end
