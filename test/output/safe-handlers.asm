; The linker makes a table of safe handlers only from objects assembled with /safeseh.
; RUN: %omasm /nologo /c /safeseh /Fo%t.obj %s
; RUN: %link /safeseh %t.obj /out:%t.exe
; RUN: llvm-readobj --coff-load-config %t.exe | FileCheck %s
; RUN: %omasm /nologo /c /Fo%t.obj %s | FileCheck %s --check-prefix=IGNORED
; RUN: not %link /safeseh %t.obj /out:%t.exe 2>&1 | FileCheck %s --check-prefix=UNSAFE
; RUN: not %omasm /nologo /c /safeseh /DMISTAKE /Fo%t.obj %s | FileCheck %s --check-prefix=MISTAKE

; CHECK:      SEHTable [
; CHECK-NEXT:   0x401001
; CHECK-NEXT: ]
; IGNORED: warning A4024: directive ignored without /safeseh switch
; UNSAFE: is not compatible with SEH

.model flat, c
extern __safe_se_handler_table:byte, __safe_se_handler_count:abs
public _load_config_used

.const
_load_config_used dd 72, 15 dup (0), __safe_se_handler_table, __safe_se_handler_count

.code
start proc
    ret
start endp

ifdef MISTAKE
; MISTAKE: ([[#@LINE+1]]) : error A2216: .SAFESEH argument must be a PROC in an executable segment
.safeseh _load_config_used
endif

.safeseh handler
handler proc private
    ret
handler endp
end start
