; Under .ALPHA a new segment goes before the first with a greater name, as each is spelt.
.model small
.data
    db 1
.alpha
zebra segment
far_one dw near_one
zebra ends
both group apple, Mango
apple segment
near_one dw far_one
apple ends
Mango segment memory
    dd near_one
Mango ends
_F segment
start:
    nop
_F ends
.seq
Last segment
Last ends
end start
