; A reserved word cannot name a variable.
option casemap:none

.data
first db 1
size db 2
last db 3
end
