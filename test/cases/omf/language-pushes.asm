; Numbers that are pushed, and the order of prefixes, in 16-bit code.
 .model small,c
 p proto :dword
 w proto :word
 extern xa:abs
 .code
 s:
 invoke p,1
 invoke p,-1
 invoke w,0ffffh
 push 0ff80h
 push -8000h
 push 0ffffffffh
 push -8001h
 push word ptr 1
 add ax,word ptr 1
 add bx,xa
 mov ax,[bx+0ffffh]
 mov ax,[bx+(-1 and 0ffffh)]
 mov ax,[bx+(t-s)]
 t: mov eax,[ebx]
 mov eax,es:[bx]
 lock add es:[ebx],eax
 end
