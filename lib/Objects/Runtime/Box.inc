; The sink of DEBUGW.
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
