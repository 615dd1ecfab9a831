; Within its module an alias means its target.
alias <other> = <a>
extern far_away:proc
alias <nearer> = <far_away>
.code
a proc
    ret
a endp
    call other
    call nearer
end
