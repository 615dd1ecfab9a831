; ASSUME and overrides choose the segment register and the frame of each address.
 extrn xo:word, xn:near, xf:far, xa:abs
 g group d1,d2
 ab segment at 40h
 org 10h
 av dw ?
 al1 label far
 ab ends
 d1 segment
 extrn xd:word
 v1 dw 1
 d1 ends
 d2 segment
  dw 0
 v2 dw 2
 d2 ends
 d3 segment
 v3 dw 3
 pf dd 0
 d3 ends
 c1 segment
 extrn xcn:near, xcf:far
 assume ds:g, es:d3
 s: mov ax,v2
 mov ax,v3
 mov ax,xo
 mov ax,xd
 mov ax,offset v2
 mov ax,offset g:v2
 mov ax,offset d2:v2
 mov ax,offset ds:v2
 mov ax,offset es:v2
 mov ax,offset xo
 mov ax,offset xd
 mov ax,offset g:xo
 mov ax,seg v2
 mov ax,seg xo
 mov ax,seg xd
 mov ax,seg g:v2
 mov ax,d2
 mov ax,g
 mov ax,offset d2
 mov ax,ab
 mov ax,seg av
 mov ax,offset av
 mov ax,es:av
 mov ax,es:v2
 mov ax,ss:v2
 mov ax,ds:v3
 mov ax,g:v2
 mov ax,d3:v3
 mov ax,d3:[5]
 mov ax,g:[bx]
 mov ax,es:xo
 lea ax,v2
 lea ax,v3
 lea ax,av
 lea ax,xo
 lea ax,s
 mov ax,v2[bp]
 mov ax,xo[bp]
 mov ax,[bx+offset v3]
 mov ax,[bx+xa]
 mov ax,v2[ebx]
 mov eax,offset v2
 mov al,xa
 mov ax,xa
 add bx,xa
 int xa
 mov al,low offset v2
 mov al,high offset v2
 push offset v2
 push seg v2
 pushd offset v2
 mov ax,s
 call xn
 call xf
 call xcn
 call xcf
 jmp xn
 jmp xcn
 jmp short xcn
 jz xcn
 jmp xcf
 jmp al1
 call far ptr s
 call fp
 jmp fp
 call fq
 jmp fq
 jmp far ptr fq
 call near ptr fq
 call f2
 call pf
 jmp word ptr [bx]
 call far ptr [bx]
 fp proc far
 ret
 fp endp
 dw v2, offset v2, g:v2, xo, xd, s, seg v2, g, d2, av, $, xa, ds:v2
 dd v2, offset v2, g:v2, xo, xf, s, seg v2, g, av, xa
 df v2
 db xa, low xa
 dw type s, type fp, type xf, type near, type far, type (offset v2), type (seg v2), opattr d2, opattr g, opattr v2, opattr (seg v2), opattr [bx], opattr [bp]
 nop
 nop
 fq proc far
 ret
 fq endp
 c1 ends
 c2 segment
 f2 label far
 nop
 c2 ends
 comm cn:word, far cf:byte:3
 public v2,av,s
 end s
