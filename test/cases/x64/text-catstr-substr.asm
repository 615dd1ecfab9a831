; CATSTR joins text items and SUBSTR counts from 1, taking the rest when no length is given.
option casemap:none

left textequ <abc>
both catstr left, <->, %3 * 4, left
mid substr both, 3, 4
tail substr both, 7
none substr both, 2, 0
blank catstr
.data
%   db "&both|&mid|&tail|&none|&blank|"
end
