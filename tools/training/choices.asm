; A table of drivers, whose entries are decided by many tests on their names and options.
READS equ 1
WRITES equ 2
SEEKS equ 4
features = 0
entry macro driver, unit, options
    features = 0
    ifnb <options>
        features = options
    endif
    ifdef READ_ONLY_BUILD
        features = features and not WRITES
    endif
    if @InStr(, driver, _serial) ne 0
        bus = 1
    elseif @InStr(, driver, _usb) ne 0
        bus = 2
    else
        bus = 0
    endif
    if (features and READS) ne 0
        slot driver, read, unit
    endif
    if (features and WRITES) ne 0
        slot driver, write, unit
    endif
    if (features and SEEKS) ne 0 and bus eq 0
        slot driver, seek, unit
    endif
endm
slot macro driver, action, unit
    routine catstr <driver>, <_>, <action>, %unit
    extern routine:proc
    dd bus shl 24 + features shl 16 + @SizeStr(action) shl 8 + unit
    dq offset routine
endm
.data
; From here on it is repeated, with a number for each #.
    entry port_serial#, 1, READS + WRITES
    entry storage_disk#, 2, READS + SEEKS
    entry hub_usb#, 3
    entry console, #
