; Makes one line on the stack, and hands it to a sink: its start in XSI, its end, a NUL, in XDI, and
; room for two more characters. Keeps every register and flag, and the thread's last error.
;
; Arguments: sink, format, size, title, value. It removes only the first. Numbers.inc goes with it.
; The formats are 0 nothing, 1 decimal, 2 hexadecimal, 3 string and 4 real. The size is the value's.
omasm@sink   EQU 40
IF @PointerSize EQ 4
omasm@format EQU 44
omasm@size   EQU 48
omasm@title  EQU 52
omasm@value  EQU 56
GetLastError PROTO STDCALL
SetLastError PROTO STDCALL :DWORD
ELSE
omasm@format EQU 48
omasm@size   EQU 56
omasm@title  EQU 64
omasm@value  EQU 72
IF @Windows
GetLastError PROTO
SetLastError PROTO :DWORD
ENDIF
ENDIF

; Prints one line.
omasm@print:
IF @PointerSize EQ 4
    pushfd
    pushad
    mov ebp, esp
ELSE
    push rbp
    .pushreg rbp
    push rbx
    .pushreg rbx
    push rsi
    .pushreg rsi
    push rdi
    .pushreg rdi
    mov rbp, rsp
    .setframe rbp, 0
    .endprolog
    pushfq
    push rax
    push rcx
    push rdx
    push r8
    push r9
    push r10
    push r11
ENDIF
    cld
    sub xsp, 512
    and xsp, -16
    db 0Fh, 0AEh, 04h, 24h              ; fxsave [xsp], whatever the processor directive
    mov xbx, xsp
IF @Windows
    sub xsp, 48
    call GetLastError
    mov DWORD PTR [xbx-4], eax
ENDIF

    mov ecx, 36                         ; for the colon, a number and the line's end
    mov xsi, [xbp+omasm@title]
    call omasm@addLength
    mov xsi, [xbp+omasm@value]
    cmp DWORD PTR [xbp+omasm@format], 3
    jne omasm@makeRoom
    call omasm@addLength
omasm@makeRoom:                         ; Windows needs the stack's pages touched in order
    sub xsp, 16
    mov BYTE PTR [xsp], 0
    sub xcx, 16
    ja omasm@makeRoom

    mov xdi, xsp
    mov xsi, [xbp+omasm@title]
    call omasm@append
    mov eax, DWORD PTR [xbp+omasm@format]
    test eax, eax
    jz omasm@lineMade
    cmp xdi, xsp
    je omasm@titleMade
    mov DWORD PTR [xdi], 20203Ah
    add xdi, 3
omasm@titleMade:
    lea xsi, [xbp+omasm@value]
    mov ecx, DWORD PTR [xbp+omasm@size]
    cmp eax, 3
    jb omasm@integer
    je omasm@string
    call omasm@appendReal
    jmp omasm@lineMade
omasm@string:
    mov xsi, [xsi]
    call omasm@append
    jmp omasm@lineMade
omasm@integer:
    cmp eax, 1
    je omasm@decimal
    call omasm@appendHexadecimal
    jmp omasm@lineMade
omasm@decimal:
    mov eax, DWORD PTR [xsi]
    cdq
    cmp ecx, 4
    je omasm@widened
    mov edx, DWORD PTR [xsi+4]
omasm@widened:
    call omasm@appendDecimal

omasm@lineMade:
    mov BYTE PTR [xdi], 0
    mov xsi, xsp
    mov xax, [xbp+omasm@sink]
    call xax
IF @Windows
    mov ecx, DWORD PTR [xbx-4]
IF @PointerSize EQ 4
    push ecx
ENDIF
    call SetLastError
ENDIF
    db 0Fh, 0AEh, 0Bh                   ; fxrstor [xbx]
IF @PointerSize EQ 4
    mov esp, ebp
    popad
    popfd
    ret 4
ELSE
    lea rsp, [rbp-64]
    pop r11
    pop r10
    pop r9
    pop r8
    pop rdx
    pop rcx
    pop rax
    popfq
    .beginepilog
    pop rdi
    pop rsi
    pop rbx
    pop rbp
    ret 8
ENDIF

; Adds to XCX the length of the string at XSI, which may be null.
omasm@addLength:
    test xsi, xsi
    jz omasm@measured
omasm@measure:
    inc xcx
    lodsb
    test al, al
    jnz omasm@measure
omasm@measured:
    ret

; Appends the string at XSI, which may be null, at XDI.
omasm@appendCharacter:
    movsb
omasm@append:
    test xsi, xsi
    jz omasm@appended
    cmp BYTE PTR [xsi], 0
    jne omasm@appendCharacter
omasm@appended:
    ret
