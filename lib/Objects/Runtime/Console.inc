; The sink of DEBUGC.
GetStdHandle PROTO STDCALL :DWORD

; Writes the line from ESI to EDI.
omasm@toConsole:
    push -11                            ; STD_OUTPUT_HANDLE
    call GetStdHandle
    jmp omasm@write
