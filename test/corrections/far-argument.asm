; For a far pointer, ml cuts ADDR's offset to 16 bits, and removes six of the eight bytes of a pair.
; RUN: %omasm /nologo /c /Fo%t.obj %s
; RUN: %coffdump %t.obj | FileCheck %s --match-full-lines
.686
.model flat, c
Take proto :far ptr
.code
    invoke Take, addr [esp + 8]
    invoke Take, ds::eax
end

; CHECK:      000000 16 8d 44 24 0c 50 e8 00 00 00 00 83 c4 08 1e 50
; CHECK-NEXT: 000010 e8 00 00 00 00 83 c4 08
