; EXTERN is always listed; EXTERNDEF and PROTO only if they are used or defined.
extern e:qword
externdef unused:qword, used:qword, own:qword
idle proto
.data
own dq used
end
