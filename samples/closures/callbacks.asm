; Closures as Windows callbacks. EnumSystemLocalesA passes its callback no pointer of the caller's
; own, so a callback with any state would need globals. A delegate brings its object along.
.386
.model flat, stdcall
option casemap:none

DEBUGC EQU 1
include Objects.inc
include Closures.inc
include Dmacros.inc

ExitProcess        PROTO :DWORD
EnumSystemLocalesA PROTO :PTR, :DWORD
LCID_INSTALLED EQU 1

Unary        TYPEDEF PROTO :DWORD
UnaryPointer TYPEDEF PTR Unary

CLASS Tally
    Limit dd ?
    Count dd 0
Tally ENDS

.code
Tally_Init PROC lpTHIS:PTR, limit:DWORD
    SetObject xcx, Tally
    mov eax, limit
    mov [xcx].Limit, eax
    ReleaseObject xcx
    ret
Tally_Init ENDP

; Counts a locale, and tells Windows whether to go on.
Tally_visit PROC lpTHIS:PTR, locale:PTR
    SetObject xcx, Tally
    inc [xcx].Count
    mov eax, [xcx].Limit
    sub eax, [xcx].Count
    ReleaseObject xcx
    ret
Tally_visit ENDP

countLocales PROC limit:DWORD
    LOCAL tally:Tally, callback:PTR
    INITOBJECT tally, Tally, limit
    mov callback, $DELEGATE(tally, Tally, visit)
    invoke EnumSystemLocalesA, callback, LCID_INSTALLED
    FREECLOSURE callback
    mov eax, tally.Count
    ret
countLocales ENDP

line PROC slope:DWORD, intercept:DWORD, x:DWORD
    mov eax, slope
    imul eax, x
    add eax, intercept
    ret
line ENDP

main PROC
    LOCAL f:UnaryPointer, g:UnaryPointer, h:UnaryPointer
    invoke countLocales, 3
    DPrintValD eax, "Locales seen, of at most 3"
    invoke countLocales, 5
    DPrintValD eax, "Locales seen, of at most 5"

    mov f, $BIND(line, 3, 2, 1)
    invoke f, 10
    DPrintValD eax, "2x + 1 at 10"
    FREECLOSURE f

    mov f, $CURRY(line, 3)              ; one argument at a time
    mov g, $invoke(f, 5)
    mov h, $invoke(g, -2)
    invoke h, 10
    DPrintValD eax, "5x - 2 at 10"
    invoke h, 20
    DPrintValD eax, "5x - 2 at 20"
    FREECLOSURE h
    FREECLOSURE g
    FREECLOSURE f
    invoke ExitProcess, 0
main ENDP

END main
