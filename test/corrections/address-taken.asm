; After an IFDEF or a PROTO of a procedure that is already defined, ml forgets that it is one, and
; so leaves it out of the table of /guard:cf.
; RUN: %omasm -c -Fo%t.obj %s
; RUN: %coffdump %t.obj | FileCheck %s
; CHECK: address-taken .text$mn+0x0
; CHECK: address-taken .text$mn+0x1
.model flat, stdcall
.code
tested proc
    ret
tested endp
declared proc
    ret
declared endp
ifdef tested
endif
declared proto
    dd tested, declared
end
