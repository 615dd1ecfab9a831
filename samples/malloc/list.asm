; A linked list on the C library's malloc and free. The object file needs nothing of kernel32.
.386
.model flat, c
option casemap:none

include Objects.inc
IF @Windows
    includelib msvcrt.lib
ENDIF

malloc PROTO :PTR
free   PROTO :PTR
exit   PROTO :DWORD
printf PROTO :PTR, :VARARG

SET_ALLOCATOR malloc, free

CLASS Node
  PRIVATE
    Value dd ?
    Next  PTR ?
Node ENDS

.const
sumFormat   db "sum %d", 10, 0
freedFormat db "freed %d", 10, 0

.code
Node_Init PROC lpTHIS:PTR, value:DWORD, next:PTR
    SetObject xcx, Node
    mov eax, value
    mov [xcx].Value, eax
    mov xax, next
    mov [xcx].Next, xax
    ReleaseObject xcx
    ret
Node_Init ENDP

Node_destructor PROC USES xbx lpTHIS:PTR
    SetObject xbx, Node
    invoke printf, ADDR freedFormat, [xbx].Value
    DESTROY [xbx].Next                  ; null at the end of the list, which is harmless
    ReleaseObject xbx
    ret
Node_destructor ENDP

Node_sum PROC USES xbx lpTHIS:PTR
    SetObject xbx, Node
    xor eax, eax
    .IF [xbx].Next
        METHOD [xbx].Next, Node, sum
    .ENDIF
    add eax, [xbx].Value
    ReleaseObject xbx
    ret
Node_sum ENDP

main PROC USES xbx
    mov xbx, $NEW(Node, 1, $NEW(Node, 20, $NEW(Node, 300, 0)))
    invoke printf, ADDR sumFormat, $EAX(xbx, Node, sum)
    DESTROY xbx
    invoke exit, 0
main ENDP

END main
