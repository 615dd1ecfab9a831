; A calculator. It parses a formula in x into a tree of objects, and then prints it, works it out
; and differentiates it, each with one virtual method.
.386
.model flat, stdcall
option casemap:none

DEBUGC EQU 1
include Objects.inc
include Dmacros.inc

CLASS Text                              ; a line that grows
    NMETHOD put, character:BYTE
    NMETHOD putNumber, number:SDWORD
    Used dd 0
    Characters db 256 dup (0)
Text ENDS

CLASS Node                              ; it owns its children
    NMETHOD is, value:DWORD             ; whether it is that number
    VMETHOD evaluate, x:DWORD, ABSTRACT
    VMETHOD write, text:PTR Text, ABSTRACT
    VMETHOD copy, ABSTRACT
    VMETHOD derive, ABSTRACT            ; gives a new tree
Node ENDS

overrideAll MACRO
    FOR name, <evaluate, write, copy, derive>
        OVERRIDE name
    ENDM
ENDM

CLASS Number INHERITS Node
    CONSTRUCTOR value:DWORD
    overrideAll
    Value SDWORD ?
Number ENDS

CLASS Variable INHERITS Node
    overrideAll
Variable ENDS

CLASS Binary INHERITS Node
    CONSTRUCTOR sign:DWORD, left:PTR Node, right:PTR Node
    overrideAll
  PRIVATE
    Sign  dd ?                          ; '+', '-' or '*'
    Left  PTR Node ?
    Right PTR Node ?
Binary ENDS

CLASS Parser
    CONSTRUCTOR formula:PTR BYTE
    NMETHOD parse                       ; gives the tree, or null if the formula has a mistake
  PRIVATE
    NMETHOD accept, character:BYTE      ; takes it if it comes next, and tells whether it did
    NMETHOD sum                         ; product {("+" | "-") product}
    NMETHOD product                     ; factor {"*" factor}
    NMETHOD factor                      ; number | "x" | "-" factor | "(" sum ")"
    Next      PTR BYTE ?
    HasFailed dd 0
Parser ENDS

.data
liveNodes dd 0

.code
Text.put PROC
    mov ecx, [self].Used
    .IF ecx < SIZEOF Text.Characters - 1
        mov al, character
        mov [self].Characters[xcx], al
        inc [self].Used
    .ENDIF
    ret
Text.put ENDP

Text.putNumber PROC USES xbx
    .IF number < 0
        METHOD self.put, '-'
        neg number
    .ENDIF
    mov eax, number
    xor edx, edx
    mov ecx, 10
    div ecx
    lea ebx, [xdx+'0']
    .IF eax
        METHOD self.putNumber, eax
    .ENDIF
    METHOD self.put, bl
    ret
Text.putNumber ENDP

Node.Init PROC
    inc liveNodes
    ret
Node.Init ENDP
Node.destructor PROC
    dec liveNodes
    ret
Node.destructor ENDP
Node.is PROC
    .IF $ISA(self, Number)
        cmp $EAX(self.evaluate, 0), value
        sete al
        movzx eax, al
    .ENDIF
    ret
Node.is ENDP

; Writes a method of one statement.
brief MACRO heading, statement:VARARG
    heading PROC
        statement
        ret
    heading ENDP
ENDM

Number.Init PROC
    mov eax, value
    mov [self].Value, eax
    SUPER Init
    ret
Number.Init ENDP
brief Number.evaluate,   mov eax, [self].Value
brief Number.write,      METHOD text.putNumber, [self].Value
brief Number.copy,       NEWOBJECT Number, [self].Value
brief Number.derive,     NEWOBJECT Number, 0

brief Variable.evaluate, mov eax, x
brief Variable.write,    METHOD text.put, 'x'
brief Variable.copy,     NEWOBJECT Variable
brief Variable.derive,   NEWOBJECT Number, 1

; Joins two trees, and leaves out what makes no difference.
join PROC sign:DWORD, left:PTR Node, right:PTR Node
    .IF sign == '+' && $EAX(left.is, 0) || sign == '*' && ($EAX(left.is, 1) || $EAX(right.is, 0))
        DESTROY left
        mov xax, right
    .ELSEIF sign != '*' && $EAX(right.is, 0) || sign == '*' && ($EAX(right.is, 1) || $EAX(left.is, 0))
        DESTROY right
        mov xax, left
    .ELSE
        NEWOBJECT Binary, sign, left, right
    .ENDIF
    ret
join ENDP

Binary.Init PROC
    mov eax, sign
    mov [self].Sign, eax
    mov xax, left
    mov [self].Left, xax
    mov xax, right
    mov [self].Right, xax
    SUPER Init
    ret
Binary.Init ENDP
Binary.destructor PROC
    DESTROY [self].Left
    DESTROY [self].Right
    SUPER destructor
    ret
