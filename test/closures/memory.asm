; No page is writable and executable, a closure costs at most 16 words, and freed ones are reused.
; RUN: %selfcheck
; RUN: %expands %s %t.obj -m64 && %link64 %t.obj /entry:main /out:%t.exe && %wine %t.exe
include check.inc
include Closures.inc

VirtualQuery PROTO :PTR, :PTR, :PTR
VirtualAlloc PROTO :PTR, :PTR, :DWORD, :DWORD
Region STRUCT @PointerSize
    Base PTR ?
    AllocationBase PTR ?
    AllocationProtect dd ?
    Bytes PTR ?
    State dd ?
    Protect dd ?
    Kind dd ?
Region ENDS
MEM_COMMIT        EQU 1000h
MEM_RESERVE       EQU 2000h
PAGE_EXECUTE_READ EQU 20h
WRITABLE_CODE     EQU 0C0h
MANY              EQU 100000

.data?
closures PTR MANY dup (?)
.code
; Gives the bytes in use in the whole process, and in EDX those that are writable and executable.
survey PROC USES xbx xsi xdi
    LOCAL region:Region
    xor ebx, ebx
    xor esi, esi
    xor edi, edi
    .WHILE $invoke(VirtualQuery, xbx, ADDR region, SIZEOF region)
        mov xax, region.Bytes
        add xbx, xax
        .IF region.State == MEM_COMMIT || region.State == MEM_RESERVE
            add xsi, xax
        .ENDIF
        .IF region.State == MEM_COMMIT && region.Protect & WRITABLE_CODE
            add xdi, xax
        .ENDIF
    .ENDW
    mov xax, xsi
    mov edx, edi
    ret
survey ENDP

main PROC
    LOCAL region:Region, used:XWORD, writableCode:DWORD
    invoke survey
    mov used, xax
    mov writableCode, edx
    xor ebx, ebx
    .REPEAT
        lea xsi, closures
        mov [xsi+xbx*@PointerSize], $BIND(main, 5, 1, 2, 3, ebx)
        inc ebx
    .UNTIL ebx == MANY
    invoke survey
    expect edx, writableCode
    sub xax, used
    .IF xax > 16 * @PointerSize * MANY || xax < 16 * MANY
        expect eax, 0
    .ENDIF
    invoke VirtualQuery, closures, ADDR region, SIZEOF region
    expect region.Protect, PAGE_EXECUTE_READ
    .REPEAT
        dec ebx
        FREECLOSURE [xsi+xbx*@PointerSize]
    .UNTIL !ebx

    FREECLOSURE $BIND(main, 6, 1, 2, 3, 4, 5, 6)
    mov used, $invoke(survey)
    mov ebx, 1000000
    .REPEAT
        mov xsi, $BIND(main, 6, 1, 2, 3, 4, 5, 6)
        FREECLOSURE $CONSTANT(ebx)
        FREECLOSURE xsi
        dec ebx
    .UNTIL ZERO?
    sub $invoke(survey), used
    .IF xax > 100000h                   ; the heap's own bookkeeping
        expect eax, 0
    .ENDIF

IF @PointerSize EQ 4
    ; With the address space full, making one gives 0 once the free ones are gone.
    .WHILE $invoke(VirtualAlloc, 0, 10000h, MEM_RESERVE, 1)
    .ENDW
    .WHILE $CONSTANT(0)
        inc ebx
    .ENDW
    .IF ebx < MANY
        expect ebx, MANY
    .ENDIF
ENDIF
    passed
main ENDP
END main
