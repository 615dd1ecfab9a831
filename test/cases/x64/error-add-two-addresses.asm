; Two relocatable addresses cannot be added.
option casemap:none

.data
a dd 0
b dd 0
    dd b - a
    dd b + a
end
