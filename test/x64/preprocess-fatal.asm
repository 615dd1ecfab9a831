; A frame that is finished after a fatal error adds nothing to the text of /EP.
; RUN: not %omasm -nologo -m64 -EP %s 2>&1 | FileCheck %s
; CHECK: fatal error A1000
.model flat
Show proto :qword
.code
rept 40
nop
endm
Work proc
    local kept:qword
    invoke Show, kept
    ret
Work endp
include missing.inc
end
