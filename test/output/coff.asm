; Each kind of symbol and linker directive reaches the object, and the object carries no time.
;
; RUN: %omasm /nologo /c /safeseh /Fo%t.obj %s
; RUN: %coffdump %t.obj | FileCheck %s
; RUN: llvm-readobj --file-headers --symbols --coff-directives %t.obj | FileCheck %s --check-prefix=RAW

.386
.model flat

includelib plain.lib
includelib <two words.lib>

public Lower, Constant
Constant equ -5
extern Other:near, Narrow:abs, Weak(Other):near
comm Shared:dword:3
alias <Second> = <Lower>

AVeryLongSectionName segment dword 'DATA'
  dd Weak, Shared, Lower + 2
  dw Narrow
AVeryLongSectionName ends

.code
Lower proc export
  call Other
Lower endp
Handler proc private
  ret
Handler endp
.safeseh Handler
end

; CHECK:      section AVeryLongSectionName size=0xe
; CHECK:        000000 dir32 Weak+0x0
; CHECK-NEXT:   000004 dir32 Shared+0x0
; CHECK-NEXT:   000008 dir32 .text$mn+0x2
; CHECK-NEXT:   00000c dir16 Narrow+0x0
; CHECK-NEXT: address-taken .text$mn+0x0
; CHECK-NEXT: common Shared 12
; CHECK:      handler .text$mn+0x5
; CHECK-NEXT: public Constant absolute+0xfffffffb
; CHECK-NEXT: public Lower .text$mn+0x0
; CHECK-NEXT: weak Second .text$mn+0x0 search=3
; CHECK-NEXT: weak Weak Other+0x0 search=2

; RAW:      TimeDateStamp: 1970-01-01 00:00:00
; RAW:      Name: @feat.00
; RAW-NEXT: Value: 17
; RAW:      Directive(s): /DEFAULTLIB:plain.lib /DEFAULTLIB:"two words.lib" /EXPORT:Lower
