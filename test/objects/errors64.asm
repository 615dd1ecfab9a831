; What would lose half of a pointer, or travel in the wrong register, is an error in 64-bit code.
; RUN: not %omasm /nologo /c -m64 /Fo%t.obj %s | grep ': error' | sort -t'(' -k2n > %t.errors
; RUN: FileCheck %s --implicit-check-not=': error' < %t.errors
include Objects.inc
CLASS Box
    VMETHOD put, item:DWORD
    NMETHOD weigh, mass:REAL8
Box ENDS
CLASS Old
Old ENDS
CLASS Alien
Alien ENDS
CLASS Late
Late ENDS

.data
single REAL4 1.0
.code
Box.put PROC
    ret
Box.put ENDP
Box.weigh PROC
    ret
Box.weigh ENDP
Old_Init PROC lpTHIS:DWORD
; CHECK: ([[#@LINE+1]]) : error A2954: {{.*}} lpTHIS has 4 bytes
    SetObject rcx, Old
    ret
Old_Init ENDP

main PROC
    LOCAL crate:PTR Box, narrow:DWORD
; CHECK: ([[#@LINE+1]]) : error A2954: {{.*}} narrow does not fit
    METHOD narrow, Box, put, 1
; CHECK: ([[#@LINE+1]]) : error A2954: {{.*}} eax does not fit
    DESTROY eax
; CHECK: ([[#@LINE+1]]) : error A2022
    mov narrow, $NEW(Box)
; CHECK: ([[#@LINE+1]]) : error A2954: {{.*}} rax does not fit
    METHOD crate.put, rax
; CHECK: ([[#@LINE+1]]) : error A2954: {{.*}} single does not fit
    METHOD crate.weigh, single
; CHECK: ([[#@LINE+1]]) : error A2961: {{.*}} Old_Init
    NEWOBJECT Old
; CHECK: ([[#@LINE+1]]) : error A2954: {{.*}} argument 1 of Late_Init does not fit
    NEWOBJECT Late, rcx
; CHECK: ([[#@LINE+1]]) : error A2965: {{.*}} a vector register
    vaddps ymm0, ymm1, [$XAX(crate.put, 1)]
; CHECK: ([[#@LINE+1]]) : error A2923
    NEWOBJECT Alien
    ret
main ENDP
Alien_Init PROC SYSV_ABI lpTHIS:PTR
    ret
Alien_Init ENDP
Late_Init PROC lpTHIS:PTR, x:REAL8
    ret
Late_Init ENDP
OPTION LANGUAGE:SYSV_ABI
CLASS Other
Other ENDS
; CHECK: ([[#@LINE+1]]) : error A2961: {{.*}} Other.destructor
END
