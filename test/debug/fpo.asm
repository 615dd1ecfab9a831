; .FPO describes the code from where it stands to the end of its procedure, as in ml.
;
; RUN: %omasm /nologo /c /Fo%t.obj %s | FileCheck %s --check-prefix=OUTSIDE
; RUN: llvm-objdump -s -j '.debug$F' %t.obj | FileCheck %s
; RUN: %link /debug /dll /noentry /out:%t.dll %t.obj
; RUN: llvm-pdbutil dump -fpo %t.pdb | FileCheck %s --check-prefix=LINKED
; RUN: not %omasm /nologo /c /DREGISTERS=8 /Fo%t.obj %s | FileCheck %s --check-prefix=RANGE

ifndef REGISTERS
  REGISTERS = 7
endif
.model flat, c
.code
  nop
First proc
  .fpo (1, 2, 3, 4, 1, 2)
  nop
  ret
First endp
Second proc private
  nop
; RANGE: ([[#@LINE+1]]) : error A2071
  .fpo (70000, 5, 6, REGISTERS, 0, 3)
  ret
Second endp
; OUTSIDE: ([[#@LINE+1]]) : warning A4020: directive ignored outside a procedure
  .fpo (1, 2, 3, 4, 1, 2)
end

; CHECK:      0000 00000000 02000000 01000000 02000394
; CHECK-NEXT: 0010 00000000 01000000 70110100 050006c7

; LINKED:      00001001 | 2 | 1 | 2 | 3 | 4 |
; LINKED-NEXT: 00001004 | 1 | 70000 | 5 | 6 | 7 |
