; A far label and a PROTO have no frame from the segment that declares them. A near COMM counts from
; DGROUP, and ASSUME with SEG gives no frame to an external that is declared outside any segment.
.model small
extern loose:word, entry:far
comm outside:word
.data
comm shared:word
routine proto
extern elsewhere:far
.code
extern distant:far, close:near
    call routine
    call distant
    call near ptr elsewhere
    call far ptr close
    dd distant, shared
    dw shared
    dw outside
    mov ax, seg shared
    mov ax, es:shared
    mov ax, seg outside
    mov ax, es:outside
    assume es:seg later, ds:seg later
    mov ax, later
    mov ax, loose
    mov ax, seg es:later
    assume ds:seg entry
    mov ax, ds:loose
other segment
later dw 0
other ends
end
