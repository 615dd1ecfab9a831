; Within its module an alias means what its target does, even if that comes later.
; RUN: %omasm /c /Fo%t.obj %s
; RUN: %coffdump %t.obj | FileCheck %s --match-full-lines
; RUN: not %omasm /c /DMISTAKE /Fo%t.obj %s | FileCheck %s --check-prefix=MISTAKE

.model flat, c
alias <third> = <second>
alias <second> = <first>
ifdef MISTAKE
    five = 5
; MISTAKE: ([[#@LINE+1]]) : error A2217: must be public or external : five
    alias <number> = <five>
endif
.code
    jmp third
first proc
    ret
first endp
end

; CHECK:      000000 eb 00 c3
; CHECK:      weak _second .text$mn+0x2 search=3
; CHECK-NEXT: weak _third _second+0x0 search=3
