; Under /Zm, OFFSET and SEG count from the segment and not from its group.
; flags: /Zm
 g group c1,d2
 extrn xn:near
 d2 segment
 dw 0
 v2 dw 2
 extrn xd:word
 dn label near
 d2 ends
 c1 segment
 extrn xc:near
 assume cs:g,ds:g
 s:mov ax,offset v2
 mov ax,v2
 lea ax,v2
 mov ax,seg v2
 mov ax,offset xd
 call dn
 call xn
 call xc
 call far ptr s
 dw v2, offset v2, s, xd
 dd v2,s
 mov ax,[5]
 e equ offset v2
 f equ g:v2
 k equ xd+2
 mov ax,e
 mov ax,f
 mov ax,k
 mov ax, not 8000h
 c1 ends
 end s
