; Objects in data and within other objects have their pointers, and no constructor runs unasked.
; RUN: %everywhere %t %s
include check.inc

CINTERFACE IRun
    VMETHOD run
IRun ENDS
CLASS Dog
    VMETHOD speak
    CMETHOD trick
    Age dd 1
Dog ENDS
CLASS Puppy INHERITS Dog IMPLEMENTS IRun
    OVERRIDE speak
Puppy ENDS
CLASS House
    Pet    Dog <,,, 5>
    Litter Puppy 40 DUP (<>)
    Clown  Dog <,, OFFSET juggle>
House ENDS
CLASS Villa INHERITS House
    CONSTRUCTOR :DWORD                  ; no label, for all its colon
Villa ENDS
Yard STRUCT
    Gate  db 1
    Guard Dog <>
Yard ENDS
Either UNION
    First  Dog <,,, 4>
    Second Puppy <>
Either ENDS
CLASS Kennel
    UNION
        Inmate Puppy <>
        Bytes  db 64 DUP (?)
    ENDS
    Spare Either <>
Kennel ENDS

Lamp_destructorPto TYPEDEF PROTO :XWORD
Lamp_switchPto     TYPEDEF PROTO :XWORD
CLASS Lamp
    CMETHOD destructor
    CMETHOD switch
Lamp ENDS

.data
BEGIN_INIT
    dx_ 0, OFFSET juggle
END_INIT
rex   Dog <>
pack  Dog <,,, 2>, 2 DUP (<,, OFFSET juggle, 3>, {})
      Puppy <>
home  House <>
yard  Yard <2, <,, OFFSET juggle>>
lamp  Lamp <>
either Either <>, <<,, OFFSET juggle, 6>>
kennel Kennel <>
after dd 77
.const
fixed Puppy <>

.code
Dog.Init PROC
    note 0Ch
    ret
Dog.Init ENDP
Dog.destructor PROC
    note 0Dh
    ret
Dog.destructor ENDP
Dog.speak PROC
    mov eax, [self].Age
    note eax
    ret
Dog.speak ENDP
Dog.trick PROC
    note 7
    ret
Dog.trick ENDP
juggle PROC lpTHIS:XWORD
    note 8
    ret
juggle ENDP
Puppy.speak PROC
    note 9
    ret
Puppy.speak ENDP
Puppy.run PROC
    METHOD self.speak
    ret
Puppy.run ENDP

Villa.Init PROC rooms:DWORD
    expect rooms, 12
    ret
Villa.Init ENDP

main PROC
    LOCAL villa:PTR Villa, puppy:PTR Puppy
    METHOD rex.speak
    METHOD rex.trick
    FINIOBJECT rex
    expectTrace 17Dh
    FOR index, <0, 1, 2, 3>
        METHOD pack[index * SIZEOF Dog].speak
        METHOD pack[index * SIZEOF Dog].trick
    ENDM
    expectTrace 27381738h
    METHOD pack[5 * SIZEOF Dog].speak
    METHOD fixed.speak
    METHOD yard.Guard.speak
    METHOD yard.Guard.trick
    METHOD lamp.switch
    FINIOBJECT lamp
    expectTrace 99188h
    expect after, 77
    METHOD home.Pet.speak
    METHOD home.Pet.trick
    METHOD home.Clown.trick
    METHOD home.Litter[39 * SIZEOF Puppy].speak
    expectTrace 5789h

    mov villa, $NEW(Villa, 12)
    mov xbx, xax
    METHOD [xbx].Villa.Pet.speak
    METHOD [xbx].Villa.Pet.trick
    METHOD [xbx].Villa.Clown.trick
    METHOD [xbx].Villa.Litter[39 * SIZEOF Puppy].run
    FINIOBJECT [xbx].Villa.Pet
    DESTROY villa
    expectTrace 5789Dh

    ; A union starts out as its first field.
    METHOD either.First.speak
    METHOD either[SIZEOF Either].First.speak
    METHOD either[SIZEOF Either].First.trick
    METHOD kennel.Inmate.speak
    METHOD kennel.Spare.First.speak
    mov xbx, $NEW(Kennel)
    METHOD [xbx].Kennel.Inmate.speak
    METHOD [xbx].Kennel.Spare.First.speak
    expectTrace 4689494h

    ; An object is converted for a method of its interface.
    lea xax, fixed
    mov puppy, xax
    METHOD fixed, IRun, run
    METHOD puppy, IRun, run
    METHOD $AS(puppy, IRun), IRun, run
    expectTrace 999h
    passed
main ENDP
END main
