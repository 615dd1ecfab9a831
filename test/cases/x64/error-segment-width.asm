; A 64-bit segment states no width.
extra segment use32
extra ends
end
