; The sinks of DEBUGL. All modules share the one file.
IF @PointerSize EQ 4
COMM omasm$log:DWORD
CreateFileA PROTO STDCALL :DWORD, :DWORD, :DWORD, :DWORD, :DWORD, :DWORD, :DWORD
CloseHandle PROTO STDCALL :DWORD
ELSE
COMM omasm$log:QWORD
IF @Windows
CreateFileA PROTO :PTR, :DWORD, :DWORD, :PTR, :DWORD, :DWORD, :PTR
CloseHandle PROTO :PTR
ENDIF
ENDIF

; Writes the line from XSI to XDI, if the log is open. omasm$log is its handle plus one, or else 0.
omasm@toLog:
    mov xax, omasm$log
    sub xax, 1
    jnc omasm@write
    ret

; Closes the log, and starts another with the line at XSI as its name, unless that is empty.
omasm@startLog:
IF @Linux
    xor edi, edi
    xchg rdi, omasm$log
    sub rdi, 1
    jc omasm@logClosed
    mov eax, 3                          ; close
    syscall
omasm@logClosed:
    mov rdi, rsi                        ; an empty name fails
    mov esi, 80241h                     ; O_WRONLY, O_CREAT, O_TRUNC and O_CLOEXEC
    mov edx, 666o
    mov eax, 2                          ; open
    syscall
    inc rax
    jle omasm@logStarted
    mov omasm$log, rax
omasm@logStarted:
    ret
ELSE
IF @PointerSize EQ 8
    sub rsp, 56
    .allocstack 56
    .endprolog
ENDIF
    xor ecx, ecx
    xchg xcx, omasm$log
    sub xcx, 1
    jc omasm@logClosed
IF @PointerSize EQ 4
    push ecx
ENDIF
    call CloseHandle
omasm@logClosed:
    cmp xsi, xdi
    je omasm@logStarted
IF @PointerSize EQ 4
    push 0
    push 80h                            ; FILE_ATTRIBUTE_NORMAL
    push 2                              ; CREATE_ALWAYS
    push 0
    push 1                              ; FILE_SHARE_READ
    push 40000000h                      ; GENERIC_WRITE
    push esi
ELSE
    mov QWORD PTR [rsp+48], 0
    mov DWORD PTR [rsp+40], 80h
    mov DWORD PTR [rsp+32], 2
    xor r9d, r9d
    mov r8d, 1
    mov edx, 40000000h
    mov rcx, rsi
ENDIF
    call CreateFileA
    inc xax
    mov omasm$log, xax
omasm@logStarted:
IF @PointerSize EQ 8
    add rsp, 56
ENDIF
    ret
ENDIF
