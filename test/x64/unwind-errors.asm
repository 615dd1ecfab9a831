; Mistakes in FRAME procedures. Some show only once the code has been laid out.
; RUN: split-file %s %t
; RUN: not %omasm -m64 -c -Fo%t.obj %t/early.asm | FileCheck %t/early.asm --implicit-check-not=': error'
; RUN: not %omasm -m64 -c -Fo%t.obj %t/late.asm | FileCheck %t/late.asm --implicit-check-not=': error'
; RUN: not %omasm -m64 -c -Fo%t.obj %t/codes.asm | FileCheck %t/codes.asm
; RUN: %omasm -m64 -c -Fo%t.obj %t/doubtful.asm | FileCheck %t/doubtful.asm --implicit-check-not=': warning'
; RUN: not %omasm -c -Fo%t.obj %t/x86.asm | FileCheck %t/x86.asm

;--- early.asm
.code
plain proc
    .pushreg rbx
; CHECK: ([[#@LINE-1]]) : error A2221: missing FRAME in PROC
plain endp

operands proc frame
    .allocstack 12
; CHECK: ([[#@LINE-1]]) : error A2219: bad alignment for offset in unwind code
    .savereg rbx, 4
; CHECK: ([[#@LINE-1]]) : error A2219: bad alignment for offset in unwind code
    .savexmm128 xmm8, 8
; CHECK: ([[#@LINE-1]]) : error A2219: bad alignment for offset in unwind code
    .setframe rbp, 8
; CHECK: ([[#@LINE-1]]) : error A2219: bad alignment for offset in unwind code
    .setframe rbp, 256
; CHECK: ([[#@LINE-1]]) : error A2156: constant value out of range
    .allocstack 100000000h
; CHECK: ([[#@LINE-1]]) : error A2156: constant value out of range
    .allocstack 0
; CHECK: ([[#@LINE-1]]) : error A2156: constant value out of range
    .pushreg ebx
; CHECK: ([[#@LINE-1]]) : error A2008: syntax error : ebx
    .savexmm128 xmm16, 0
; CHECK: ([[#@LINE-1]]) : error A2008: syntax error : xmm16
    .endprolog
operands endp

endless proc frame
endless endp
; CHECK: ([[#@LINE-1]]) : error A2220: missing .ENDPROLOG : endless
end

;--- late.asm
.code
fits proc frame
    jmp @F
@@: db 253 dup (90h)
    .endprolog
fits endp

long proc frame
    db 256 dup (90h)
    .endprolog
long endp
; CHECK: ([[#@LINE-1]]) : error A2247: size of prologue too big, must be < 256 bytes

; CHECK: ([[#@LINE+1]]) : error A2006: undefined symbol : nobody
unguarded proc frame:nobody
    .endprolog
unguarded endp
end

;--- codes.asm
; CHECK: fatal error A1934: procedure needs more than 255 unwind codes : busy
.code
busy proc frame
    repeat 128
    .savereg rbx, 8
    endm
    .endprolog
busy endp
end

;--- doubtful.asm
.code
.endprolog
; CHECK: ([[#@LINE-1]]) : warning A4020: directive ignored outside a procedure
odd proc frame
    .endprolog
    .pushreg rbx
; CHECK: ([[#@LINE-1]]) : warning A4026: .ENDPROLOG found before EH directives
    .beginepilog
    nop
; CHECK: ([[#@LINE-1]]) : warning A4030: invalid instruction in epilog
odd endp
; CHECK: ([[#@LINE-1]]) : warning A4029: ENDP found before epilog end instruction

distant proc frame
    .endprolog
    .beginepilog
    ret
    db 4095 dup (0CCh)
distant endp
; CHECK: ([[#@LINE-1]]) : warning A4032: epilog offset from end of function exceeds 4095
end

;--- x86.asm
.model flat
.code
; CHECK: ([[#@LINE+1]]) : error A2119
narrow proc frame
narrow endp
end
