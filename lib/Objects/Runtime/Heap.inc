; The allocator that NEWOBJECT and DESTROY use until a SET_ALLOCATOR.
GetProcessHeap PROTO STDCALL
HeapAlloc PROTO STDCALL :DWORD, :DWORD, :DWORD
HeapFree PROTO STDCALL :DWORD, :DWORD, :DWORD

; Gives EAX bytes, or null.
omasm@allocate:
    push eax
    push 8                              ; HEAP_ZERO_MEMORY, for what a short template leaves
    call GetProcessHeap
    push eax
    call HeapAlloc
    ret

; Frees the memory at EAX.
omasm@free:
    push eax
    push 0
    call GetProcessHeap
    push eax
    call HeapFree
    ret
