; The sink of DEBUGW.
IF @Linux

; There is no message box, so the line from RSI to RDI goes to standard error.
omasm@toBox:
    mov eax, 2
    jmp omasm@write
ELSE
IF @PointerSize EQ 8
MessageBoxA PROTO :PTR, :PTR, :PTR, :DWORD

omasm@caption db "Debug", 0

; Shows the line at RSI.
omasm@toBox:
    sub rsp, 56
    .allocstack 56
    .endprolog
    xor ecx, ecx
    mov rdx, rsi
    lea r8, omasm@caption
    xor r9d, r9d
    call MessageBoxA
    add rsp, 56
    ret
ELSE
MessageBoxA PROTO STDCALL :DWORD, :DWORD, :DWORD, :DWORD

omasm@caption db "Debug", 0

; Shows the line at ESI.
omasm@toBox:
    push 0
    push OFFSET omasm@caption
    push esi
    push 0
    call MessageBoxA
    ret
ENDIF
ENDIF
