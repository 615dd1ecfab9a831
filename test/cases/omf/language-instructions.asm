; In a 16-bit segment, words need no size prefix and dwords do.
 c1 segment
 s: pusha
 pushad
 pushaw
 pushf
 pushfd
 iret
 iretd
 push 1
 push 1000h
 push 10000h
 push -1
 push 0ffffh
 push dword ptr 1
 push byte ptr 1
 pushd 1
 pushw 1
 pushd ds
 pushw ds
 push ds
 pop ds
 push fs
 push [bx]
 pop [bx]
 ret
 retn 2
 retf
 retw
 retd
 leave
 enter 1,0
 loopw s
 loopd s
 jcxz s
 jecxz s
 lgdt fword ptr [bx]
 sidt fword ptr [bx]
 mov ds,ax
 mov ds,eax
 mov ax,ds
 mov eax,ds
 mov [bx],ds
 mov ds,[bx]
 sldt ax
 smsw ax
 lmsw ax
 str ax
 arpl ax,bx
 fsave [bx]
 fsavew [bx]
 fsaved [bx]
 fadd
 call dword ptr [bx]
 call fword ptr [bx]
 call eax
 call near32 ptr [bx]
 les ax,[bx]
 les eax,[bx]
 movsd
 rep movs dword ptr es:[edi], cs:[esi]
 mov ax,ds:[12345h]
 mov ax,[bx+12345h]
 mov ax,[bx+0ffffh]
 mov ax,[5]
 add ax,1
 add ax,0ffffh
 and ax,1
 cmp ax,-1
 cbw
 cwde
 bswap eax
 movzx ax,bl
 add ax,$-s
 mov ax,[bx+($-s)]
 mov ax,[si+bp]
 mov ax,'ab'
 xlat
 mov eax,cr0
 jz near ptr s
 db 200 dup(?)
 jz s
 call near32 ptr s
 jmp far32 ptr s
 nop
 c1 ends
 end
