; A 64-bit segment has no combine type.
extra segment para public 'DATA'
extra ends
end
