; What the program asks of Windows. Text is UTF-8.
includelib shell32.lib

CloseHandle         PROTO :PTR
CommandLineToArgvW  PROTO :PTR, :PTR
CreateFileW         PROTO :PTR, :DWORD, :DWORD, :PTR, :DWORD, :DWORD, :PTR
ExitProcess         PROTO :DWORD
GetCommandLineW     PROTO
GetStdHandle        PROTO :DWORD
LocalFree           PROTO :PTR
lstrlenA            PROTO :PTR
MultiByteToWideChar PROTO :DWORD, :DWORD, :PTR, :DWORD, :PTR, :DWORD
ReadFile            PROTO :PTR, :PTR, :DWORD, :PTR, :PTR
WideCharToMultiByte PROTO :DWORD, :DWORD, :PTR, :DWORD, :PTR, :DWORD, :PTR, :PTR
WriteFile           PROTO :PTR, :PTR, :DWORD, :PTR, :PTR

CP_UTF8           EQU 65001
GENERIC_READ      EQU 80000000h
FILE_SHARE_READ   EQU 1
OPEN_EXISTING     EQU 3
STD_OUTPUT_HANDLE EQU -11

; Appends the program's argument, if it has just one. Gives 0 if there is no memory.
getArgument PROC USES xbx argc:DWORD, argv:PTR, argument:PTR String
    LOCAL count:DWORD, arguments:PTR, chars[2048]:BYTE
    mov chars, 0
    mov arguments, $invoke(CommandLineToArgvW, $invoke(GetCommandLineW), ADDR count)
    .IF arguments && count == 2
        mov xbx, [xax+@PointerSize]
        .IF !$invoke(WideCharToMultiByte, CP_UTF8, 0, xbx, -1, ADDR chars, SIZEOF chars, 0, 0)
            mov chars, 0
        .ENDIF
    .ENDIF
    INVOKE LocalFree, arguments
    METHOD argument.append, ADDR chars
    ret
getArgument ENDP

; Appends a file's bytes. Gives 0 if it cannot.
readFile PROC USES xbx path:PTR BYTE, contents:PTR String
    LOCAL file:PTR, count:DWORD, buffer[1024]:WORD
    .IF !$invoke(MultiByteToWideChar, CP_UTF8, 0, path, -1, ADDR buffer, LENGTHOF buffer)
        ret
    .ENDIF
    mov file, $invoke(CreateFileW, ADDR buffer, GENERIC_READ, FILE_SHARE_READ, 0, OPEN_EXISTING, 0, 0)
    .IF file == -1
        xor eax, eax
        ret
    .ENDIF
    .REPEAT
        INVOKE ReadFile, file, ADDR buffer, SIZEOF buffer, ADDR count, 0
        .BREAK .IF eax == 0 || count == 0
        mov ecx, count
        METHOD contents.appendBytes, ADDR buffer, xcx
    .UNTIL eax == 0
    mov ebx, eax
    INVOKE CloseHandle, file
    mov eax, ebx
    ret
readFile ENDP

print PROC USES xbx chars:PTR BYTE
    LOCAL console:PTR, written:DWORD
    mov console, $invoke(GetStdHandle, STD_OUTPUT_HANDLE)
    mov ebx, $invoke(lstrlenA, chars)
    INVOKE WriteFile, console, chars, ebx, ADDR written, 0
    ret
print ENDP

quit PROC status:DWORD
    INVOKE ExitProcess, status
quit ENDP
