; EXITM carries out ! only in a line that has had an argument put into it.
option casemap:none

.code
plain macro
  exitm <"a!b">
endm
filled macro x
  exitm <"a!b&x">
endm
db plain(), filled(c)
end
