; The sink of DEBUGL. All modules share the one file.
COMM omasm@log:DWORD

CreateFileA PROTO STDCALL :DWORD, :DWORD, :DWORD, :DWORD, :DWORD, :DWORD, :DWORD
CloseHandle PROTO STDCALL :DWORD

; Writes the line from ESI to EDI, if the log is open.
omasm@toLog:
    mov eax, omasm@log
    test eax, eax
    jnz omasm@write
    ret

; Closes the log, and starts another unless the name is null. stdcall: name. Keeps every register
; and flag.
omasm@startLog:
    pushfd
    pushad
    cld
    xor eax, eax
    xchg eax, omasm@log
    test eax, eax
    jz omasm@logClosed
    push eax
    call CloseHandle
omasm@logClosed:
    mov eax, DWORD PTR [esp+40]
    test eax, eax
    jz omasm@logStarted
    push 0
    push 80h                            ; FILE_ATTRIBUTE_NORMAL
    push 2                              ; CREATE_ALWAYS
    push 0
    push 1                              ; FILE_SHARE_READ
    push 40000000h                      ; GENERIC_WRITE
    push eax
    call CreateFileA
    cmp eax, -1
    je omasm@logStarted
    mov omasm@log, eax
omasm@logStarted:
    popad
    popfd
    ret 4
