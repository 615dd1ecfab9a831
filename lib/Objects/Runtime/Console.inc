; The sink of DEBUGC.
IF @Linux

; Writes the line from RSI to RDI.
omasm@toConsole:
    mov eax, 1
    jmp omasm@write
ELSE
IF @PointerSize EQ 8
GetStdHandle PROTO :DWORD

; Writes the line from RSI to RDI.
omasm@toConsole:
    sub rsp, 56
    .allocstack 56
    .endprolog
    mov ecx, -11                        ; STD_OUTPUT_HANDLE
    call GetStdHandle
    call omasm@write
    add rsp, 56
    ret
ELSE
GetStdHandle PROTO STDCALL :DWORD

; Writes the line from ESI to EDI.
omasm@toConsole:
    push -11                            ; STD_OUTPUT_HANDLE
    call GetStdHandle
    jmp omasm@write
ENDIF
ENDIF
