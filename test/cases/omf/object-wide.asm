; Sizes, offsets and constants past 16 bits are kept, and a 16-bit segment may have all of 64 KiB.
.386
public far_off, big, minus, very_minus, less
big = 123456h
minus = -2
less = -40000
very_minus = -70000
full segment use16
    db 65535 dup (?)
    db 1
full ends
wide segment use32
    db 70000 dup (?)
far_off dd far_off + 4
    df far_off - 1
    dw seg far_off
start:
    ret
wide ends
end start
