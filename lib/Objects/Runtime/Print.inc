; Makes one line on the stack, and hands it to a sink: its start in ESI, its end, a NUL, in EDI, and
; room for two more characters. Keeps every register and flag, and the thread's last error.
;
; Arguments: sink, format, title, value. It removes only the first.
GetLastError PROTO STDCALL
SetLastError PROTO STDCALL :DWORD

omasm@sink   EQU 40
omasm@format EQU 44                     ; 0 nothing, 1 decimal, 2 hexadecimal, 3 string
omasm@title  EQU 48
omasm@value  EQU 52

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

    sub esp, 24                         ; for the colon, a number and the line's end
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
    mov esi, DWORD PTR [ebp+omasm@value]
    cmp ecx, 2
    jb omasm@decimal
    je omasm@hexadecimal
    call omasm@append
    jmp omasm@lineMade

omasm@hexadecimal:
    mov ecx, 8
omasm@hexDigit:
    rol esi, 4
    mov eax, esi
    and al, 0Fh
    add al, '0'
    cmp al, '9'
    jbe omasm@hexDigitMade
    add al, 'A' - '9' - 1
omasm@hexDigitMade:
    stosb
    loop omasm@hexDigit
    mov al, 'H'
    stosb
    jmp omasm@lineMade

omasm@decimal:
    mov eax, esi
    test eax, eax
    jns omasm@unsigned
    mov BYTE PTR [edi], '-'
    inc edi
    neg eax
omasm@unsigned:
    mov esi, esp
    mov ecx, 10
omasm@divide:
    xor edx, edx
    div ecx
    push edx
    test eax, eax
    jnz omasm@divide
omasm@decimalDigit:
    pop eax
    add al, '0'
    stosb
    cmp esp, esi
    jne omasm@decimalDigit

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
