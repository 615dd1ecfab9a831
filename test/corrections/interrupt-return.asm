; After an epilogue, ml64 turns IRETQ into RET. Here it stays. A VARARG parameter has no size.
; RUN: %omasm -m64 /nologo /c /Fo%t.obj %s
; RUN: llvm-objdump -d -M intel %t.obj | FileCheck %s

.code
handler PROC USES rbx rest:VARARG
    mov eax, TYPE rest
    iretq
handler ENDP
END

; CHECK: mov eax, 0x0
; CHECK-NEXT: pop rbx
; CHECK-NEXT: leave
; CHECK-NEXT: iretq
