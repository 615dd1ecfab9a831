; A string instruction takes its sizes and its source's segment from its operands.
.code
    rep movsq
    rep stosw
    repne scasb
    movs byte ptr [rdi], [rsi]
    rep movs word ptr [edi], word ptr fs:[esi]
    rep movs qword ptr [edi], qword ptr fs:[esi]
    lods dword ptr gs:[rsi]
end
