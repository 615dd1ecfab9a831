IF @Linux
; Ends the line from RSI to RDI, and writes it to the file in EAX. A system call keeps errno.
omasm@write:
    mov BYTE PTR [rdi], 0Ah
    lea rdx, [rdi+1]
    sub rdx, rsi
    mov edi, eax
omasm@writeRest:
    mov eax, 1                          ; write
    syscall
    cmp rax, -4                         ; EINTR
    je omasm@writeRest
    test rax, rax
    jle omasm@written
    add rsi, rax
    sub rdx, rax
    jnz omasm@writeRest
omasm@written:
    ret
ELSE
IF @PointerSize EQ 8
WriteFile PROTO :PTR, :PTR, :DWORD, :PTR, :PTR

; Ends the line from RSI to RDI, and writes it to the handle in RAX.
omasm@write:
    sub rsp, 56
    .allocstack 56
    .endprolog
    mov WORD PTR [rdi], 0A0Dh
    mov rcx, rax
    mov rdx, rsi
    lea r8, [rdi+2]
    sub r8, rsi
    lea r9, [rsp+40]                    ; for the count of bytes written
    mov QWORD PTR [rsp+32], 0
    call WriteFile
    add rsp, 56
    ret
ELSE
WriteFile PROTO STDCALL :DWORD, :DWORD, :DWORD, :DWORD, :DWORD

; Ends the line from ESI to EDI, and writes it to the handle in EAX.
omasm@write:
    mov WORD PTR [edi], 0A0Dh
    lea ecx, [edi+2]
    sub ecx, esi
    push eax                            ; room for the count of bytes written
    mov edx, esp
    push 0
    push edx
    push ecx
    push esi
    push eax
    call WriteFile
    pop eax
    ret
ENDIF
ENDIF
