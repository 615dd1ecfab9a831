; Only FS and GS may override a segment.
.code
    mov eax, ds:[rax]
end
