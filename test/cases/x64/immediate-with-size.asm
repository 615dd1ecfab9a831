; PTR gives an immediate the full field, and cuts it to fit.
.code
    add ebx, byte ptr 1
    add bx, word ptr 10001h
    mov rbx, dword ptr 1
    mov [rbx], word ptr 1
    push byte ptr 200
    push word ptr 1
    push dword ptr 1
    shl eax, byte ptr 1
end
