; An override makes a branch far: direct if it names another frame than that of CS, and else with PUSH CS.
both group other, more
other segment
there:
other ends
more segment
yonder:
more ends
code segment 'CODE'
here:
distant label far
    jmp other:there
    call both:yonder
    jz other:there
    call es:there
    call ds:here
    call other:distant
    call code:here
    call cs:here
    call cs:distant
    call code:later
    jmp code:later
    call near ptr code:here
later:
    assume ds:code
    call ds:here
code ends
end
