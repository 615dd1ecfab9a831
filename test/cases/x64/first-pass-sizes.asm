; REPEAT and % see a jump to a later label, and an ALIGN, at their worst-case sizes.
option casemap:none

.code
seen macro statement:vararg
  local before
before:
  statement
  count textequ %$ - before
  db count
endm
seen jmp later
seen jz later
seen call later
seen align 4
seen mov ecx, value
later:
value dd 0
end
