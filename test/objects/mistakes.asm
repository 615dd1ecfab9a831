; What cannot be what its writer meant is one error, at its own line.
; RUN: not %omasm /nologo /c /Fo%t.obj %s | grep ': error' | sort -t'(' -k2n > %t.errors
; RUN: FileCheck %s --check-prefixes=CHECK,X86 --implicit-check-not=': error' < %t.errors
; RUN: not %omasm /nologo /c -m64 /Fo%t.obj %s | grep ': error' | sort -t'(' -k2n > %t.errors
; RUN: FileCheck %s --implicit-check-not=': error' < %t.errors
.686
.model flat, stdcall
option casemap:none
include Objects.inc
IF @PointerSize EQ 4
    holder  TEXTEQU <esi>
    holders TEXTEQU <ebx esi edi>
    scratch TEXTEQU <eax && ecx && edx>
ELSE
    holder  TEXTEQU <r15>
    holders TEXTEQU <rbx rsi rdi r12 r13 r14 r15>
    scratch TEXTEQU <rax && rcx && rdx && r8 && r9 && r10 && r11>
ENDIF

CINTERFACE IFoo
    VMETHOD foo
IFoo ENDS
CLASS Dog
    CONSTRUCTOR CANFAIL
    VMETHOD speak
; CHECK: ([[#@LINE+1]]) : error A2964: method has no code : Dog.sit
    VMETHOD sit
; CHECK: ([[#@LINE+1]]) : error A2964: method has no code : Dog.roll
    NMETHOD roll
    NMETHOD meet, other:PTR Dog
    Age dd ?
Dog ENDS
CLASS Shape
    VMETHOD area, ABSTRACT
Shape ENDS
; CHECK: ([[#@LINE+1]]) : error A2964: method has no code : Puppy.foo
CLASS Puppy INHERITS Dog IMPLEMENTS IFoo
; CHECK: ([[#@LINE+1]]) : error A2964: method has no code : Puppy.sit
    OVERRIDE sit
; CHECK: ([[#@LINE+1]]) : error A2005: symbol redefinition : Age
    Age dd ?
    STRUCT Birth
        Age dd ?
    ENDS
; CHECK: ([[#@LINE+1]]) : error A2956: wrong operands : Toy has no value
    Toy PTR Shape
Puppy ENDS
; CHECK: ([[#@LINE+1]]) : error A2958: wrong base class : Shape
CLASS Both INHERITS Dog, Shape
Both ENDS
; CHECK: ([[#@LINE+1]]) : error A2958: wrong base class : Dog
CLASS Comma, Dog
Comma ENDS
CLASS K
    ALIGN 32
    Wide OWORD ?
K ENDS
CLASS Late
; CHECK: ([[#@LINE+1]]) : error A2955: {{.*}} : ENDCLASS
    ENDCLASS
Late ENDS

.data
; CHECK: ([[#@LINE+1]]) : error A2977: number would be taken for a pointer to code : Dog has one at offset 0
rex Dog <3>
.data?
empty Dog <>

.code
Dog.Init PROC
    ret
Dog.Init ENDP
Dog.speak PROC
    mov holder, 1
; CHECK: ([[#@LINE+1]]) : error A2972: self needs a register of its own : it is in {{esi|r15}}
    mov [self].Age, 1
    ret
Dog.speak ENDP
Dog.meet PROC USES holders
; CHECK: ([[#@LINE+1]]) : error A2972: self needs a register of its own : USES has taken them all
    mov [self].Age, 1
    ret
; CHECK: ([[#@LINE+1]]) : error A2955: word is out of place : Dog_meet
Dog_meet ENDP
; CHECK: ([[#@LINE+1]]) : error A2952: no such method : Dog.speek
Dog.speek PROC
    ret
Dog.speek ENDP
; CHECK: ([[#@LINE+1]]) : error A2971: method would never be called : Puppy_speak
Puppy_speak PROC lpTHIS:PTR
    ret
Puppy_speak ENDP
; CHECK: ([[#@LINE+1]]) : error A2971: method would never be called : Both.speak
Both.speak PROC
    ret
Both.speak ENDP
Both_sit PROC lpTHIS:PTR               ; which main calls
    ret
Both_sit ENDP
Puppy.Init PROC
; CHECK: ([[#@LINE+1]]) : error A2975: the base's constructor can fail : Dog
    SUPER Init
    ret
Puppy.Init ENDP
; CHECK: ([[#@LINE+1]]) : error A2971: method would never be called : Shape_area
Shape_area PROC lpTHIS:PTR
    ret
Shape_area ENDP
; CHECK: ([[#@LINE+1]]) : error A2971: method would never be called : K_init
K_init PROC lpTHIS:PTR
    ret
K_init ENDP
; CHECK: ([[#@LINE+1]]) : error A2971: method would never be called : K_Destructor
K_Destructor PROC lpTHIS:PTR
    ret
K_Destructor ENDP

CLASS Walker
    NMETHOD load
    NMETHOD ask
    NMETHOD fall
    Next PTR Walker ?
Walker ENDS
Walker.load PROC
; CHECK: ([[#@LINE+1]]) : error A2972
    mov holder, [self].Next
    ret
Walker.load ENDP
Walker.ask PROC
; X86: ([[#@LINE+1]]) : error A2972
    mov xax, $XSI(self.load)
    ret
Walker.ask ENDP
following TEXTEQU <[self].Next>
Walker.fall PROC
    mov self, following
    mov self, following
; CHECK: ([[#@LINE+1]]) : error A2978: method has no RET : Walker.fall
Walker.fall ENDP

hidden MACRO
    EXITM $NEW(K)
ENDM
pair MACRO first, second
ENDM

main PROC
    LOCAL d:Dog, p:PTR Dog, s:PTR Shape, i:PTR IFoo, untyped:PTR, raw:Dog, k:K
    invoke Both_sit, 0
; CHECK: ([[#@LINE+1]]) : error A2968
    INITOBJECT d, Puppy
    NEWOBJECT Puppy
    METHOD p, Puppy, speak
    METHOD p.roll
; CHECK: ([[#@LINE+1]]) : error A2973: object is of another class : d is declared Dog, not Shape
    METHOD d, Shape, area
; CHECK: ([[#@LINE+1]]) : error A2973: {{.*}} : p is declared Dog, not Shape
    METHOD p, Shape, area
; CHECK: ([[#@LINE+1]]) : error A2973: {{.*}} : p is declared Dog, not IFoo
    METHOD p, IFoo, foo
; CHECK: ([[#@LINE+1]]) : error A2973: {{.*}} : s is declared Shape, not Dog
    METHOD p.meet, s
; CHECK: ([[#@LINE+1]]) : error A2956: {{.*}} : d is an object, and no pointer
    METHOD p.meet, d
; CHECK: ([[#@LINE+1]]) : error A2973: {{.*}} : i points to the interface IFoo
    DESTROY i
; CHECK: ([[#@LINE+1]]) : error A2956: {{.*}} : d is an object, and no pointer
    DESTROY d
; CHECK: ([[#@LINE+1]]) : error A2974: the object's class is not known : untyped
    METHOD untyped.speak
; CHECK: ([[#@LINE+1]]) : error A2976: object is never initialized : raw
    METHOD raw.speak
; CHECK: ([[#@LINE+1]]) : error A2976: object is never initialized : empty
    METHOD empty.speak
; CHECK: ([[#@LINE+1]]) : error A2968: {{.*}} : a LOCAL is not aligned to 32
    INITOBJECT k, K
; X86: ([[#@LINE+1]]) : error A2956: {{.*}} : argument 1 was taken for a number
    NEWOBJECT Late, "  "

; CHECK: ([[#@LINE+1]]) : error A2965: {{.*}} : it would overwrite ebx
    add ebx, $EBX(p.speak)
; CHECK: ([[#@LINE+1]]) : error A2965: {{.*}} : it would overwrite a register
    METHOD xbx, Dog, meet, $EBX(p.speak)
; CHECK: ([[#@LINE+1]]) : error A2965: {{.*}} : it would overwrite a register
    METHOD p.meet, [xcx+$XAX(p.speak)]
; CHECK: ([[#@LINE+1]]) : error A2965: {{.*}} : it would overwrite the flags
    cmovz ebx, $EAX(p.speak)
; CHECK: ([[#@LINE+1]]) : error A2965: {{.*}} : it would overwrite a register
    mov [xcx], hidden()
; CHECK: ([[#@LINE+1]]) : error A2965: {{.*}} : it would overwrite {{[er]}}ax
    pair eax, $NEW(K)
; CHECK: ([[#@LINE+1]]) : error A2965: {{.*}} : it would run whatever
    .IF p && hidden()
; CHECK: ([[#@LINE+1]]) : error A2965: {{.*}} : no register is left
    .ELSEIF $NEW(K) && scratch
    .ENDIF
    ret
main ENDP

Late_Init PROC lpTHIS:PTR, text:PTR BYTE
    ret
Late_Init ENDP
END