Binary.destructor ENDP
Binary.evaluate PROC
    METHOD [self].Left.evaluate, x
    .IF [self].Sign == '+'
        add eax, $EAX([self].Right.evaluate, x)
    .ELSEIF [self].Sign == '-'
        sub eax, $EAX([self].Right.evaluate, x)
    .ELSE
        imul eax, $EAX([self].Right.evaluate, x)
    .ENDIF
    ret
Binary.evaluate ENDP
Binary.write PROC
    METHOD text.put, '('
    METHOD [self].Left.write, text
    METHOD text.put, ' '
    METHOD text.put, BYTE PTR [self].Sign
    METHOD text.put, ' '
    METHOD [self].Right.write, text
    METHOD text.put, ')'
    ret
Binary.write ENDP
Binary.copy PROC
    invoke join, [self].Sign, $XAX([self].Left.copy), $XAX([self].Right.copy)
    ret
Binary.copy ENDP
Binary.derive PROC
    .IF [self].Sign == '*'              ; (uv)' = u'v + uv'
        invoke join, '+', $invoke(join, '*', $XAX([self].Left.derive), $XAX([self].Right.copy)),
                          $invoke(join, '*', $XAX([self].Left.copy), $XAX([self].Right.derive))
    .ELSE
        invoke join, [self].Sign, $XAX([self].Left.derive), $XAX([self].Right.derive)
    .ENDIF
    ret
Binary.derive ENDP

Parser.Init PROC
    mov xax, formula
    mov [self].Next, xax
    ret
Parser.Init ENDP

Parser.accept PROC
    mov xcx, [self].Next
    .WHILE BYTE PTR [xcx] == ' '
        inc xcx
    .ENDW
    xor eax, eax
    mov dl, character
    cmp [xcx], dl
    sete al
    add xcx, xax
    mov [self].Next, xcx
    ret
Parser.accept ENDP

Parser.factor PROC USES xbx
    .IF $EAX(self.accept, 'x')
        NEWOBJECT Variable
    .ELSEIF $EAX(self.accept, '-')
        NEWOBJECT Binary, '-', $NEW(Number, 0), $XAX(self.factor)
    .ELSEIF $EAX(self.accept, '(')
        mov xbx, $XAX(self.sum)
        .IF !$EAX(self.accept, ')')
            inc [self].HasFailed
        .ENDIF
        mov xax, xbx
    .ELSE
        xor ebx, ebx
        mov xcx, [self].Next
        .WHILE BYTE PTR [xcx] >= '0' && BYTE PTR [xcx] <= '9'
            movzx eax, BYTE PTR [xcx]
            imul ebx, 10
            lea ebx, [xbx+xax-'0']
            inc xcx
        .ENDW
        .IF xcx == [self].Next
            inc [self].HasFailed
        .ENDIF
        mov [self].Next, xcx
        NEWOBJECT Number, ebx
    .ENDIF
    ret
Parser.factor ENDP

Parser.product PROC USES xbx
    mov xbx, $XAX(self.factor)
    .WHILE $EAX(self.accept, '*')
        mov xbx, $NEW(Binary, '*', xbx, $XAX(self.factor))
    .ENDW
    mov xax, xbx
    ret
Parser.product ENDP

Parser.sum PROC USES xbx
    mov xbx, $XAX(self.product)
    .WHILE $EAX(self.accept, '+') || $EAX(self.accept, '-')
        mov xcx, [self].Next
        movzx ecx, BYTE PTR [xcx-1]
        mov xbx, $NEW(Binary, ecx, xbx, $XAX(self.product))
    .ENDW
    mov xax, xbx
    ret
Parser.sum ENDP

Parser.parse PROC USES xbx
    mov xbx, $XAX(self.sum)
    .IF [self].HasFailed || !$EAX(self.accept, 0)
        DESTROY xbx
        xor ebx, ebx
    .ENDIF
    mov xax, xbx
    ret
Parser.parse ENDP

show MACRO tree, name
    INITOBJECT text, Text
    METHOD tree.write, ADDR text
    DPrintSZ ADDR text.Characters, name, "(x)"
    DPrintValD $EAX(tree.evaluate, 5), name, "(5)"
    DESTROY tree
ENDM

study PROC tree:PTR Node
    LOCAL text:Text, slope:PTR Node
    .IF tree
        mov slope, $XAX(tree.derive)
        show tree, "  f"
        show slope, "  f'"
    .ELSE
        DPrint "  is no formula"
    .ENDIF
    ret
study ENDP

main PROC
    LOCAL parser:Parser
    FOR formula, <"1 + 2 * 3", "3*x*x - 4*x + 7", "-(x + 1) * (x - 10)", "2 * (x +">
        DPrintSZ formula
        INITOBJECT parser, Parser, formula
        invoke study, $XAX(parser.parse)
    ENDM
    DPrintValD liveNodes, "Nodes left"
    xor eax, eax
    ret
main ENDP
END main
