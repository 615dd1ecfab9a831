; Distances have their old numbers, B and D are always suffixes, and both passes count as current.
; flags: -WX -Zm

.386
.model flat
.code
start:
    dw type start, far
.radix 16
    db 11b, 11d, 11
if1
    db 1
endif
if2
    db 2
endif
option setif2:false
if2
    db 3
endif
end
