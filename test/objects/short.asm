; The short way: declarations in the class, self, and calls by an operand's type.
; RUN: %everywhere %t %s
include check.inc
IF @Linux
    malloc PROTO :PTR
    free   PROTO :PTR
ENDIF

CLASS Pet
    CONSTRUCTOR legs:DWORD
    DESTRUCTOR
    VMETHOD speak, volume:DWORD
    VMETHOD add, :DWORD, :DWORD
    Legs   dd ?
    Friend PTR Pet ?
    Home   PTR House ?
    Toys   PTR 3 DUP (?)
Pet ENDS

CLASS Dog INHERITS Pet
    CONSTRUCTOR name:PTR BYTE, CANFAIL
    OVERRIDE speak
    NMETHOD rename, name:PTR BYTE
    NMETHOD crowded
    NMETHOD weigh, mass:REAL4, factor:REAL8
    CMETHOD trick
    Name PTR BYTE ?
Dog ENDS

CLASS Puppy INHERITS Dog
    CONSTRUCTOR name:PTR BYTE, CANFAIL
Puppy ENDS

.data
rex   db "Rex", 0
first PTR Dog 0
live  dd 0

.code
allocate PROC bytes:XWORD
    inc live
    IF @Linux
        invoke malloc, bytes
    ELSE
        invoke HeapAlloc, $invoke(GetProcessHeap), 0, bytes
    ENDIF
    ret
allocate ENDP
release PROC memory:PTR
    dec live
    IF @Linux
        invoke free, memory
    ELSE
        invoke HeapFree, $invoke(GetProcessHeap), 0, memory
    ENDIF
    ret
release ENDP
SET_ALLOCATOR allocate, release

Pet.Init PROC
    mov eax, legs
    mov [self].Legs, eax
    ret
Pet.Init ENDP

Pet.destructor PROC
    note 0Dh
    ret
Pet.destructor ENDP

Pet.speak PROC
    LOCAL twice:DWORD
again:
    imul eax, volume, 2
    mov twice, eax
    add eax, [self].Legs
    ret
Pet.speak ENDP

Pet.add PROC USES xbx, left:DWORD, right:DWORD
    mov ebx, left
    add ebx, right
    mov eax, ebx
    ret
Pet.add ENDP

Dog.Init PROC
    SUPER Init, 4
    METHOD self.rename, name
    mov xax, name
    ret
Dog.Init ENDP

Dog.speak PROC
    SUPER speak, volume
    add eax, 100
    ret
Dog.speak ENDP

Dog.rename PROC
    mov xax, name
    mov [self].Name, xax
    ret
Dog.rename ENDP

Dog.crowded PROC USES xsi xdi
    xor esi, esi
    xor edi, edi
    OVERRIDE trick, beg
    mov eax, [self].Legs
    ret
Dog.crowded ENDP

Dog.weigh PROC
    fld mass
    fmul factor
    fistp mass
    mov eax, mass
    ret
Dog.weigh ENDP

Dog.trick PROC
    mov eax, 1
    ret
Dog.trick ENDP

beg PROC lpTHIS:XWORD
    mov eax, 2
    ret
beg ENDP

Puppy.Init PROC
    .IF $SUPER(constructor, name)
        note 1
    .ENDIF
    ret
Puppy.Init ENDP

main PROC
    LOCAL d:PTR Dog, place:Dog, self:DWORD, xdi:DWORD
    keep
    expect @PointerSize, <TYPE xax>
    expect @Windows, 1 - @Linux
    expect <SIZEOF Pet>, <4 + 7 * @PointerSize>
    mov self, 5
    mov xdi, 6

    mov d, $NEW(Dog, ADDR rex)
    mov first, xax
    expect [xax].Dog.Name, OFFSET rex
    METHOD d.speak, 3
    expect eax, 110
    METHOD first.add, 3, 4
    expect eax, 7
    METHOD d.trick
    expect eax, 1
    METHOD d.crowded
    expect eax, 4
    METHOD d.trick
    expect eax, 2

    INITOBJECT place, Dog, ADDR rex
    mov place.Friend, $NEW(Pet, 2)
    METHOD place.Friend.speak, $XAX(place.speak, 1)
    expect eax, 214
    DESTROY place.Friend
    DESTROY d
    expectTrace 0DDh

    ; A string is a pointer whatever its length, and a real has the size of its parameter.
    INITOBJECT place, Dog, "Bo"
    mov xcx, place.Name
    movzx eax, WORD PTR [xcx+1]
    expect eax, 'o'
    METHOD place.rename, 'A'
    mov xcx, place.Name
    movzx eax, WORD PTR [xcx]
    expect eax, 'A'
    METHOD place.speak, "A"
    expect eax, 2 * 'A' + 104
    METHOD place.weigh, 1.5, -4.0
    expect eax, -6

    ; A constructor that fails leaves nothing behind, and no destructor runs.
    NEWOBJECT Dog, 0
    expect eax, 0
    NEWOBJECT Puppy, 0
    expect eax, 0
    INITOBJECT place, Dog, 0
    expect eax, 0
    FINIOBJECT place
    expectTrace 0
    DESTROY $NEW(Puppy, ADDR rex)
    expectTrace 1Dh
    expect live, 0
    expect self, 5
    expect xdi, 6
    kept
    passed
main ENDP
END main
