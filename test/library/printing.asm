; DPrint and DLog give the same lines on every target, and keep every register and flag.
; RUN: rm -rf %t && mkdir %t && cd %t
; RUN: %everywhere %t/print %s -DDEBUGL | FileCheck %s --match-full-lines --strict-whitespace
; RUN: FileCheck %s --check-prefix=LOG --match-full-lines --strict-whitespace < print.log
; RUN: %wine print.win64.exe && FileCheck %s --check-prefix=LOG < print.log
include check.inc

CLASS Pixel
    Shade SWORD -2
    Count DWORD -3
    Rgb   BYTE 10, 200
    Alpha REAL4 1.5
    Big   SQWORD -5000000000
    Long  REAL10 0.25
Pixel ENDS

.data
text   BYTE "text", 0
long   BYTE 9000 dup ('x'), 0
least  SQWORD -9223372036854775808
small  SBYTE -5
single REAL4 0.1
tiny   REAL8 1.5E-7
huge   REAL10 1.0E4000
pixel  Pixel <>
flags  PTR 0

readFlags MACRO place
    @CatStr(<pushf>, @SubStr(<d   q>, @PointerSize - 3, 1))
    pop place
ENDM

.code
; Its result has rubbish above eax, as that of a C function may.
minusOne PROC
IF @PointerSize EQ 8
    mov rax, 12345678FFFFFFFFh
ELSE
    mov eax, -1
ENDIF
    ret
minusOne ENDP

main PROC
    LOCAL after:PTR
    keep
    mov eax, -13
    mov ecx, 7
    mov edx, 0FEFFh
IF @PointerSize EQ 8
    FOR number, <8, 9, 10, 11>
        mov r&number, number
    ENDM
    movq xmm0, r8
ENDIF
    std
    stc
    readFlags flags
;      CHECK:plain
; CHECK-NEXT:t:  -13
; CHECK-NEXT:t:  00000007H
; CHECK-NEXT:255
; CHECK-NEXT:254
; CHECK-NEXT:-2147483648
; CHECK-NEXT:12345678901
; CHECK-NEXT:-1.5
    DPrint "plain"
    DPrintValD eax, "t"
    DPrintValH ecx, "t"
    DPrintValD dl
    DPrintValD dh
    DPrintValD 80000000h
    DPrintValD 12345678901
    DPrintValD -1.5
; CHECK-NEXT:-9223372036854775808
; CHECK-NEXT:-5
; CHECK-NEXT:0.1
; CHECK-NEXT:1.5E-7
; CHECK-NEXT:1.0E4000
; CHECK-NEXT:8000000000000000H
    FOR number, <least, small, single, tiny, huge>
        DPrintValD number
    ENDM
    DPrintValH least
; CHECK-NEXT:s:  text
; CHECK-NEXT:hi
; CHECK-NEXT:{{((xxxxxxxxxx){100}){9}$}}
    DPrintSZ OFFSET text, "s"
    DPrintSZ "hi"
    DPrintSZ ADDR long

;      LOG:d:  -1
; LOG-NEXT:s:  text
;  LOG-NOT:{{.}}
    DLog "too soon"
    DLogStart "print.log"
    DLogValD -1, "d"
    DLogSZ OFFSET text, "s"
    DLogEnd
    DLog "too late"
IFDEF OBJECT
    DPrintObject pixel
ENDIF

    readFlags after
    cld
    expect after, flags
    expect eax, -13
    expect ecx, 7
    expect edx, 0FEFFh
IF @PointerSize EQ 8
    FOR number, <8, 9, 10, 11>
        expect r&number, number
    ENDM
    movd eax, xmm0
    expect eax, 8
ENDIF
    kept
; CHECK-NEXT:result:  -1
    DPrintValD $invoke(minusOne), "result"
    passed
main ENDP
END main

; RUN: %omasm -elf64 -DOBJECT -I%root/test/objects/Inputs -Feobject %s && ./object | FileCheck %s --check-prefix=OBJECT
; RUN: %omasm -m64 -DOBJECT -I%root/test/objects/Inputs -Feobject.exe %s && %wine object.exe | FileCheck %s --check-prefix=OBJECT
;      OBJECT: Pixel: {{[0-9A-F]{16}H}}
;      OBJECT: Shade: -2
; OBJECT-NEXT: Count: -3
; OBJECT-NEXT: Rgb[0]: 10
; OBJECT-NEXT: Rgb[1]: 200
; OBJECT-NEXT: Alpha: 1.5
; OBJECT-NEXT: Big: -5000000000
; OBJECT-NEXT: Long: 0.25
