; A program that lacks a part of its frame. Each source gives one error.
; RUN: split-file --leading-lines %s %t
; RUN: not %omasm /c /Fo%t.obj %t/model.asm | FileCheck %t/model.asm --implicit-check-not=") : "
; RUN: not %omasm /c /Fo%t.obj %t/code.asm | FileCheck %t/code.asm --implicit-check-not=") : "
; RUN: not %omasm /c /Fo%t.obj %t/call.asm | FileCheck %t/call.asm --implicit-check-not=") : "
; RUN: not %omasm /c /Fo%t.obj %t/end.asm | FileCheck %t/end.asm --implicit-check-not=") : "
; RUN: not %omasm /c /Fo%t.obj %t/entry.asm | FileCheck %t/entry.asm --implicit-check-not=") : "
; RUN: not %omasm /c /Fo%t.obj %t/entry-sum.asm | FileCheck %t/entry-sum.asm --implicit-check-not=") : "
; RUN: not %omasm /c /Fo%t.obj %t/public-type.asm | FileCheck %t/public-type.asm --implicit-check-not=") : "
; RUN: not %omasm /c /Fo%t.obj %t/assume.asm | FileCheck %t/assume.asm --implicit-check-not=") : "
; RUN: not %omasm /c /Fo%t.obj %t/distance.asm | FileCheck %t/distance.asm --implicit-check-not=") : "
; RUN: not %omasm -m64 /c /Fo%t.obj %t/sixteen.asm | FileCheck %t/sixteen.asm --implicit-check-not=") : "

;--- model.asm
.386
; CHECK: ([[#@LINE+1]]) : error A2013: .MODEL must precede this directive
.data
value dd 0
.code
start:
    mov eax, value
end
;--- code.asm
.386
.model flat, c
; CHECK: ([[#@LINE+1]]) : error A2034: must be in segment block
start:
    nop
    ret
end start
;--- call.asm
.386
.model flat, c
elsewhere proto
.data
; CHECK: ([[#@LINE+1]]) : error A2107: cannot have implicit far jump or call to near label
    invoke elsewhere
end
;--- end.asm
.386
.model flat
.code
; CHECK: ([[#@LINE+1]]) : error A2088: END directive required at end of file
    nop
;--- entry.asm
.386
.model flat
.code
start:
; CHECK: ([[#@LINE+1]]) : error A2006: undefined symbol : strat
end strat
;--- entry-sum.asm
.386
.model flat
.code
start:
; CHECK: ([[#@LINE+1]]) : error A2028: expression must be a code address
end start + 1
;--- public-type.asm
INDEX typedef dword
; CHECK: ([[#@LINE+1]]) : error A2014: cannot define as public or external : INDEX
public INDEX
end
;--- assume.asm
.386
STORE segment
value dd 0
STORE ends
LOGIC segment
; CHECK: ([[#@LINE+1]]) : error A2074: cannot access label through segment registers
    mov eax, value
LOGIC ends
end
;--- distance.asm
.386
.model flat
.code
again:
    db 200 dup (90h)
; CHECK: ([[#@LINE+1]]) : error A2075: jump destination too far : by 74 byte(s)
    loop again
end
;--- sixteen.asm
; CHECK: ([[#@LINE+1]]) : error A2210: 16 bit segments not allowed with /coff option
option segment:use16
end
