; An alias may name another, and may be repeated.
.code
a proc
    ret
a endp
alias <b> = <a>
alias <b> = <a>
alias <d> = <b>
end
