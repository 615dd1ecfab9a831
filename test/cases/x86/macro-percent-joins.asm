; On a % line the words on both sides of an & are replaced, each by itself; in a string one & serves one word.
.686
.model flat
Show macro item
    db '[&item]'
endm
Twelve macro
    exitm <12>
endm
left textequ <l1>
right textequ <r1>
outer textequ <left>
l1r1 textequ <pasted>
l1x textequ <pasted>
.data
%   Show left&right
%   Show outer&right&left
%   Show left&x
%   Show left&Twelve()
%   db "&left&right"
end
