; PROC and INVOKE in 16-bit code have word slots, and far addresses for far parameters.
 .model small,c
 .data
 b db 1
 sb sbyte 1
 w dw 1
 sw sword 1
 d dd 1
 q dq 1
 .fardata
 fv dw 1
 .code
 pb proto :byte
 pw proto :word
 pd proto :dword
 pf proto far :far ptr
 pq proto :qword
 pv proto :vararg
 p proc uses si di, a:byte, e:dword, f
 local l1:byte, l2:word, l3:dword, l4[3]:byte, l5
 mov al,a
 mov ax,f
 lea ax,l1
 lea ax,l2
 lea ax,l3
 lea ax,l4
 mov ax,l5
 invoke pb,b
 invoke pb,bl
 invoke pb,bh
 invoke pb,al
 invoke pb,1
 invoke pw,b
 invoke pw,sb
 invoke pw,bl
 invoke pw,al
 invoke pw,0
 invoke pw,addr w
 invoke pw,addr l2
 invoke pw,ds
 invoke pd,b
 invoke pd,sb
 invoke pd,w
 invoke pd,sw
 invoke pd,bx
 invoke pd,bl
 invoke pd,d
 invoke pd,ebx
 invoke pd,0
 invoke pd,5
 invoke pd,-5
 invoke pd,12345678h
 invoke pd,dx::ax
 invoke pd,addr w
 invoke pf,addr w
 invoke pf,addr fv
 invoke pf,addr l2
 invoke pf,addr [bx]
 invoke pf,addr es:[bx]
 invoke pf,0
 invoke pq,q
 invoke pv,b,sb,d,1,12345h,addr w
 ret
 p endp
 r proc far pascal <loadds> a:word
 mov ax,a
 ret
 r endp
 end
