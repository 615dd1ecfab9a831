; MOVDQU takes only an XMMWORD.
.code
    movdqu xmm0, dword ptr [rax]
end
