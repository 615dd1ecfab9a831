; A ! before the left side of a comparison has no effect, and a cast register is compared with CMP.
.686
.model flat, stdcall
option casemap:none

.code
.if !eax == 1
  nop
.endif
.if !(eax == 1)
  nop
.endif
.if sdword ptr ecx
  nop
.endif
.if !eax & 1
  nop
.endif
end
