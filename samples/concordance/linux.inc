; What the program asks of Linux.
close  PROTO :DWORD
exit   PROTO :DWORD
open   PROTO :PTR, :DWORD, :VARARG
printf PROTO :PTR, :VARARG
read   PROTO :DWORD, :PTR, :QWORD

O_RDONLY EQU 0

; Appends the program's argument, if it has just one. Gives 0 if there is no memory.
getArgument PROC argc:DWORD, argv:PTR, argument:PTR String
    mov eax, 1
    .IF argc == 2
        mov rax, argv
        METHOD argument.append, [rax+8]
    .ENDIF
    ret
getArgument ENDP

; Appends a file's bytes. Gives 0 if it cannot.
readFile PROC USES rbx path:PTR BYTE, contents:PTR String
    LOCAL file:DWORD, buffer[2048]:BYTE
    INVOKE open, path, O_RDONLY
    mov file, eax                       ; if it is -1, reading fails
    .REPEAT
        mov rbx, $invoke(read, file, ADDR buffer, SIZEOF buffer)
        .BREAK .IF SQWORD PTR rbx <= 0
        METHOD contents.appendBytes, ADDR buffer, rbx
    .UNTIL eax == 0
    INVOKE close, file
    xor eax, eax
    test rbx, rbx
    setz al
    ret
readFile ENDP

print PROC chars:PTR BYTE
    INVOKE printf, "%s", chars
    ret
print ENDP

quit PROC status:DWORD
    INVOKE exit, status
quit ENDP
