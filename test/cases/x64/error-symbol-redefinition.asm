; A variable may be defined only once.
option casemap:none

.data
item dd 1
other dd 2
item dd 3
end
