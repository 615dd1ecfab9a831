; END leaves a private procedure private, and an alias takes the prefix of its target.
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
