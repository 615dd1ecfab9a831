; PUBLIC passes over SYSCALL, and takes the module's language.
.686
.model flat, c
public syscall x
.data
x dd 1
end
