; Under /Gy the linker drops an unused procedure, with its unwind and debug data. A procedure that
; leaves its segment and comes back goes on in its own section.
; RUN: %omasm -m64 -c -Gy -Zi -Fo%t.obj %s | FileCheck %s --implicit-check-not=': warning'
; RUN: %link64 %t.obj /entry:start /opt:ref /debug /out:%t.exe
; RUN: %wine %t.exe
; RUN: llvm-readobj --unwind %t.exe | grep RuntimeFunction | count 1
; RUN: llvm-pdbutil dump -symbols -l %t.pdb | FileCheck %s --check-prefix=DEBUG --implicit-check-not=unused

; DEBUG: function-sections.asm (SHA-256
; DEBUG: S_GPROC32 {{.*}} `start`
; DEBUG: S_LPROC32 {{.*}} `Last`

.code
unused proc frame
    .endprolog
    nop
unused endp
; CHECK: ([[#@LINE-1]]) : warning A4037: function must end in ret or unconditional jump for /Gy : unused

start proc frame
    push rbx
    .pushreg rbx
    .endprolog
    mov eax, 7
.data
seven dd 7
.code
    sub eax, seven
    pop rbx
    jmp short Last
; CHECK: ([[#@LINE-1]]) : warning A4036: SHORT is ignored between procedures under /Gy : Last
start endp

Last proc private
    ret
Last endp
end
