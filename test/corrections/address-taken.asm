; ml leaves an empty procedure out of the table of /guard:cf, though a call may go through it.
; RUN: %omasm -c -Fo%t.obj %s
; RUN: %coffdump %t.obj | FileCheck %s
; CHECK: address-taken .text$mn+0x0
.model flat
.code
fallsThrough proc
fallsThrough endp
    ret
    dd fallsThrough
end
