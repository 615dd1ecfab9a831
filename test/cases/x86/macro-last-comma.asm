; VARARG keeps a last comma, except on a % line or right before a function's parenthesis.
.686
.model flat
Show macro items:vararg
    db '[&items]'
endm
Text macro items:vararg
    exitm <'[&items]'>
endm
list textequ <a,b,>
.data
    Show a,, ; both
    Show , ; alone
%   Show list
    db Text(a,), Text(a, ), Text(a,,)
end
