; The name of an alias must be free.
extern b:proc
alias <b> = <a>
.code
a proc
    ret
a endp
end
