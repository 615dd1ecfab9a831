; An alias is decorated as its target is.
.686
.model flat, stdcall
option casemap:none

.code
extern target:proc
alias <other> = <target>
nop
end
