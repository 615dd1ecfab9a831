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
