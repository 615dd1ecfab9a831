; What $ALLOCATE uses until a SET_ALLOCATOR. Clearing the memory would touch every page of it.
GetProcessHeap PROTO STDCALL
HeapAlloc PROTO STDCALL :DWORD, :DWORD, :DWORD

; Gives EAX bytes, or null.
omasm@allocateUncleared:
    push eax
    push 0
    call GetProcessHeap
    push eax
    call HeapAlloc
    ret
