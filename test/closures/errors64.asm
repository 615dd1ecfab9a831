; RUN: not %omasm -m64 -nologo -c -Fo%t.obj %s 2>&1 | FileCheck %s --implicit-check-not=': error'
DEBUGC EQU 1
include Closures.inc
include Dmacros.inc
Clashing TYPEDEF PROTO
.code
scale PROC factor:REAL8, value:DWORD
    ret
scale ENDP
foreign PROC SYSV_ABI value:DWORD
    ret
foreign ENDP

clash PROC
; CHECK: ([[@LINE+1]]) : error A2005
    LOCAL Clashing:PTR Clashing
    ret
clash ENDP

main PROC
; CHECK: ([[@LINE+1]]) : error A2969{{.*}}scale takes 2, not 3
    mov rax, $BIND(scale, 3)
; CHECK: ([[@LINE+1]]) : error A2954{{.*}}rcx does not fit
    mov rax, $BIND(scale, 2, 1.0, rcx)
; CHECK: ([[@LINE+1]]) : error A2954{{.*}}size of half is not known
    DPrintValD half
; CHECK: ([[@LINE+1]]) : error A2954{{.*}}half is a real
    mov rax, $BIND(rbx, 1, half)
; CHECK: ([[@LINE+1]]) : error A2961{{.*}}later
    mov rax, $BIND(later, 2, 1)
; CHECK: ([[@LINE+1]]) : error A2923{{.*}}SYSV_ABI
    mov rax, $BIND(foreign, 1, 1)
    ret
main ENDP

later PROC value:DWORD, factor:REAL8
    ret
later ENDP
.data
half REAL8 0.5
END
