; A linked list on the C library's malloc and free. The object file needs nothing of kernel32.
.386
.model flat, c
option casemap:none

include Objects.inc
includelib msvcrt.lib

malloc PROTO :DWORD
free   PROTO :PTR
exit   PROTO :DWORD
printf PROTO :PTR, :VARARG

SET_ALLOCATOR malloc, free

CLASS Node
  PRIVATE
    Value dd ?
    Next  dd ?
Node ENDS

.const
sumFormat   db "sum %d", 10, 0
freedFormat db "freed %d", 10, 0

.code
Node_Init PROC lpTHIS:DWORD, value:DWORD, next:DWORD
    SetObject ecx, Node
    mov eax, value
    mov [ecx].Value, eax
    mov eax, next
    mov [ecx].Next, eax
    ReleaseObject ecx
    ret
Node_Init ENDP

Node_destructor PROC USES edi lpTHIS:DWORD
    SetObject edi, Node
    invoke printf, ADDR freedFormat, [edi].Value
    DESTROY [edi].Next                  ; null at the end of the list, which is harmless
    ReleaseObject edi
    ret
Node_destructor ENDP

Node_sum PROC USES edi lpTHIS:DWORD
    SetObject edi, Node
    xor eax, eax
    .IF [edi].Next
        METHOD [edi].Next, Node, sum
    .ENDIF
    add eax, [edi].Value
    ReleaseObject edi
    ret
Node_sum ENDP

main PROC USES ebx
    mov ebx, $NEW(Node, 1, $NEW(Node, 20, $NEW(Node, 300, 0)))
    invoke printf, ADDR sumFormat, $EAX(ebx, Node, sum)
    DESTROY ebx
    invoke exit, 0
main ENDP

END main
