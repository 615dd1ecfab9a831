; Signed and narrow arguments, pairs of registers, and structures that end in a word.
.686
.model flat, stdcall
option casemap:none
Six struct
    words dw 3 dup (?)
Six ends
TakeDword proto :dword
TakeWord  proto :word
TakeQword proto :qword
TakeSix   proto :Six
.data
Tiny  sbyte -1
Half  sword -2
Short_ dw 3
Whole Six <>
.code
    invoke TakeDword, Tiny
    invoke TakeDword, Half
    invoke TakeWord, Short_
    invoke TakeQword, edx::eax
    invoke TakeSix, Whole
end
