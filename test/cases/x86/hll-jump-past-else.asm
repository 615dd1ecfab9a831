; A jump out of an inner block that ends just before .ELSE goes straight to the outer .ENDIF.
.686
.model flat, stdcall
option casemap:none

.code
.if eax
  .if ebx
    nop
  .elseif ecx
    nop
  .endif
.else
  inc eax
.endif
.if eax
  .repeat
    .break .if ecx
  .until ebx || edx
.elseif esi
  .if ebx
    .if ecx
      nop
    .endif
  .endif
.else
  nop
.endif
end
