; A hexadecimal number with the suffix R gives the bits of a real directly.
option casemap:none

.data
    real4 3F800000r
    real4 0BF800000r
    real8 3FF0000000000001r
    real10 3FFF8000000000000000r
    dd 7F800000r
end
