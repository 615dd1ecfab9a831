; A text macro may hold a comment, or the COMMENT directive.
option casemap:none

.code
skip textequ <;>
skip db 1
block textequ <comment #>
block
db 2
#
db 3
end
