; Each unwind directive, in each of its forms.
; RUN: %omasm -m64 -c -Fo%t.obj %s
; RUN: llvm-readobj --unwind %t.obj | FileCheck %s
; RUN: %coffdump %t.obj | FileCheck %s --check-prefix=SECTIONS

; SECTIONS: section .pdata size=0x60 flags=40300040
; SECTIONS: section .xdata size={{.*}} flags=40400040

extern outerHandler:proc
.code

; CHECK-LABEL: StartAddress: pushes
; CHECK-NEXT:  EndAddress: pushes +0x4
; CHECK:       Version: 1
; CHECK-NEXT:  Flags [ (0x0)
; CHECK:       PrologSize: 3
; CHECK-NEXT:  FrameRegister: -
; CHECK:       UnwindCodeCount: 2
; CHECK:       0x03: PUSH_NONVOL reg=R12
; CHECK-NEXT:  0x01: PUSH_NONVOL reg=RBX
pushes proc frame
    push rbx
    .pushreg rbx
    push r12
    .pushreg r12
    .endprolog
    ret
pushes endp

; CHECK-LABEL: StartAddress: allocates
; CHECK:       UnwindCodeCount: 9
; CHECK:       ALLOC_LARGE size=524288
; CHECK-NEXT:  ALLOC_LARGE size=524280
; CHECK-NEXT:  ALLOC_LARGE size=136
; CHECK-NEXT:  ALLOC_SMALL size=128
; CHECK-NEXT:  0x04: ALLOC_SMALL size=8
; CHECK-NEXT:  ]
allocates proc frame
    for size_, <8, 128, 136, 7FFF8h, 80000h>
    sub rsp, size_
    .allocstack size_
    endm
    .endprolog
    ret
allocates endp

; CHECK-LABEL: StartAddress: saves
; CHECK:       UnwindCodeCount: 10
; CHECK:       SAVE_XMM128_FAR reg=XMM15, offset=0x100000
; CHECK-NEXT:  SAVE_XMM128 reg=XMM6, offset=0xFBF0
; CHECK-NEXT:  SAVE_NONVOL_FAR reg=R15, offset=0x80000
; CHECK-NEXT:  0x08: SAVE_NONVOL reg=RSI, offset=0xFBF0
saves proc frame
    mov [rsp+0FBF0h], rsi
    .savereg rsi, 0FBF0h
    mov [rsp+80000h], r15
    .savereg r15, 80000h
    movaps [rsp+0FBF0h], xmm6
    .savexmm128 xmm6, 0FBF0h
    movaps [rsp+100000h], xmm15
    .savexmm128 xmm15, 100000h
    .endprolog
    ret
saves endp

; CHECK-LABEL: StartAddress: anchors
; CHECK:       FrameRegister: R13
; CHECK-NEXT:  FrameOffset: 0xF
; CHECK:       0x08: SET_FPREG reg=R13, offset=0xF0
anchors proc frame
    lea r13, [rsp+240]
    .setframe r13, 240
    .endprolog
    ret
anchors endp

; CHECK-LABEL: StartAddress: interrupted
; CHECK:       0x00: PUSH_MACHFRAME errcode=yes
; CHECK-NEXT:  0x00: PUSH_MACHFRAME errcode=no
interrupted proc frame
    .pushframe
    .pushframe code
    .endprolog
    iretq
interrupted endp

; CHECK-LABEL: StartAddress: guarded
; CHECK:       Flags [ (0x3)
; CHECK:       UnwindCodeCount: 1
; CHECK:       Handler: laterHandler
guarded proc frame:laterHandler
    push rbx
    .pushreg rbx
    .endprolog
    ret
guarded endp

; CHECK-LABEL: StartAddress: laterHandler
; CHECK:       UnwindCodeCount: 0
; CHECK:       Handler: outerHandler
laterHandler proc frame : outerHandler
    .endprolog
    ret
laterHandler endp

; Jumps are sized, and names defined, after the directives have been read.
; CHECK-LABEL: StartAddress: jumps
; CHECK-NEXT:  EndAddress: jumps +0xD8
; CHECK:       PrologSize: 13
; CHECK:       0x0D: ALLOC_SMALL size=40
; CHECK-NEXT:  0x03: PUSH_NONVOL reg=RDI
jumps proc frame
    jz @F
@@: push rdi
    .pushreg rdi
    jz distant
    sub rsp, laterSize
    .allocstack laterSize
    .endprolog
    jmp @F
@@: db 200 dup (90h)
distant:
    ret
jumps endp
laterSize equ 40

; CHECK-LABEL: StartAddress: elsewhere
; CHECK-NEXT:  EndAddress: elsewhere +0x1
.code _TEXT$x
elsewhere proc frame
    .endprolog
    ret
elsewhere endp
end
