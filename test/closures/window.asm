; A delegate serves as a window procedure.
; RUN: rm -rf %t && mkdir %t && cd %t
; RUN: %omasm -nologo -I%root/test/objects/Inputs -Fe32.exe %s user32.lib && %wine 32.exe
; RUN: %omasm -m64 -nologo -I%root/test/objects/Inputs -Fe64.exe %s user32.lib && %wine 64.exe
include check.inc
include Closures.inc
RegisterClassA  PROTO :PTR
CreateWindowExA PROTO :DWORD, :PTR, :PTR, :DWORD, :DWORD, :DWORD, :DWORD, :DWORD, :PTR, :PTR, :PTR, :PTR
DefWindowProcA  PROTO :PTR, :DWORD, :PTR, :PTR
SendMessageA    PROTO :PTR, :DWORD, :PTR, :PTR
WM_USER      EQU 400h
HWND_MESSAGE EQU -3

WindowClass STRUCT @PointerSize
    Style     DWORD 0
    Procedure PTR 0
    Extras    DWORD 0, 0
    Handles   PTR 0, 0, 0, 0, 0
    Title_    PTR 0
WindowClass ENDS

CLASS Window
    VMETHOD handle, window:PTR, message:DWORD, first:PTR, second:PTR
    Total PTR 100
Window ENDS

.data
title_ BYTE "closure", 0
kind   WindowClass <, , , , title_>

.code
Window.handle PROC
    .IF message == WM_USER
        mov xax, first
        sub xax, second
        add xax, [self].Total
        mov [self].Total, xax
    .ELSE
        INVOKE DefWindowProcA, window, message, first, second
    .ENDIF
    ret
Window.handle ENDP

main PROC
    LOCAL object:PTR Window
    mov object, $NEW(Window)
    mov kind.Procedure, $DELEGATE(object.handle)
    INVOKE RegisterClassA, ADDR kind
    mov xbx, $invoke(CreateWindowExA, 0, ADDR title_, 0, 0, 0, 0, 0, 0, HWND_MESSAGE, 0, 0, 0)
    INVOKE SendMessageA, xbx, WM_USER, 30, 10
    INVOKE SendMessageA, xbx, WM_USER, 5, 2
    expect eax, 123
    passed
main ENDP
END main
