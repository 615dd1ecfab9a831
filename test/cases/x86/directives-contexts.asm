; PUSHCONTEXT keeps the radix and the assumptions.
; flags: -WX

.386
.model flat
.code
pushcontext all
.radix 16
assume eax:sdword
    db 10
    .if eax < 0
    .endif
popcontext all
    db 10
    .if eax < 0
    .endif
end
