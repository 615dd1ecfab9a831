; Makes one line on the stack, and hands it to a sink: its start in ESI, its end, a NUL, in EDI, and
; room for two more characters. Keeps every register and flag, and the thread's last error.
;
; Arguments: sink, format, size, title, value. It removes only the first. Numbers.inc goes with it.
GetLastError PROTO STDCALL
SetLastError PROTO STDCALL :DWORD

omasm@sink   EQU 40
omasm@format EQU 44                     ; 0 nothing, 1 decimal, 2 hexadecimal, 3 string, 4 real
omasm@size   EQU 48                     ; of the value
omasm@title  EQU 52
omasm@value  EQU 56

; Prints one line.
omasm@print:
    pushfd
    pushad
    mov ebp, esp
    cld
    sub esp, 512
    and esp, -16
    db 0Fh, 0AEh, 04h, 24h              ; fxsave [esp], whatever the processor directive
    mov ebx, esp
    call GetLastError
    push eax

    sub esp, 36                         ; for the colon, a number and the line's end
    mov esi, DWORD PTR [ebp+omasm@title]
    call omasm@makeRoom
    mov esi, DWORD PTR [ebp+omasm@value]
    cmp DWORD PTR [ebp+omasm@format], 3
    jne omasm@roomMade
    call omasm@makeRoom
omasm@roomMade:
    mov edi, esp
    mov esi, DWORD PTR [ebp+omasm@title]
    call omasm@append
    mov ecx, DWORD PTR [ebp+omasm@format]
    test ecx, ecx
    jz omasm@lineMade
    cmp edi, esp
    je omasm@titleMade
    mov DWORD PTR [edi], 20203Ah
    add edi, 3
omasm@titleMade:
    lea esi, [ebp+omasm@value]
    cmp ecx, 3
    mov eax, ecx
    mov ecx, DWORD PTR [ebp+omasm@size]
    jb omasm@integer
    je omasm@string
    call omasm@appendReal
    jmp omasm@lineMade
omasm@string:
    mov esi, DWORD PTR [esi]
    call omasm@append
    jmp omasm@lineMade
omasm@integer:
    cmp eax, 1
    je omasm@decimal
    call omasm@appendHexadecimal
    jmp omasm@lineMade
omasm@decimal:
    mov eax, DWORD PTR [esi]
    cdq
    cmp ecx, 4
    je omasm@widened
    mov edx, DWORD PTR [esi+4]
omasm@widened:
    call omasm@appendDecimal

omasm@lineMade:
    mov BYTE PTR [edi], 0
    mov esi, esp
    call DWORD PTR [ebp+omasm@sink]
    lea esp, [ebx-4]
    call SetLastError
    db 0Fh, 0AEh, 0Ch, 24h              ; fxrstor [esp]
    mov esp, ebp
    popad
    popfd
    ret 4

; Leaves room on the caller's stack for the string at ESI, which may be null. Pushing touches the
; stack's pages in order, as Windows needs.
omasm@makeRoom:
    pop edx
    test esi, esi
    jz omasm@enoughRoom
    xor ecx, ecx
omasm@measure:
    test cl, 3
    jnz omasm@measureNext
    push eax
omasm@measureNext:
    inc ecx
    cmp BYTE PTR [esi+ecx-1], 0
    jne omasm@measure
omasm@enoughRoom:
    push edx
    ret

; Appends the string at ESI, which may be null, at EDI.
omasm@appendCharacter:
    movsb
omasm@append:
    test esi, esi
    jz omasm@appended
    cmp BYTE PTR [esi], 0
    jne omasm@appendCharacter
omasm@appended:
    ret
