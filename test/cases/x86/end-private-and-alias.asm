; END leaves a private procedure private, and an alias of a public name refers to it by that name.
.386
.model flat, stdcall

.code
Shown proc
ret
Shown endp
alias <Other> = <Shown>
Main proc private
ret
Main endp
end Main
