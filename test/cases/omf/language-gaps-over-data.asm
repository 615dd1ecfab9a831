; A `?` leaves what an ORG has gone back over, and padding after a gap is a gap. Values are left out
; of class BSS, but not out of a segment with AT.
.model small
Mixed struct 4
    db ?
    dd 1
    db ?
Mixed ends
Inner struct
    db ?
  struct
    dw ?, ?
  ends
Inner ends
Wrapped struct
    dd 5
Wrapped ends
Short1 union
    db ?
    dd ?
Short1 ends
Repeated union
    db 2 dup (7)
    dd ?
Repeated ends
Flags record high_:3, low_:5
.data
again label byte
    db 1, 2, 3, 4
    dw again
    org again
    db ?, 9
    dw ?, ?
    Mixed <>
    Inner {1, {}}
    Wrapped <<>>
    Short1 <>
    Repeated <>
    Flags <>
    Flags <1>
    db ?, ?
    even
    db 1
    even
.data?
    dw 2 dup (1)
bios segment at 40h
    dw 3F8h
bios ends
end
